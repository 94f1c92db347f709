"""Publishes checkpoints, and proves things about those that have been published."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from commands.checkpoints.tree import Tree
from commands.keys import Keys
from commands.store.event_store import EventStore, VersionTakenError, plain_event
from commands.wall_clock import Now
from domain.checkpoints import CHECKPOINTS, CheckpointPublished
from domain.refusals import NotFound, Unavailable
from domain.streams import Logged, stream_name
from scoresheet.record.canonical import Json
from scoresheet.record.checkpoint import Checkpoint
from scoresheet.record.merkle import consistency_runs, inclusion_runs


class Published(NamedTuple):
    number: int
    at: int
    checkpoint: Checkpoint


class ForkedLogError(Exception):
    """The log's past has changed under a checkpoint. Signing another would vouch for that."""


class Checkpoints:
    def __init__(self, store: EventStore, keys: Keys, now: Now) -> None:
        self._store = store
        self._keys = keys
        self._now = now
        self.tree = Tree(store)

    async def publish(self) -> None:
        """Sign the tree as it stands, if it has grown or the key has changed."""
        # Read first, so that another leader's checkpoint is never of a larger tree than ours.
        last = await self.latest()
        size, signer = await self.tree.grow(), self._keys.signer
        if last:
            old = last.checkpoint
            if size < old.size or await self.tree.root(old.size) != old.root:
                raise ForkedLogError(
                    f"the log no longer gives its checkpoint of size {old.size}, so no more are"
                    " published. `scoresheet verify --all` says where it differs"
                )
            if size == old.size and old.signer_among([signer.public_key]):
                return
        elif not size:
            return
        origin, root = await self._keys.origin(), await self.tree.root(size)
        event = CheckpointPublished(note=Checkpoint.signed(origin, size, root, signer).note)
        with suppress(VersionTakenError):  # Another leader was first, and its checkpoint stands.
            number = last.number + 1 if last else 1
            await self._store.append([plain_event(CHECKPOINTS, number, event, self._now())])

    async def latest(self) -> Published | None:
        return next(map(_published, await self._store.read_last(CHECKPOINTS)), None)

    async def current(self) -> Checkpoint:
        if (last := await self.latest()) is None:
            raise NotFound("no_checkpoint", "The first checkpoint follows the first match's end.")
        return last.checkpoint

    async def before(self, number: int | None, limit: int) -> list[Published]:
        """From the newest."""
        last = await self.latest()
        newest = min(last.number if last else 0, (number or 2**63) - 1)
        after = max(0, newest - limit)
        page = await self._store.read(CHECKPOINTS, after, newest - after) if newest else []
        return [_published(logged) for logged in reversed(page)]

    async def inclusion(self, index: int, size: int) -> list[str]:
        return [part.hex() for part in await self.tree.hashes(inclusion_runs(index, size))]

    async def consistency(self, old_size: int, size: int) -> Json:
        hashes = await self.tree.hashes(consistency_runs(old_size, size))
        return {"from": old_size, "to": size, "hashes": [part.hex() for part in hashes]}

    async def proof_of(self, match_id: str, older_sizes: Iterable[int] = ()) -> Json | None:
        """What a record carries, once a checkpoint covers it."""
        leaf = await self.tree.leaf_of(match_id)
        last = await self.latest() if leaf else None
        if leaf is None or last is None or leaf.number >= (size := last.checkpoint.size):
            return None
        try:
            hashes = await self.inclusion(leaf.number, size)
            links = [await self.consistency(old, size) for old in older_sizes if old < size]
        except Unavailable as refusal:
            if refusal.code == "tree_away":
                return None  # A record is whole without its proof, so it does not wait for one.
            raise
        proof = {"checkpoint": last.checkpoint.note, "index": leaf.number, "hashes": hashes}
        return proof | {"consistency": links} if links else proof

    async def endings(self, run: range) -> list[Logged]:
        """The events whose hashes these leaves are."""
        reads = (
            self._store.read(stream_name("match", leaf.match_id), leaf.version - 1, 1)
            for leaf in await self.tree.leaves(run)
        )
        return [logged for page in await asyncio.gather(*reads) for logged in page]


def _published(logged: Logged) -> Published:
    checkpoint = Checkpoint.read(logged.read(CheckpointPublished).note)
    return Published(logged.version, logged.event["at"], checkpoint)

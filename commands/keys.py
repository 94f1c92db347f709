"""The key that signs records, and the list of all that ever have."""

import os
import secrets
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import structlog

from commands.store.event_store import EventStore, VersionTakenError, plain_event
from domain.site import KeyAdded
from domain.streams import stream_name
from scoresheet.record.canonical import Json
from scoresheet.record.signatures import Signer

_STREAM = stream_name("site", "keys")

log = structlog.get_logger()


def write_once(path: Path, secret: str) -> None:
    """Put a secret in a file that only its owner can read, unless the file is there already."""
    if not path.exists():
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secret + "\n")
            draft.flush()
            os.fsync(draft.fileno())
            # A link appears whole or not at all, so processes that start together agree on one.
            with suppress(FileExistsError):
                os.link(draft.name, path)


def load_signer(path: Path) -> Signer:
    return Signer(load_seed(path))


def load_seed(path: Path) -> bytes:
    """Read a key's seed from a file of 64 hex digits, making one if there is none."""
    write_once(path, secrets.token_hex(32))
    with suppress(ValueError):
        if len(seed := bytes.fromhex(path.read_text("utf-8-sig"))) == 32:
            return seed
    raise ValueError(f"{path} does not hold a key of 64 hex digits. Restore it from a backup")


class Keys:
    def __init__(self, store: EventStore, signer: Signer) -> None:
        self._store = store
        self._current = signer.public_key

    async def register(self, now: int) -> None:
        """Put this process's key on the list before it signs anything."""
        while self._current not in (known := [key["public_key"] for key in await self.all()]):
            added = plain_event(_STREAM, len(known) + 1, KeyAdded(public_key=self._current), now)
            with suppress(VersionTakenError):
                await self._store.append([added])
                if known:
                    log.warning("new_signing_key", advice="processes should share one keys folder")

    async def all(self) -> list[Json]:
        """The current key, then the others from the newest."""
        keys = [
            {"public_key": logged.read(KeyAdded).public_key, "since": logged.event["at"]}
            for logged in reversed(await self._store.read_all(_STREAM))
        ]
        return sorted(keys, key=lambda key: key["public_key"] != self._current)

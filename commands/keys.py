"""The key that signs records, and the list of all that ever have.

The list is a stream, and the seeds are files. A process signs with the newest listed key whose
file it has, so a rotation is one append, and nothing is signed by a key before it is listed.
"""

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
from scoresheet.record.checkpoint import origin_of, verifier_key
from scoresheet.record.signatures import Signer, key_hint

_STREAM = stream_name("site", "keys")
_ROTATED = "signing-{}.key"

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


class RotatingSigner(Signer):
    """Whoever was handed it signs with the new key from the moment that it turns."""

    def turn_to(self, seed: bytes) -> None:
        super().__init__(seed)


class Keys:
    def __init__(self, store: EventStore, signer: Signer, folder: Path | None = None) -> None:
        """Given their `folder` and a `RotatingSigner`, the keys can be rotated."""
        self._store = store
        self._folder = folder
        self._missed: set[str] = set()
        self.signer = signer

    async def register(self, now: int) -> None:
        """Put this process's key on the list before it signs anything."""
        if await self._list(self.signer.public_key, now) > 1:
            log.warning("new_signing_key", advice="processes should share one keys folder")
        await self.follow()

    async def follow(self) -> None:
        """Take up a rotation that any process has made."""
        for key in reversed(await self._listed()):
            if key == self.signer.public_key or not isinstance(self.signer, RotatingSigner):
                return
            if self._path(key).exists():
                self.signer.turn_to(self._seed_of(key))
                return
            if key not in self._missed:
                self._missed.add(key)
                log.warning("signing_key_missing", file=str(self._path(key)))

    async def prepare(self) -> str:
        """The key that the next rotation will take, made now unless one is waiting."""
        listed = {self._path(key) for key in await self._listed()}
        for path in sorted(set(self._keys_folder.glob(_ROTATED.format("*"))) - listed):
            if path == self._path(key := load_signer(path).public_key):
                return key
        seed = secrets.token_bytes(32)
        write_once(self._path(key := Signer(seed).public_key), seed.hex())
        return key

    async def rotate(self, now: int) -> str:
        await self._list(key := await self.prepare(), now)
        await self.follow()
        return key

    async def all(self) -> list[Json]:
        """The current key, then the others from the newest."""
        with suppress(OSError, ValueError):  # A damaged key file must not hide the list.
            await self.follow()
        added = await self._store.read_all(_STREAM)
        listed = [logged.read(KeyAdded).public_key for logged in added]
        keys = [
            {
                "public_key": key,
                "since": logged.event["at"],
                "verifier_key": verifier_key(origin_of(listed[0]), key),
            }
            for key, logged in zip(listed, added, strict=True)
        ]
        keys.reverse()
        return sorted(keys, key=lambda key: key["public_key"] != self.signer.public_key)

    async def origin(self) -> str:
        """The name of this installation's log, in its checkpoints."""
        return origin_of((await self._listed())[0])

    async def _list(self, key: str, now: int) -> int:
        """The key's place on the list if this call put it there, and otherwise 0."""
        while key not in (known := await self._listed()):
            added = plain_event(_STREAM, len(known) + 1, KeyAdded(public_key=key), now)
            with suppress(VersionTakenError):
                await self._store.append([added])
                return len(known) + 1
        return 0

    async def _listed(self) -> list[str]:
        return await listed_keys(self._store)

    @property
    def _keys_folder(self) -> Path:
        if self._folder is None:
            raise ValueError("these keys have no folder")
        return self._folder

    def _path(self, key: str) -> Path:
        return self._keys_folder / _ROTATED.format(key_hint(key))

    def _seed_of(self, key: str) -> bytes:
        if Signer(seed := load_seed(self._path(key))).public_key != key:
            raise ValueError(f"{self._path(key)} holds another key. Restore it from a backup")
        return seed


async def listed_keys(store: EventStore) -> list[str]:
    """From the oldest."""
    return [logged.read(KeyAdded).public_key for logged in await store.read_all(_STREAM)]

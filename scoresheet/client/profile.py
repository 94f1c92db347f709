"""What a client must not forget: who it is, and how far each match had come."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TypeVar

from scoresheet.client.errors import ClientError
from scoresheet.record.hashing import NO_HASH, tagged_hash
from scoresheet.record.signatures import Signer


@dataclass(frozen=True, slots=True)
class Identity:
    player: str
    token: str = field(repr=False)
    secret: str = field(repr=False)
    """32 bytes in hex, from which both the signing key and every dice link are derived."""

    @property
    def signer(self) -> Signer:
        return signer_of(self.secret)


@dataclass(frozen=True, slots=True)
class Bookmark:
    """A head that the server has signed. Any history that it shows later must extend it."""

    version: int = 0
    head: str = NO_HASH
    link_sent: int = 0
    """The last roll for which this client has sent a link of its own to roll."""


_Kept = TypeVar("_Kept", Identity, Bookmark)


def signer_of(secret: str) -> Signer:
    return Signer(tagged_hash("scoresheet/player-key/1", bytes.fromhex(secret)))


class Profile:
    """One player on one server. Without a folder, it lasts only as long as this object."""

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        self._folder = None if folder is None else Path(folder)
        self._bookmarks: dict[str, Bookmark] = {}
        self.identity = self._read("identity", Identity)

    def save_identity(self, identity: Identity) -> None:
        self._write("identity", identity)
        self.identity = identity

    def bookmark(self, match: str) -> Bookmark:
        return self._bookmarks.get(match) or self._read(match, Bookmark) or Bookmark()

    def save_bookmark(self, match: str, bookmark: Bookmark) -> None:
        self._write(match, bookmark)
        self._bookmarks[match] = bookmark

    def _read(self, name: str, kind: type[_Kept]) -> _Kept | None:
        if self._folder is None or not (path := self._folder / f"{name}.json").exists():
            return None
        try:
            return kind(**json.loads(path.read_bytes()))
        except (OSError, ValueError, TypeError) as error:
            raise ClientError(f"{path} cannot be read: {error}") from None

    def _write(self, name: str, kept: Identity | Bookmark) -> None:
        if self._folder is None:
            return
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=self._folder, delete=False) as draft:
            json.dump(asdict(kept), draft)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(self._folder / f"{name}.json")

"""How an edition of a word list is stored, and the hash that names it.

An edition is a zip file: a manifest, and a member for each part, such as `answers-5`, so that one
length loads without the rest. A later edition holds only the lines that differ from the one that
it follows, which keeps a monthly refresh to a few kilobytes. The hash is of the whole content, and
does not depend on how that is stored.
"""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from importlib.resources.abc import Traversable
from typing import TypedDict

MANIFEST = "manifest.json"
DROPPED = "-"
"""Begins a line that the edition before had and this one has not."""
_FILE_NAME = re.compile(r"([a-z]+)-([0-9]+)-([0-9a-f]{12})\.zip")

Parts = Mapping[str, Sequence[str]]
"""The lines of each part, sorted by code point."""


class Manifest(TypedDict):
    hash: str
    follows: str | None
    english: str | None
    """The edition whose words may be guessed beside this one's."""
    parts: list[str]
    sources: list[str]


def content_hash(name: str, english: str | None, parts: Parts) -> str:
    digest = sha256(f"scoresheet/words/1\n{name}\n{english or ''}\n".encode())
    for part in sorted(parts):
        digest.update("".join(f"{line}\n" for line in (f"#{part}", *parts[part])).encode())
    return digest.hexdigest()


def file_name(name: str, number: int, hash: str) -> str:
    # With the hash in its name, an operator's own edition never collides with a released one.
    return f"{name}-{number}-{hash[:12]}.zip"


@dataclass(frozen=True)
class Edition:
    shelf: "Shelf"
    file: Traversable
    name: str
    number: int
    short_hash: str

    @cached_property
    def manifest(self) -> Manifest:
        manifest: Manifest = json.loads(self._member(MANIFEST))
        return manifest

    def lineage(self) -> list["Edition"]:
        """The editions that this one is stored against, oldest first, and then itself."""
        editions = [self]
        while (hash := editions[0].manifest["follows"]) is not None:
            earlier = self.shelf.find(hash)
            if earlier is None:
                raise FileNotFoundError(f"{editions[0].file.name} needs the edition {hash}.")
            editions.insert(0, earlier)
        return editions

    def lines(self, part: str) -> tuple[str, ...]:
        """A part's lines in order, or none if there is no such part."""
        first, *later = self.lineage()
        lines = first._member(part).splitlines()
        changes = [line for edition in later for line in edition._member(part).splitlines()]
        if not changes:
            return tuple(lines)
        kept = dict.fromkeys(lines)
        for line in changes:
            if line.startswith(DROPPED):
                del kept[line.removeprefix(DROPPED)]
            else:
                kept[line] = None
        return tuple(sorted(kept))

    def parts(self) -> Parts:
        return {part: self.lines(part) for part in self.manifest["parts"]}

    def _member(self, member: str) -> str:
        from zipfile import ZipFile  # Most processes never open a list.

        with self.file.open("rb") as stream, ZipFile(stream) as archive:
            return archive.read(member).decode() if member in archive.namelist() else ""


class Shelf:
    """The editions in a folder, oldest first. Nothing but their file names is read until asked."""

    def __init__(self, folder: Traversable) -> None:
        found = [
            Edition(self, file, named[1], int(named[2]), named[3])
            for file in folder.iterdir()
            if (named := _FILE_NAME.fullmatch(file.name))
        ]
        self.editions = sorted(found, key=lambda edition: (edition.number, edition.short_hash))

    def newest(self, name: str) -> Edition | None:
        return next((edition for edition in reversed(self.editions) if edition.name == name), None)

    def find(self, hash: str) -> Edition | None:
        alike = (edition for edition in self.editions if edition.short_hash == hash[:12])
        return next((edition for edition in alike if edition.manifest["hash"] == hash), None)

"""Fixed levels: made offline, the same for everyone, and opened block by block."""

import gzip
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from hashlib import sha256
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any, get_args

import orjson

from domain.refusals import Refused
from domain.rules import bad_settings
from domain.runs.pricing import Difficulty, Price
from domain.runs.puzzle import Setting
from scoresheet.record.canonical import Json

BLOCK = 16

Third = Difficulty
_THIRDS: tuple[Third, ...] = get_args(Third)


@dataclass(frozen=True, slots=True)
class Level:
    size: str
    number: int
    of: int
    """How many levels its size has."""
    board: Json
    answer: Any
    twists: Sequence[str]
    mark: int
    """Its difficulty among the levels of its size, from 1 to 5."""
    id: str
    """From the board alone. Solves are kept under it, so renumbering could not move one."""

    @property
    def block(self) -> int:
        return (self.number - 1) // BLOCK + 1

    @property
    def third(self) -> Third:
        return _THIRDS[3 * (self.number - 1) // self.of]

    @property
    def variety(self) -> str:
        return f"{self.size}-{self.id}"

    def setting(self) -> Setting:
        return Setting({"board": self.board, "answer": self.answer}, {"twists": list(self.twists)})


@dataclass(frozen=True, slots=True, eq=False)
class LevelBook:
    """All the levels of one puzzle. A size is read from the package when it is first asked for."""

    package: str
    counts: Mapping[str, int]
    """By size, as in `5x7`."""
    rungs: Mapping[str, int]
    """In IP, by size."""

    def file(self, size: str) -> Traversable:
        return files(self.package) / "data" / f"{size}.json.gz"

    def levels(self, size: str) -> Sequence[Level]:
        return _read(self, size)

    def level(self, size: str, number: int) -> Level:
        if not 1 <= number <= self.counts[size]:
            detail = f"The levels of {size} run from 1 to {self.counts[size]}."
            raise bad_settings("settings.number", detail)
        return self.levels(size)[number - 1]

    def number_of(self, variety: str) -> int | None:
        """None if the variety is no fixed level's."""
        size = variety.partition("-")[0]
        levels = self.levels(size) if size in self.counts else ()
        return next((level.number for level in levels if level.variety == variety), None)

    def price(self, level: Level) -> Price:
        """Its place adds from 0 to 50, to the nearest 5."""
        steps = level.of - 1
        return Price(self.rungs[level.size], 5 * ((20 * (level.number - 1) + steps) // (2 * steps)))

    def open_blocks(self, size: str, cleared: Collection[str]) -> int:
        """Up to the first that holds a level which is not among the ids `cleared`."""
        levels = self.levels(size)
        return next((level for level in levels if level.id not in cleared), levels[-1]).block

    def check_is_open(self, level: Level, cleared: Collection[str]) -> None:
        if level.block > (block := self.open_blocks(level.size, cleared)):
            levels = self.levels(level.size)[(block - 1) * BLOCK :][:BLOCK]
            left = ", ".join(str(one.number) for one in levels if one.id not in cleared)
            detail = f"Level {level.number} is in block {level.block}, which is not open yet."
            raise Refused("level_locked", f"{detail} Block {block} still needs: {left}.")


def size_name(size: int | str) -> str:
    """From a setting, in which a square is named by its side."""
    return size if isinstance(size, str) else f"{size}x{size}"


def side_of(size: object) -> object:
    """Lets a setting name a square as a book does."""
    square = isinstance(size, str) and re.fullmatch(r"([0-9]{1,2})x\1", size)
    return int(square[1]) if square else size


def packed(rows: Sequence[Json]) -> bytes:
    """A size's file, from each level's `board`, `answer`, `twists` and `mark`."""
    return gzip.compress(orjson.dumps(rows), mtime=0)


@cache
def _read(book: LevelBook, size: str) -> Sequence[Level]:
    rows = orjson.loads(gzip.decompress(book.file(size).read_bytes()))
    return [
        Level(size, number, len(rows), id=id_of(row["board"]), **row)
        for number, row in enumerate(rows, 1)
    ]


def id_of(board: Json) -> str:
    return sha256(orjson.dumps(board, option=orjson.OPT_SORT_KEYS)).hexdigest()[:12]

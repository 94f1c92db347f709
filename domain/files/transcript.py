"""One game as a file tells it, before anybody has refereed it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from domain.match.state import MAX_EVENTS
from scoresheet.record.canonical import Json

MAX_TAGS = 64
MAX_TAG_LENGTH = 1000
"""In characters. A tag past either limit is cut, and never costs the game."""


class FaultError(Exception):
    """What keeps one game of a file from being imported, and where."""

    def __init__(self, line: int, detail: str, code: str = "unreadable_game") -> None:
        super().__init__(f"line {line}: {detail}")
        self.line = line
        self.detail = detail
        self.code = code

    def as_problem(self, game: int) -> Json:
        return {"line": self.line, "game": game, "code": self.code, "detail": self.detail}


class Written(NamedTuple):
    """A move as the file spells it, or anything else of a `kind` that its format knows."""

    line: int
    text: str
    side: int | None = None
    """Whose the file says it is. A side is a colour, which need not be the number of its seat."""
    kind: str = "move"


class Declared(NamedTuple):
    """The result that a file gives, by side."""

    line: int
    winners: tuple[int, ...]
    reason: str
    score: tuple[int, ...] | None = None


class Tags:
    """A game's tags in the order given, found again in any letter case."""

    def __init__(self) -> None:
        self._tags: dict[str, tuple[str, str, int]] = {}

    def add(self, name: str, value: str, line: int) -> None:
        if len(self._tags) < MAX_TAGS:
            self._tags[name.lower()] = name, one_line(value[:MAX_TAG_LENGTH]), line

    def __contains__(self, name: str) -> bool:
        return name.lower() in self._tags

    def __len__(self) -> int:
        return len(self._tags)

    def get(self, name: str) -> str:
        return self._tags[name.lower()][1] if name in self else ""

    def line_of(self, name: str, otherwise: int) -> int:
        return self._tags[name.lower()][2] if name in self else otherwise

    def as_given(self) -> dict[str, str]:
        return {name: value for name, value, _ in self._tags.values()}


@dataclass(slots=True)
class Transcript:
    line: int
    """Where it begins."""
    tags: Tags = field(default_factory=Tags)
    names: Sequence[str] = ("", "")
    """By side, and empty where the file names nobody."""
    settings: Json = field(default_factory=dict)
    start: str | None = None
    """A position in the game's own notation, unless it is the usual one."""
    start_line: int | None = None
    moves: list[Written] = field(default_factory=list)
    declared: Declared | None = None

    def add(self, written: Written) -> None:
        if len(self.moves) >= MAX_EVENTS:
            detail = f"A match has at most {MAX_EVENTS:,} events, and this game has more."
            raise FaultError(written.line, detail, "too_long")
        self.moves.append(written)


@dataclass(frozen=True, slots=True)
class Heading:
    """What a file says about a game. It names people, so it is kept beside the record."""

    players: Sequence[str | None]
    """By seat."""
    tags: Mapping[str, str] = field(default_factory=dict)


def one_line(text: str) -> str:
    """With single spaces for whatever could break a line or steer a terminal."""
    if not text.isprintable():
        text = "".join(" " if _steers(character) else character for character in text)
    return " ".join(text.split())


def _steers(character: str) -> bool:
    # Joiners are unprintable too, but some scripts spell with them.
    return not character.isprintable() and character not in "\u200c\u200d"

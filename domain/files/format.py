"""The protocol through which a file format plugs into import and export."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from domain.files.story import Story
from domain.files.transcript import Declared, FaultError, Transcript, Written
from domain.refusals import Refused
from domain.rules import AnyRules, Outcome
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class Step:
    """What a game's rules are handed, as `transcribed`."""

    move: str
    seat: int | None = None
    """None for the seat on turn."""
    given: Json = field(default_factory=dict)


class FileFormat(ABC):
    """One game's files of one kind. A family lists its own in `FORMATS`, beside `GAMES`."""

    name: str
    """As `?format=` takes it."""
    suffix: str
    media_type: str

    def __init__(self, rules: AnyRules) -> None:
        self.rules = rules

    # Reading

    @abstractmethod
    def likelihood(self, text: str) -> int:
        """From a file's beginning: 2 if it names this game, 1 if it could be of it, else 0."""

    @abstractmethod
    def read(self, text: str) -> Iterator[Transcript | FaultError]:
        """Each game, or what is wrong with it, in time that is linear in the text."""

    def sides(self, state: Any) -> Sequence[int]:
        """By seat: the side that the file knows it as."""
        return (0, 1)

    def steps(self, state: Any, written: Written) -> Iterable[Step]:
        """What something written means in the position at which it stands, or `Refused`."""
        return (Step(written.text, written.side),)

    def declared(self, transcript: Transcript, state: Any) -> Declared | None:
        """The result of a game that its moves do not end."""
        return transcript.declared

    def overruling(self, transcript: Transcript, state: Any, found: Outcome) -> Declared | None:
        """The result that stands instead of one that the game's customs leave open to dispute."""
        return transcript.declared

    # Writing

    @abstractmethod
    def write(self, story: Story) -> str:
        """A match so far, finished or not, or `cannot_export`."""


def cannot_export(why: str) -> Refused:
    return Refused("cannot_export", f"{why} The match's record has everything.")

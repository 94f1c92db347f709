"""The protocol through which a puzzle plugs into a run.

The run owns the clock, pauses, the countdown, help allowances, races and secrecy. A puzzle owns its
board: how one is made, what an entry does to it, and what it is worth. Boards are immutable, and
every method is pure.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, Generic, Literal, TypeVar

from domain.forms import Form
from domain.refusals import Refused
from domain.rules import RulesText, read_settings
from domain.runs.daily_words import DailyWord
from domain.runs.pricing import Price
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

SettingsT = TypeVar("SettingsT", bound=Form)
BoardT = TypeVar("BoardT")

Help = Literal["hint", "check", "show", "cheat"]

SOLVED = "solved"
HELP_COSTS = 50
POINTS_A_UNIT = 5


@dataclass(frozen=True, slots=True)
class Commission:
    """All that a puzzle is made from, beside its settings."""

    seed: bytes
    """Fresh for each run, but the same for everyone who plays one daily edition."""
    day: int | None = None
    """For a daily edition: how many days after the launch it is."""
    secret: bytes = b""
    """For a daily edition: the installation's own, for a sequence that runs from day to day."""


@dataclass(frozen=True, slots=True)
class Setting:
    """A puzzle as it was set. A record keeps it, so a run outlives a change of generator."""

    sealed: Json
    """The givens and the answer."""
    public: Json = field(default_factory=dict)
    """What gives nothing away, such as the generator's version or the hash of a word list."""


@dataclass(frozen=True, slots=True)
class Effort:
    """What a run has cost its player."""

    elapsed_ms: int = 0
    entries: int = 0
    hints: int = 0
    checks: int = 0
    """Checks and shows, which share one allowance."""

    @property
    def helps(self) -> int:
        return self.hints + self.checks

    def points_for(self, units: int) -> int:
        """For solving a puzzle of so many cells, cards or the like."""
        return max(0, POINTS_A_UNIT * units - HELP_COSTS * self.helps)


class Sight(IntEnum):
    """How much of a board a reader may see. Each includes those before it."""

    BLANK = 0
    """Its shape alone: the run is paused, or the racer has not started."""
    ONLOOKER = 1
    """Nothing that would help anybody else with the same puzzle."""
    PLAYER = 2
    ANSWER = 3


class Puzzle(ABC, Generic[SettingsT, BoardT]):
    """One solo game. `RunRules(puzzle)` is what goes in the catalogue."""

    slug: str
    name: str
    family: str
    version: int = 1
    """A change to what an entry does needs a new one. A change to `make` does not."""
    settings_form: type[SettingsT]
    """It inherits each of the forms in `domain.runs.settings` that the puzzle offers."""
    state_view: type
    """A `TypedDict` of `RunView`, of what `view` returns, and of the same again under `rival`."""
    inspection_ms: int = 0
    """If set, the clock starts by itself this long after the board is first shown."""
    lists: Sequence[str] = ()
    """Its word lists or languages, if it has any. Each has a points table of its own."""
    notation: str | None = None
    """How a move is written, if `moves` cannot list them."""
    free_help: Sequence[Help] = ()
    """What needs no setting and costs nothing. `cheat` is offered only so, and never in a race."""

    @abstractmethod
    def text(self) -> RulesText: ...

    # Before play

    def settle(self, asked: Json) -> tuple[SettingsT, Sequence[str]]:
        """The settings that stand, with a notice for each that differs from what was asked."""
        return read_settings(self.settings_form, asked), ()

    def for_a_race(self, settings: SettingsT) -> tuple[SettingsT, Sequence[str]]:
        """Likewise, where a race needs other settings than a run. It may refuse them."""
        return settings, ()

    @abstractmethod
    def variety(self, settings: SettingsT) -> str:
        """Names the settings that make it another puzzle, as in `en-5-classic-medium`.

        A variety has one daily edition, and fastest tables of its own.
        """

    @abstractmethod
    def make(self, settings: SettingsT, commission: Commission) -> Setting:
        """It runs in another process, and stops on a budget of steps, never of time."""

    @abstractmethod
    def board(self, settings: SettingsT, setting: Setting) -> BoardT:
        """The board before the first entry."""

    def hints_at_start(self, settings: SettingsT) -> int:
        """How many hints these settings amount to. A race takes none."""
        return 0

    def archived(self, commission_for: Callable[[str], Commission]) -> Json:
        """The answers that the archive prints for a past day, from each variety's commission."""
        return {}

    # Play

    def moves(self, board: BoardT) -> Sequence[str] | None:
        """None where they cannot be listed."""
        return None

    @abstractmethod
    def enter(self, board: BoardT, move: str) -> Json:
        """What a move does, for the record and for its player alone to read; or `Refused`."""

    def objection_in_a_race(self, entry: Json) -> Refused | None:
        return None

    def ends_inspection(self, entry: Json) -> bool:
        """Whether an entry that is made during the inspection starts the clock."""
        return True

    @abstractmethod
    def after_entry(self, board: BoardT, entry: Json) -> BoardT: ...

    @abstractmethod
    def next_move(self, board: BoardT, chance: Chance) -> str:
        """A legal move towards the end, which may look at the answer. No player is ever shown it.

        The demo plays by it, and so do the tests that every game must pass.
        """

    def help(self, board: BoardT, kind: Help) -> Json:
        """What a help tells the player, if the settings offer any. A `Refused` costs nothing."""
        raise NotImplementedError

    def after_help(self, board: BoardT, kind: Help, told: Json) -> BoardT:
        return board

    # Endings

    @abstractmethod
    def ending(self, board: BoardT) -> str | None:
        """`SOLVED`, or why the board is lost, as in `out-of-guesses`. None while it goes on."""

    def after_solving(self, board: BoardT, effort: Effort) -> BoardT:
        """For a board that shows something which depends on the time taken."""
        return board

    @abstractmethod
    def points(self, board: BoardT, effort: Effort) -> int:
        """What a run that ends on this board has earned, solved or not, less its help."""

    def assistance(self, board: BoardT) -> str | None:
        """Such as `guided`. The solve then counts, but has no points and is in no table."""
        return None

    # Tables

    @abstractmethod
    def price(self, settings: SettingsT) -> Price: ...

    def list_of(self, settings: SettingsT) -> str | None:
        """Which of its `lists` a run is in."""
        return None

    def daily_words(self) -> Mapping[str, DailyWord]:
        """By variety. `archived` then gives their words by list, length and mode."""
        return {}

    # Showing

    @abstractmethod
    def view(self, board: BoardT, sight: Sight) -> Mapping[str, Any]:
        """Add what each sight may know; never subtract."""

    @abstractmethod
    def draw(self, seen: Mapping[str, Any]) -> str:
        """A view as plain text for a terminal."""


AnyPuzzle = Puzzle[Any, Any]

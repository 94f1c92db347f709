"""A board game as a row of data. Each family extends it with switches of its own."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator

from domain.boards.board import AnyBoard
from domain.boards.colours import Colour
from domain.boards.grids import Grid, Layout
from domain.boards.views import BoardView
from domain.customs import Customs
from domain.events import Event
from domain.forms import Form
from domain.rules import Aid, RulesText

Opener = Literal["black", "white", "lot"]
HintPolicy = Literal["off", "limited", "unlimited"]
PICK: tuple[Opener, ...] = ("black", "white", "lot")

CUSTOMS = Customs(draw_offers=True, turns_can_be_lost=True)
NEVER_DRAWN = Customs(turns_can_be_lost=True)
GROUP_CUSTOMS = Customs(turns_can_be_lost=True, rated=False)


@dataclass(frozen=True, slots=True)
class Setting:
    """One field of a game's settings form."""

    kind: Any
    """A type whose values are hashable, such as `bool`, a `Form` or `one_of(4, 5, 6)`."""
    default: Any
    description: str
    quiet: bool = False
    """It is left out of a match's terms while it has its default, so older records read alike."""


def one_of(*values: int | str) -> Any:
    return Annotated[Literal[values], BeforeValidator(_as_written)]


def _as_written(value: object) -> object:
    if isinstance(value, str) and value.isdecimal():
        raise ValueError("Write a number without quotes")
    # A `Literal` would take 15.0 for 15 and true for 1, and a record can hold no float.
    return str(value) if isinstance(value, bool | float) else value


@dataclass(frozen=True, slots=True)
class Odds:
    """The traditional head start that a game offers. Its board sets them out."""

    amounts: tuple[int, ...]
    description: str
    """A sentence for the settings form and the rules text."""


@dataclass(frozen=True, slots=True)
class Setup:
    """The settings of one match, with a neutral value for each that its game does not offer."""

    settings: Form
    seats: int
    grid: Grid
    opener: Colour
    """Seat 0's colour at the start. It moves first, unless the board's odds say otherwise."""
    opening: str
    favoured: Colour | None
    """The colour with a head start."""
    free_turns: int
    odds: int
    star_blocks: bool
    length_limit: str | None
    take_back: bool
    skip: bool
    seat_swap: bool
    resizing: bool

    @property
    def size(self) -> int:
        return self.grid.columns

    def option(self, name: str, default: Any = None) -> Any:
        """One of the row's `own_settings`, or the default if this game does not offer it."""
        return getattr(self.settings, name, default)


@dataclass(frozen=True, kw_only=True)
class BoardGame(ABC):
    view: ClassVar[type] = BoardView
    """A family with more to show extends `BoardView`, and fills it in `Board.view`."""
    events: ClassVar[tuple[type[Event], ...]] = ()
    """Those that `Board.due` gives."""

    slug: str
    name: str
    family: str
    """As the catalogue shows it, whichever folder the game lives in."""
    version: int = 1
    seat_counts: tuple[int, ...] = (2,)
    """With more seats than colours, the seats that share a colour take its turns in rotation."""
    customs: Customs = CUSTOMS

    layout: Layout = field(default_factory=Layout)
    sizes: tuple[int, ...]
    size: int
    """The default."""
    glyphs: Mapping[str, str] = field(default_factory=dict)
    """How a terminal draws a diagram's lists, beyond the usual. `black kings` is a mark on one."""

    openers: tuple[Opener, ...] = PICK
    """The default first. Empty where the colours are not black and white."""
    openings: tuple[str, ...] = ("free",)
    free_turns: int = 0
    """The most that a head start may give."""
    odds: Odds | None = None
    star_blocks: bool = False
    """Offered; the board puts rocks on `Grid.star_points`."""
    length_limits: bool = True
    """Offered, on boards of 9 and more."""
    skips: bool = False
    """Offered; it needs a point's name to be a move."""
    resizes: Literal["never", "grow", "both"] = "never"

    @property
    def gives_aids(self) -> bool:
        """Whether its threats are read, and so whether its board has a `hint`."""
        return False

    @property
    def aids(self) -> Sequence[Aid]:
        return ("reading", "hints") if self.gives_aids else ()

    @abstractmethod
    def board(self, setup: Setup) -> AnyBoard: ...

    @abstractmethod
    def text(self) -> RulesText:
        """The sizes and the shared options are added to `board` and `house_rules`."""

    def own_settings(self) -> Mapping[str, Setting]:
        """A `rows` here shapes the grid, and a `handicap` that is set makes a match unrated."""
        return {}

    def settle(self, setup: Setup) -> tuple[Form, Sequence[str]]:
        """Refuse settings that do not go together (`bad_settings`), or amend them with notices."""
        return setup.settings, ()

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        """Lines to print under the board in a terminal, such as the score."""
        return ()

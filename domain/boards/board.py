"""The pure rules of one board game at one set-up, in colours and immutable positions."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, Literal, Protocol, TypeVar

from domain.boards.colours import BLACK_AND_WHITE, LENGTH, NO_MOVES, Colour, Verdict
from domain.boards.diagrams import Diagram, read_diagram
from domain.boards.grids import Grid
from domain.events import Event
from scoresheet.record.chance import Chance

Dealer = Callable[[str], Chance]
"""The match's stream of draws for a label. The same label gives the same draws again."""


class Position(Protocol):
    """Compared by value, so a chain of earlier positions must stay out of its `==`."""

    @property
    def turn(self) -> Colour: ...

    @property
    def verdict(self) -> Verdict | None: ...


PositionT = TypeVar("PositionT", bound=Position)
MoveT = TypeVar("MoveT")


class Board(ABC, Generic[PositionT, MoveT]):
    """Shared by every match with the same set-up, so it holds tables and never a match's state."""

    grid: Grid
    colours: Sequence[str] = BLACK_AND_WHITE
    """Their names, in order of play. Seats take them in this order, starting from the opener."""
    when_stuck: Literal["pass", "skip"] = "pass"
    """What a colour with no move does: a pass is a ply, and a skip is only announced."""
    max_plies: int | None = None
    """The game's own limit, at which `at_max_plies` decides it."""

    features: Sequence[str] = ()
    """The lists that a diagram may hold beside the colours, such as `rocks`."""
    marks: Sequence[str] = ()
    """Lists whose points are also in another, such as `kings`."""
    facts: Sequence[str] = ()
    """The other parts that a diagram may hold, such as `ko`."""

    # Play

    @abstractmethod
    def start(self) -> PositionT:
        """With any traditional odds in place."""

    @abstractmethod
    def moves(self, position: PositionT) -> Sequence[MoveT]:
        """All that are legal. Asked only while there is no verdict."""

    @abstractmethod
    def play(self, position: PositionT, move: MoveT) -> PositionT:
        """The position after a legal move, with its verdict if the move has decided the game."""

    @abstractmethod
    def passed(self, position: PositionT) -> PositionT:
        """The same board with the next colour to move: it was stuck, gave a free turn or was late.

        This is never a pass by choice, which is a move like any other.
        """

    def can_move(self, position: PositionT) -> bool:
        """Asked after every ply, so override it where listing is slow."""
        return bool(self.moves(position))

    def stalemate(self, position: PositionT) -> Verdict:
        """The result once every colour in turn has had no move."""
        return NO_MOVES

    def at_max_plies(self, position: PositionT) -> Verdict:
        return LENGTH

    def move_when_late(self, position: PositionT) -> MoveT | None:
        """The move that a turn lost on time counts as, if it does not simply go by."""
        return None

    # More than two colours

    def retire(self, position: PositionT, colour: Colour) -> PositionT:
        """The position in which this colour takes no more turns, and cannot win."""
        raise NotImplementedError

    def retired(self, position: PositionT) -> frozenset[Colour]:
        return frozenset()

    # Chance

    def due(self, position: PositionT, dealer: Dealer) -> Event | None:
        """What chance owes this position before play goes on: one of the row's own `events`."""
        return None

    def dealt(self, position: PositionT, event: Event) -> PositionT:
        """The position after an event from `due`. It is taken back with the move before it."""
        raise NotImplementedError

    # Notation

    @abstractmethod
    def parse(self, position: PositionT, text: str) -> MoveT:
        """The move that a text spells, or `unreadable_move`. Replays call this without `check`."""

    @abstractmethod
    def check(self, position: PositionT, move: MoveT) -> None:
        """Raise `illegal_move`, naming the rule, unless the move is among `moves`."""

    @abstractmethod
    def write(self, move: MoveT) -> str:
        """The one canonical spelling. Openings and skips need a stone's to be its point's name."""

    def listed(self, position: PositionT) -> Sequence[str]:
        return [self.write(move) for move in self.moves(position)]

    @abstractmethod
    def diagram(self, position: PositionT) -> Diagram: ...

    @abstractmethod
    def arranged(self, diagram: Diagram) -> PositionT:
        """The position in a diagram, with its verdict if it has one, or `bad_start`."""

    def read_start(self, text: str) -> PositionT:
        """Override this to read another notation, such as a FEN."""
        diagram = read_diagram(
            text,
            self.grid,
            self.colours,
            self.start().turn,
            features=self.features,
            marks=self.marks,
            facts=self.facts,
        )
        return self.arranged(diagram)

    def view(self, position: PositionT) -> Mapping[str, Any]:
        """The fields that the row's `view` adds to `BoardView`."""
        return {}

    # Options

    def recentred(self, position: PositionT, onto: Grid) -> PositionT:
        """The position on a grid of another size, for a row that `resizes`."""
        raise NotImplementedError

    def decided(self, position: PositionT) -> bool:
        """Whether threats have plainly settled the game, so that it is too late to swap seats."""
        return False


AnyBoard = Board[Any, Any]

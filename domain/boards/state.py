"""A board game in progress: a position, and all that the seats have made of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from domain.boards.board import AnyBoard
from domain.boards.colours import Colour, Verdict
from domain.boards.game import BoardGame, Setup
from domain.boards.grids import Cell
from domain.boards.openings import Step
from domain.boards.settings import LENGTH_LIMITS
from domain.boards.views import PassReason
from domain.by_seat import at_seat
from domain.rules import Duty


@dataclass(frozen=True, slots=True)
class BoardDuty(Duty):
    size: int = 0
    """Resizing renames every point, so it must ask the mover anew."""


@dataclass(frozen=True)
class Stage:
    """A game at one set-up, with what is worked out once for all the matches that share it."""

    game: BoardGame = field(compare=False)
    setup: Setup

    @cached_property
    def board(self) -> AnyBoard:
        return self.game.board(self.setup)

    @cached_property
    def length_limit(self) -> int | None:
        share = self.setup.length_limit
        return self.setup.grid.area * LENGTH_LIMITS[share] // 4 if share else None

    @cached_property
    def duties(self) -> tuple[Mapping[int, Duty], ...]:
        """By the seat on turn."""
        duty = BoardDuty("move", size=self.setup.size)
        return tuple({seat: duty} for seat in range(self.setup.seats))


@dataclass(frozen=True, slots=True)
class Seating:
    holders: tuple[tuple[int, ...], ...]
    """By colour: the seats that hold it, starting with the one that plays it next."""
    drawn: bool = True
    """False until the lot for the opener has been drawn."""
    swappers: tuple[int, ...] = ()
    """The seats that have used their one seat swap."""

    @classmethod
    def of(cls, seats: int, colours: int, opener: Colour) -> "Seating":
        firsts = ((colour - opener) % colours for colour in range(colours))
        return cls(tuple(tuple(range(first, seats, colours)) for first in firsts))

    @property
    def colours(self) -> list[Colour]:
        """By seat."""
        held = {seat: colour for colour, seats in enumerate(self.holders) for seat in seats}
        return [held[seat] for seat in range(len(held))]

    def exchanged(self) -> "Seating":
        return replace(self, holders=self.holders[::-1])

    def after_turn(self, colour: Colour) -> "Seating":
        team = self.holders[colour]
        if len(team) == 1:
            return self
        holders = at_seat(self.holders, colour, (*team[1:], team[0]))
        return replace(self, holders=holders)


@dataclass(frozen=True, slots=True)
class Progress:
    """What is left of an opening."""

    steps: tuple[Step, ...]
    declared: int | None = None
    candidates: tuple[Cell, ...] = ()


@dataclass(frozen=True, slots=True)
class Resizing:
    margin: int
    """How many outer rings no recorded move has touched."""
    offer: tuple[int, int] | None = None
    """The seat and the size."""
    offered: tuple[int, ...] = ()
    """The seats that have made an offer since the last move."""


@dataclass(frozen=True, slots=True)
class Play:
    stage: Stage
    position: Any
    seating: Seating
    opening: Progress | None
    """None once play is free."""
    resizing: Resizing | None
    free_turns: int
    plies: int = 0
    last_move: str | None = None
    passes: tuple[tuple[int, PassReason], ...] = ()
    """The seats whose turns have gone by since that move: the latest, at most one round."""
    verdict: Verdict | None = None
    earlier: "Play | None" = field(default=None, compare=False, repr=False)
    """What a take-back returns to. Each state links to the last, so none is ever copied."""

    @property
    def mover(self) -> int:
        """The seat on turn."""
        colour: Colour = self.position.turn
        if self.opening and self.opening.steps[0].by_waiter:
            colour = 1 - colour
        return self.seating.holders[colour][0]

    def kept(self) -> "Play | None":
        """This state as the next one's `earlier`, where there are take-backs."""
        return self if self.stage.setup.take_back else None

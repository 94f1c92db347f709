"""A game of mancala as it stands, and what follows a sowing."""

import re
from dataclasses import dataclass, replace

from domain.events import Event
from domain.games.mancala.sowing import (
    LETTERS,
    OPENING,
    RULE_SETS,
    SEEDS,
    Pits,
    RuleSet,
    RuleSetName,
    Sowing,
    emptied,
    row_seeds,
)
from domain.refusals import bad_start
from domain.tables.diagrams import read_diagram, seat_named, written_diagram
from domain.tables.sitting import Sitting, at_seat

_EXAMPLE = "pits=4,4,0,5,5,5,4,4,4,4,4,4 stores=1,0 turn=0"


@dataclass(frozen=True, slots=True, kw_only=True)
class SeedsCaptured(Event):
    name = "seeds_captured"

    seat: int
    pits: tuple[str, ...]
    seeds: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RowsCleared(Event):
    """The game ends, and each seat stores what is left on its own side."""

    name = "rows_cleared"

    seeds: tuple[int, ...]
    """By seat."""
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class Board(Sitting):
    """The scores are the stores."""

    rules: RuleSetName
    pits: Pits = OPENING
    turn: int = 0
    last: tuple[int, Sowing] | None = None
    """The latest move: its pit, and what it did."""
    capture_due: bool = False
    earlier: tuple[tuple[Pits, int], ...] = ()
    """The pits and the mover before each move since the last capture, where repeating matters."""
    cleared_for: str | None = None

    @property
    def rule_set(self) -> RuleSet:
        return RULE_SETS[self.rules]


def after_sowing(board: Board, pit: int) -> Board:
    seat, sowing = board.turn, board.rule_set.sow(board.pits, pit)
    return replace(
        board,
        pits=sowing.pits,
        scores=at_seat(board.scores, seat, board.scores[seat] + sowing.stored),
        turn=seat if sowing.goes_again else 1 - seat,
        last=(pit, sowing),
        capture_due=bool(sowing.captures),
        earlier=(*board.earlier, (board.pits, seat)) if board.rule_set.repetitions else (),
    )


def next_event(board: Board) -> Event | None:
    if board.last and board.capture_due:
        taken = board.last[1].captures
        pits, seeds = tuple(LETTERS[pit] for pit in taken), sum(board.pits[pit] for pit in taken)
        return SeedsCaptured(seat=1 - board.turn, pits=pits, seeds=seeds)
    reason = board.rule_set.standstill(board.pits, board.turn)
    if board.earlier.count((board.pits, board.turn)) + 1 == board.rule_set.repetitions:
        reason = "repetition"
    if reason:
        return RowsCleared(seeds=tuple(row_seeds(board.pits, n) for n in (0, 1)), reason=reason)
    return None


def after(board: Board, event: Event) -> Board:
    if isinstance(event, SeedsCaptured):
        pits = emptied(board.pits, tuple(map(LETTERS.index, event.pits)))
        scores = at_seat(board.scores, event.seat, board.scores[event.seat] + event.seeds)
        return replace(board, pits=pits, scores=scores, capture_due=False, earlier=())
    assert isinstance(event, RowsCleared)
    scores = board.scores_with(event.seeds)
    return replace(board, pits=(0,) * len(LETTERS), scores=scores, cleared_for=event.reason)


def diagram_of(board: Board) -> str:
    return written_diagram({"pits": board.pits, "stores": board.scores, "turn": [board.turn]})


def board_from(diagram: str, rules: RuleSetName) -> Board:
    lists = read_diagram(diagram, ("pits", "stores", "turn"))
    pits, stores = _counts(lists["pits"], len(LETTERS)), _counts(lists["stores"] or ["0", "0"], 2)
    if (seeds := sum(pits + stores)) != SEEDS:
        raise bad_start(f"The pits and the stores must hold {SEEDS} seeds in all, not {seeds}.")
    return Board(scores=stores, rules=rules, pits=pits, turn=seat_named(lists["turn"], 2))


def _counts(values: list[str], holes: int) -> tuple[int, ...]:
    if len(values) != holes or not all(re.fullmatch("[0-9]{1,2}", value) for value in values):
        raise bad_start(f"Count the seeds of twelve pits and two stores, as in `{_EXAMPLE}`.")
    return tuple(map(int, values))

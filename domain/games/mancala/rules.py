"""Mancala: choosing a pit, and what everyone sees."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from domain.events import Event
from domain.forms import Form
from domain.games.mancala import board
from domain.games.mancala.board import Board, RowsCleared, SeedsCaptured
from domain.games.mancala.sowing import LETTERS, ROW, ROWS, STORE, RuleSetName, Sowing
from domain.refusals import Refused, illegal_move, unreadable_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS
from domain.tables.rules import TableRules
from domain.tables.sitting import TableView, table_view


class MancalaSettings(Form):
    rules: RuleSetName = "kalah"
    """Kalah has extra turns and captures from the facing pit. Oware captures twos and threes."""


class SowingView(TypedDict):
    seat: int
    pit: str
    path: list[str]
    """Where each seed fell: a pit's letter, or `store` for the sower's own."""
    captured: list[str]
    """The pits that were then emptied into the sower's store."""
    captured_seeds: int


class MancalaView(TableView):
    """Mancala as it stands. A seat's score is the number of seeds in its store."""

    rules: RuleSetName
    mover: int
    """The seat that sows next."""
    pits: list[int]
    """The seeds in `a` to `l`, which is the order of sowing. Seat 0 has `a` to `f`."""
    last: SowingView | None
    diagram: str
    """The position, as `start` takes it."""


class Mancala(TableRules[MancalaSettings, Board]):
    slug, name, family = "mancala", "Mancala", "Party"
    has_secrets = False
    follows_up_a_start = True
    settings_form = MancalaSettings
    state_view = MancalaView
    events = (*TABLE_EVENTS, SeedsCaptured, RowsCleared)

    def text(self) -> RulesText:
        return {
            "object": "Gather more than half of the 48 seeds in your store.",
            "board": "Each player has a row of six pits, with four seeds in each, and a store.",
            "play": (
                "Lift all the seeds from one of your pits, and drop them one by one into the "
                "holes that follow, anticlockwise. In Kalah your own store is one of those holes, "
                "and ending there earns another turn. Ending in an empty pit of yours wins that "
                "seed and those in the facing pit. In Oware you pass over both stores and the pit "
                "that you lifted from. If your last seed brings an opponent's pit to two or "
                "three you win them, and so on backwards along that row."
            ),
            "house_rules": (
                "In Kalah an empty facing pit gives no capture, and the game stops as soon as a "
                "row is bare. In Oware a move that would win the opponent's whole row wins "
                "nothing, and you must give seeds to a bare row. It stops when you cannot, when a "
                "store holds 25, or when a position stands for the third time. Unless a store "
                "has 25 in Oware, the seeds that are left go to the owner of their row."
            ),
        }

    def start(self, settings: MancalaSettings, seats: int) -> Board:
        return Board(scores=(0, 0), rules=settings.rules)

    def position(self, settings: MancalaSettings, seats: int, start: str) -> Board:
        return board.board_from(start, settings.rules)

    def duties(self, state: Board) -> Mapping[int, Duty]:
        return {} if self.ending(state) else {state.turn: MOVE}

    def moves(self, state: Board, seat: int) -> Sequence[str]:
        return [LETTERS[pit] for pit in state.rule_set.playable(state.pits, seat)]

    def read(self, text: str) -> str:
        if len(pit := text.strip().lower()) != 1 or pit not in LETTERS:
            raise unreadable_move(text, "Write the letter of a pit, from `a` to `l`.")
        return pit

    def objection(self, state: Board, seat: int, move: str) -> Refused:
        pit, own = LETTERS.index(move), ROWS[seat]
        if pit not in own:
            detail = f"Your pits are {LETTERS[own[0]]} to {LETTERS[own[-1]]}."
            return illegal_move("not_your_pit", detail)
        if not state.pits[pit]:
            return illegal_move("pit_empty", f"Pit {move} is empty. Choose one with seeds.")
        return illegal_move("must_feed", "The other row is empty. Sow a pit that reaches it.")

    def after_move(self, state: Board, seat: int, move: str) -> Board:
        return board.after_sowing(state, LETTERS.index(move))

    def next_events(self, state: Board, table: Table) -> Sequence[Event]:
        event = board.next_event(state)
        return [event] if event else []

    def after(self, state: Board, event: Event) -> Board:
        return board.after(state, event)

    def ending(self, state: Board) -> str | None:
        enough = state.rule_set.enough
        return state.cleared_for or ("majority" if enough and max(state.scores) >= enough else None)

    def view(self, state: Board, seats: Sequence[int]) -> MancalaView:
        return {
            **table_view(state),
            "rules": state.rules,
            "mover": state.turn,
            "pits": list(state.pits),
            "last": _sowing_view(*state.last) if state.last else None,
            "diagram": board.diagram_of(state),
        }

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        near, far = ROWS[seat], ROWS[1 - seat][::-1]

        def row(pits: range, labels: Sequence[object]) -> str:
            return "    " + "".join(f"{labels[pit]:>4}" for pit in pits)

        stores = f"[{view['scores'][1 - seat]:>2}]{'':27}[{view['scores'][seat]:>2}]"
        seeds = view["pits"]
        return "\n".join(
            [row(far, LETTERS), row(far, seeds), stores, row(near, seeds), row(near, LETTERS)]
        )


def _sowing_view(pit: int, sowing: Sowing) -> SowingView:
    return {
        "seat": pit // ROW,
        "pit": LETTERS[pit],
        "path": ["store" if hole == STORE else LETTERS[hole] for hole in sowing.path],
        "captured": [LETTERS[taken] for taken in sowing.captures],
        "captured_seeds": sum(sowing.pits[taken] for taken in sowing.captures),
    }

"""The protocol's games, each as one of ours and a way of spelling its moves. No rule is here."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from domain.rules import Outcome
from domain.time_controls import DAY_MS
from gateway.lrgp.envelope import Payload
from gateway.lrgp.errors import check_shape, invalid_move
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class Turn:
    """A move that has been played, with all that its payload tells."""

    moves: Sequence[str]
    """In our notation, this one last."""
    seat: int
    players: Sequence[str]
    """By seat, as the wire names them."""
    outcome: Outcome | None
    """If the move has decided the game."""


@dataclass(frozen=True, kw_only=True)
class App:
    """The form that the drafted games share. The three released ones each depart from it."""

    move_shape: ClassVar[Mapping[str, type]] = {"m": str}
    ending_shape: ClassVar[Mapping[str, type]] = {"w": str}

    name: str
    title: str
    game: str
    """Our slug. Seat 0 moves first in each."""
    settings: Json = field(default_factory=dict)
    spelling: str = r"[a-z][1-9][0-9]?"
    """Of `m`. Our own reader is more forgiving than a peer may be."""
    first_key: str = "b"
    """The key by which `accept` names whoever moves first."""
    challenger_starts: bool = False
    counts_from: int = 0
    idle_ms: int = 7 * DAY_MS
    claims: Mapping[str, str] = field(default_factory=dict)
    """Our reason for each `r` with which a draw can be claimed."""
    refuses_second_offer: bool = False

    def accept(self, first: str) -> Payload:
        return {self.first_key: first}

    def read(self, payload: Payload) -> str:
        """The move in our notation. The rest of the payload is checked once it has been played."""
        check_shape(payload, {**self.move_shape, "n": int, "x": str}, self.ending_shape)
        return self._ours(payload)

    def write(self, turn: Turn) -> Payload:
        payload = {**self._theirs(turn), "n": len(turn.moves) - 1 + self.counts_from, "x": ""}
        if turn.outcome is None:
            return payload
        if not turn.outcome.winners:
            return payload | {"x": "draw"}
        return payload | {"x": "win", "w": turn.players[turn.outcome.winners[0]]}

    def _ours(self, payload: Payload) -> str:
        move: str = payload["m"]
        if not re.fullmatch(self.spelling, move):
            raise invalid_move(f"That is not how a move is written in {self.name}.")
        return move

    def _theirs(self, turn: Turn) -> Payload:
        return {"m": turn.moves[-1]}

    def agrees(self, sent: Payload, turn: Turn) -> bool:
        """Whether a peer has made of its move what we have."""
        return sent == self.write(turn)


class TicTacToe(App):
    move_shape: ClassVar = {"i": int, "b": str, "t": str}
    _CELLS = ("a3", "b3", "c3", "a2", "b2", "c2", "a1", "b1", "c1")

    def accept(self, first: str) -> Payload:
        return {"b": self._board(()), **super().accept(first)}

    def _ours(self, payload: Payload) -> str:
        return _numbered(self._CELLS, payload["i"], "cell")

    def _theirs(self, turn: Turn) -> Payload:
        following = "" if turn.outcome else turn.players[1 - turn.seat]
        cell = self._CELLS.index(turn.moves[-1])
        return {"i": cell, "b": self._board(turn.moves), "t": following}

    def _board(self, moves: Sequence[str]) -> str:
        marks = {move: "XO"[number % 2] for number, move in enumerate(moves)}
        return "".join(marks.get(cell, "_") for cell in self._CELLS)


class FourInARow(App):
    move_shape: ClassVar = {"c": int}
    _COLUMNS = "abcdefg"

    def _ours(self, payload: Payload) -> str:
        return _numbered(self._COLUMNS, payload["c"], "column")

    def _theirs(self, turn: Turn) -> Payload:
        return {"c": self._COLUMNS.index(turn.moves[-1])}


class Chess(App):
    ending_shape: ClassVar = {"w": str, "r": str}
    _ONTO_THE_ROOK: ClassVar = {"e1g1": "e1h1", "e1c1": "e1a1", "e8g8": "e8h8", "e8c8": "e8a8"}
    _REASONS: ClassVar = {"checkmate": "cm", "stalemate": "sm", "insufficient-material": "ins"}

    def write(self, turn: Turn) -> Payload:
        why = {"r": self._REASONS[turn.outcome.reason]} if turn.outcome else {}
        return {**super().write(turn), **why}

    def agrees(self, sent: Payload, turn: Turn) -> bool:
        # Castling is taken in either spelling, and the rules have already read this one.
        return super().agrees({**sent, **self._theirs(turn)}, turn)

    def _theirs(self, turn: Turn) -> Payload:
        *earlier, move = turn.moves
        # Once anything has left the king's square, a rook or a queen may be making this move.
        if move in self._ONTO_THE_ROOK and not any(each[:2] == move[:2] for each in earlier):
            move = self._ONTO_THE_ROOK[move]
        return {"m": move}


def _numbered(places: Sequence[str], number: int, kind: str) -> str:
    if not 0 <= number < len(places):
        raise invalid_move(f"There is no {kind} {number}. They are 0 to {len(places) - 1}.")
    return places[number]


APPS: Mapping[str, App] = {
    app.name: app
    for app in (
        TicTacToe(
            name="ttt.1",
            title="TTT",
            game="tic-tac-toe",
            first_key="t",
            challenger_starts=True,
            counts_from=1,
            idle_ms=DAY_MS,
            refuses_second_offer=True,
        ),
        FourInARow(
            name="four_in_a_row.1",
            title="Four in a Row",
            game="drop-four",
            settings={"rows": 6},
            first_key="t",
            challenger_starts=True,
            counts_from=1,
        ),
        Chess(
            name="chess.1",
            title="Chess",
            game="chess",
            settings={"draw_rules": "simplified"},
            spelling=r"(?:[a-h][1-8]){2}[qrbn]?",
            first_key="w",
            claims={"3fr": "threefold-repetition", "50m": "fifty-moves"},
        ),
        App(name="gomoku.1", title="Gomoku", game="gomoku"),
        # We count its rows from the other side, and the discs start on points of the same names.
        # So the two boards are mirror images, and every move keeps its name.
        App(name="reversi.1", title="Reversi", game="reversi"),
        App(
            name="dots_and_boxes.1",
            title="Dots and Boxes",
            game="dots-and-boxes",
            settings={"size": 5},
            spelling=r"[a-f][1-6][hv]",
        ),
        App(name="mancala.1", title="Mancala", game="mancala", spelling=r"[a-l]"),
    )
}

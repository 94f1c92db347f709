"""Chess behind the rules protocol."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

import chess
from pydantic import Field

from domain.commands import Command, Move
from domain.customs import Customs
from domain.events import Event, MovePlayed, Tempo
from domain.forms import Form
from domain.games.chess.fen import read_fen
from domain.games.chess.notation import read_move
from domain.games.chess.position import COLOURS, Position
from domain.games.chess.view import ChessView, drawn, view_of
from domain.refusals import Refused
from domain.rules import MOVE, Duty, Forfeit, Legal, Outcome, Rules, RulesText, Table
from domain.time_controls import DAY_MS


class ChessSettings(Form):
    # Left out of the terms while it has its default, so that older records read alike.
    draw_rules: Literal["fide", "simplified"] = Field("fide", exclude_if=lambda it: it == "fide")
    """Simplified, repetitions and quiet moves draw only by a claim, as in many small programs."""


class ClaimDraw(Command):
    """Claim a draw by threefold repetition or the fifty-move rule, on the board as it stands."""

    type: Literal["claim_draw"] = "claim_draw"


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawClaimed(Event):
    name = "draw_claimed"
    tempo = Tempo.ASIDE

    seat: int
    reason: str


class ChessRules(Rules[ChessSettings, Position]):
    slug = "chess"
    name = "Chess"
    family = "Chess"
    customs = Customs(draw_offers=True, expires_after_ms=7 * DAY_MS)
    settings_form = ChessSettings
    state_view = ChessView
    commands = (Move, ClaimDraw)
    events = (MovePlayed, DrawClaimed)

    def text(self) -> RulesText:
        return {
            "object": "Checkmate the other king: attack it so that no move can save it.",
            "board": "Eight squares by eight, with sixteen pieces a side. Seat 0 has White.",
            "play": (
                "White begins, and the sides take turns to move by the FIDE laws, with castling, "
                "en passant and promotion. Stalemate, too little material to mate, a fifth "
                "repetition and 75 moves each with no capture or pawn move all draw at once. "
                "A third repetition or 50 such moves lets either player claim a draw."
            ),
            "house_rules": (
                "A promotion must name its piece. A draw is claimed on the position that stands, "
                "not on a move yet to be played. Running out of time loses, unless the other side "
                "lacks the material ever to mate; blocked positions are not recognised as dead. "
                "With no clock, a game expires after 7 days without a move. "
                "Under the simplified draw rules, no repetition or count of moves draws by itself."
            ),
        }

    def start(self, settings: ChessSettings, seats: int) -> Position:
        return Position.of(chess.Board(), simplified=settings.draw_rules == "simplified")

    def position(self, settings: ChessSettings, seats: int, start: str) -> Position:
        return Position.of(read_fen(start), simplified=settings.draw_rules == "simplified")

    def duties(self, state: Position) -> Mapping[int, Duty]:
        return {} if state.outcome else {state.turn: MOVE}

    def legal(self, state: Position, seat: int) -> Legal:
        # Either seat may claim: whoever brings the position about cannot announce it beforehand.
        options = [{"type": "claim_draw"}] if state.claimable_draw else []
        if seat not in self.duties(state):
            return Legal(options=options)
        return Legal(sorted(move.uci() for move in state.board().legal_moves), options=options)

    def decide(self, state: Position, seat: int, command: Command, table: Table) -> Sequence[Event]:
        if isinstance(command, Move):
            return [MovePlayed(seat=seat, move=read_move(state.board(), command.move).uci())]
        if state.claimable_draw is None:
            detail = (
                f"A claim needs 3 occurrences of the position (this is number {state.repetitions})"
                f" or 50 moves each with no capture or pawn move (now {state.quiet_plies // 2})."
            )
            raise Refused("no_claim", detail)
        return [DrawClaimed(seat=seat, reason=state.claimable_draw)]

    def evolve(self, state: Position, event: Event) -> Position:
        match event:
            case MovePlayed(move=move):
                return state.after(chess.Move.from_uci(move))
            case DrawClaimed(reason=reason):
                return replace(state, outcome=Outcome((), reason))
        return state

    def outcome(self, state: Position) -> Outcome | None:
        return state.outcome

    def forfeit(self, state: Position, seat: int, seats: int, reason: str) -> Forfeit:
        if reason == "time" and state.board().has_insufficient_material(not COLOURS[seat]):
            return Forfeit(Outcome((), reason))
        return super().forfeit(state, seat, seats, reason)

    def view(self, state: Position, seats: Sequence[int]) -> ChessView:
        return view_of(state)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return drawn(view, seat)

    def side(self, view: Mapping[str, Any], seat: int) -> str:
        return chess.COLOR_NAMES[COLOURS[seat]].title()

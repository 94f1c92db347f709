"""From the mesh: an action in a live session, as the command that it stands for."""

from collections.abc import Sequence

from domain.commands import Move
from domain.match.commands import Circumstances
from domain.match.decide import decide
from domain.match.state import Match
from domain.refusals import Refused
from gateway.lrgp.apps import App, Turn
from gateway.lrgp.envelope import Envelope, Payload, wire_id
from gateway.lrgp.errors import NOT_YOUR_TURN, check_shape, invalid_move, protocol_error
from scoresheet.record.canonical import Json

_BEFORE_PLAY = ("accept", "decline")
_PLAIN = {"resign": "resign", "draw_accept": "accept_draw", "draw_decline": "decline_draw"}
COMMANDS = ("challenge", *_BEFORE_PLAY, "move", "draw_offer", *_PLAIN, "error")


def command_for(
    app: App, envelope: Envelope, sender: str, match: Match, moves: Sequence[str]
) -> Json | None:
    """None for an action that stands and changes nothing. `moves` are the match's so far."""
    command, payload = envelope.command, envelope.payload
    is_pending = match.status == "waiting"
    if is_pending != (command in _BEFORE_PLAY):
        state = "has not been accepted yet" if is_pending else "has been accepted already"
        raise protocol_error(f"The challenge {state}.")
    if command == "accept":
        return _accept(app, payload, sender, match)
    if command == "move":
        return _move(app, payload, sender, match, moves)
    if command == "draw_offer":
        return _offer_or_claim(app, payload, match)
    check_shape(payload, {})
    if command == "decline":
        return {"type": "cancel" if sender == match.terms.host else "decline"}
    return {"type": _PLAIN[command]}


def _accept(app: App, payload: Payload, sender: str, match: Match) -> Json:
    if sender == match.terms.host:
        raise protocol_error("You cannot accept a challenge of your own.")
    challenger = wire_id(match.terms.host)
    check_shape(payload, dict.fromkeys(app.accept(challenger), str))
    if payload == app.accept(challenger):
        return {"type": "join", "seat": 1}
    if app.challenger_starts:
        raise protocol_error("The challenger starts, on an empty board.")
    if payload != app.accept(wire_id(sender)):
        raise protocol_error(f"{app.first_key!r} must be the id of one of the two players.")
    return {"type": "join", "seat": 0}


def _move(app: App, payload: Payload, sender: str, match: Match, moves: Sequence[str]) -> Json:
    move, (seat,) = app.read(payload), match.seats_of(sender)
    if seat not in match.turn:
        raise Refused(NOT_YOUR_TURN, "It is not your turn.")
    if payload["n"] != (due := len(moves) + app.counts_from):
        raise invalid_move(f"The next move has n = {due}, not {payload['n']}.")
    # The rules are asked first, since a move that the two ends judge differently must not stand.
    ruling = decide(match, Move(move=move, expect=match.version), Circumstances(sender, match.at))
    players = [wire_id(each.player or "") for each in match.seats]
    turn = Turn([*moves, move], seat, players, match.rules.outcome(ruling.match.state))
    if not app.agrees(payload, turn):
        raise invalid_move(_disagreement(turn))
    return {"type": "move", "move": move}


def _disagreement(turn: Turn) -> str:
    if turn.outcome is None:
        return "The payload does not fit the position after this move, in which play goes on."
    ending = "is won" if turn.outcome.winners else "is drawn"
    return f"The payload does not fit the position after this move, which {ending}."


def _offer_or_claim(app: App, payload: Payload, match: Match) -> Json | None:
    check_shape(payload, {}, {"r": str} if app.claims else {})
    if "r" in payload:
        if payload["r"] not in app.claims:
            raise protocol_error(f"'r' must be {' or '.join(app.claims)}.")
        if match.state.claimable_draw == app.claims[payload["r"]]:
            return {"type": "claim_draw"}
    if match.draw_offer is None:
        return {"type": "offer_draw"}
    if app.refuses_second_offer:
        raise protocol_error("An offer of a draw stands already.")
    return None

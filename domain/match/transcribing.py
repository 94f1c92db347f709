"""Writing up a game that was played elsewhere. The rules judge each move as they would here."""

from collections.abc import Sequence
from typing import get_args

from domain.events import Event
from domain.match import forfeits
from domain.match.commands import ForfeitReason, Transcribe
from domain.match.events import MatchEnded
from domain.match.state import Match
from domain.referee import played_on
from domain.refusals import Forbidden, Refused
from domain.rules import Outcome, Table

FORFEITS: tuple[str, ...] = get_args(ForfeitReason)


def transcribe(match: Match, command: Transcribe, table: Table) -> Sequence[Event]:
    if not match.terms.imported:
        raise Forbidden("not_imported", "Only the players can move in a match that is played here.")
    rules, seat, result = match.rules, command.seat, command.result
    named = [seat or 0, *(result.winners if result else ())]
    if max(named) >= len(match.seats):
        raise Refused("wrong_seat_count", f"This match has no seat {max(named)}.")
    if seat is None and (command.move is not None or command.forfeit):
        raise Refused("seat_needed", "A move or a forfeit is some seat's. Name it in 'seat'.")
    events: Sequence[Event] = ()
    if seat is not None and command.move is not None:
        events = rules.transcribed(match.state, seat, command.move, table)
    elif seat is not None and command.forfeit == "resigned":
        return forfeits.resign(match, seat)
    elif seat is not None and command.forfeit:
        return forfeits.forfeit(match, seat, command.forfeit)
    if result is None:
        return events
    found = rules.outcome(played_on(rules, match.state, events, table))
    if found and found.reason not in rules.customs.disputable_endings:
        raise Refused("wrong_result", f"The moves decide this game themselves ({found.reason}).")
    score = None if result.score is None else tuple(result.score)
    return [*events, MatchEnded.of(Outcome(tuple(result.winners), result.reason, score))]

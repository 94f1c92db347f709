"""Losing a match off the board."""

from domain.events import Event
from domain.match.events import Forfeited, MatchEnded, Resigned
from domain.match.state import Match


def resign(match: Match, seat: int) -> list[Event]:
    return [Resigned(seat=seat), *_ending(match, seat, "resigned")]


def forfeit(match: Match, seat: int, reason: str) -> list[Event]:
    return [Forfeited(seat=seat, reason=reason), *_ending(match, seat, reason)]


def _ending(match: Match, seat: int, reason: str) -> list[Event]:
    ruling = match.rules.forfeit(match.state, seat, len(match.seats), reason)
    return [*ruling.events, MatchEnded.of(ruling.outcome)]

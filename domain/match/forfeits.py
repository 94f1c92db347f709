"""Losing a match off the board."""

from functools import reduce

from domain.events import Event
from domain.match.events import Forfeited, MatchEnded, Resigned
from domain.match.state import Match
from domain.refusals import Refused
from domain.rules import Outcome
from scoresheet.record.canonical import Json


def resign(match: Match, seat: int) -> list[Event]:
    _check_may_give_up(match, seat)
    return [Resigned(seat=seat), *_ending(match, seat, "resigned")]


def abandon(match: Match, seat: int) -> list[Event]:
    _check_may_give_up(match, seat)
    return [Forfeited(seat=seat, reason="resigned"), *_ending(match, seat, "resigned")]


def expire(match: Match) -> list[Event]:
    if len(match.seats) > 1 or match.status != "playing":
        raise Refused("not_a_kept_run", "Only a lone run that is going can make room for another.")
    return forfeit(match, 0, "expired")


def giving_up_options(match: Match, seat: int) -> list[Json]:
    objection = match.rules.objection_to_giving_up(match.state, seat)
    return [] if objection else [{"type": match.rules.customs.giving_up}]


def forfeit(match: Match, seat: int, reason: str) -> list[Event]:
    if seat in match.free_to_leave:
        # Otherwise a host could win by changing to a clock that falls before anyone can cancel.
        return [MatchEnded.of(Outcome((), "no-show"))]
    return [Forfeited(seat=seat, reason=reason), *_ending(match, seat, reason)]


def _ending(match: Match, seat: int, reason: str) -> list[Event]:
    rules = match.rules
    ruling = rules.forfeit(match.state, seat, len(match.seats), reason)
    outcome = ruling.outcome
    if outcome is None and rules.customs.needs_a_person and _is_last_person(match, seat):
        outcome = rules.as_it_stands(reduce(rules.evolve, ruling.events, match.state), reason)
    return [*ruling.events, *([MatchEnded.of(outcome)] if outcome else [])]


def _is_last_person(match: Match, seat: int) -> bool:
    return all(other.bot or n in (seat, *match.retired) for n, other in enumerate(match.seats))


def _check_may_give_up(match: Match, seat: int) -> None:
    if objection := match.rules.objection_to_giving_up(match.state, seat):
        raise objection

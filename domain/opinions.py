"""What a player privately thinks of a match of their own, once it is over."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.events import Event
from domain.match.state import Match
from domain.refusals import Conflict, Forbidden
from domain.streams import Aggregate

Verdict = Literal["up", "down"]


@dataclass(frozen=True, slots=True)
class Opinion:
    verdict: Verdict | None = None
    hidden: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class VerdictGiven(Event):
    name = "verdict_given"

    match: str
    player: str
    verdict: Verdict | None
    """None takes an earlier one back."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchHidden(Event):
    """It is off this player's page, and nobody else's."""

    name = "match_hidden"

    match: str
    player: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchShown(Event):
    name = "match_shown"

    match: str
    player: str


def opinion_key(match: str, player: str) -> str:
    return f"{match}/{player}"


def change_opinion(held: Opinion, wanted: Opinion, match: Match, player: str) -> list[Event]:
    check_played_in(match, player)
    check_finished(match)
    events: list[Event] = []
    if wanted.verdict != held.verdict:
        events.append(VerdictGiven(match=match.id, player=player, verdict=wanted.verdict))
    if wanted.hidden != held.hidden:
        events.append((MatchHidden if wanted.hidden else MatchShown)(match=match.id, player=player))
    return events


def check_played_in(match: Match, player: str) -> None:
    if not match.seats_of(player):
        raise Forbidden("not_seated", "That is for the players of this match.")


def check_finished(match: Match) -> None:
    if match.status != "finished":
        raise Conflict("not_finished", f"That is for a finished match. This one is {match.status}.")


def _evolve(opinion: Opinion, event: Event, _: int) -> Opinion:
    if isinstance(event, VerdictGiven):
        return replace(opinion, verdict=event.verdict)
    return replace(opinion, hidden=isinstance(event, MatchHidden))


OPINION = Aggregate("opinion", Opinion(), (VerdictGiven, MatchHidden, MatchShown), _evolve)

"""Applause for a finished match: one mark from each member, and none of them negative."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from domain.events import Event
from domain.match.state import Match
from domain.opinions import check_finished
from domain.streams import Aggregate

Mark = Literal["👏", "🔥", "😮", "🙇", "🌸"]
MARKS: tuple[Mark, ...] = get_args(Mark)

Applause = Mapping[str, Mark]
"""By the id of whoever gave it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ApplauseGiven(Event):
    """It replaces any that the member gave before."""

    name = "applause_given"

    match: str
    player: str
    emoji: Mark


@dataclass(frozen=True, slots=True, kw_only=True)
class ApplauseWithdrawn(Event):
    name = "applause_withdrawn"

    match: str
    player: str


def applaud(applause: Applause, match: Match, player: str, mark: Mark | None) -> list[Event]:
    check_finished(match)
    if mark == applause.get(player):
        return []
    if mark is None:
        return [ApplauseWithdrawn(match=match.id, player=player)]
    return [ApplauseGiven(match=match.id, player=player, emoji=mark)]


def _evolve(applause: Applause, event: Event, _: int) -> Applause:
    match event:
        case ApplauseGiven(player=player, emoji=mark):
            return {**applause, player: mark}
        case ApplauseWithdrawn(player=player):
            return {giver: mark for giver, mark in applause.items() if giver != player}
    return applause


APPLAUSE = Aggregate[Applause]("applause", {}, (ApplauseGiven, ApplauseWithdrawn), _evolve)
"""Keyed by the match's id."""

"""Plays the club's past weeks, on a clock that jumps from each act to the next."""

from collections.abc import Callable
from dataclasses import dataclass
from heapq import heapify, heappop, heapreplace
from random import Random

from commands.runs.calendar import launch_of
from domain.members import Player
from domain.runs.rules import RunRules
from domain.time_controls import DAY_MS, MINUTE_MS
from gateway.services import Services
from scoresheet.demo.fixtures import DAYS, Member, Planner, members_for
from scoresheet.demo.sitting import Sitting
from scoresheet.demo.solos import play_solo, solos_for


@dataclass
class StoryClock:
    """The `now` of the installation that a season is played in."""

    ms: int

    def __call__(self) -> int:
        return self.ms


def first_day(until: int) -> int:
    return until - (DAYS + 1) * DAY_MS


async def play_season(
    services: Services,
    clock: StoryClock,
    *,
    until: int,
    matches: int,
    seed: int,
    progress: Callable[[int, int], None] = lambda *_: None,
) -> dict[Member, Player]:
    """The seed fixes members and fixtures. Ids, lots and dice are the server's, as ever."""
    chance, players = Random(seed), {}
    members = members_for(matches, chance)
    for number, member in enumerate(members):
        clock.ms = first_day(until) + number * MINUTE_MS * 600 // len(members)
        players[member], *_ = await services.players.sign_up(member.handle, None)
    fixtures = Planner(services.catalogue, members, until, chance).fixtures(matches)
    solos = solos_for(
        [rules for rules in services.catalogue if isinstance(rules, RunRules)],
        members,
        matches=matches,
        launch=(await launch_of(services.streams)).first_day,
        until=until,
        chance=chance,
    )
    plays = [(f.at, Sitting(services, f, players, until).play()) for f in fixtures]
    plays += [(solo.at, play_solo(services, solo, players, until)) for solo in solos]
    due = [(at, number) for number, (at, _) in enumerate(plays)]
    heapify(due)
    while due:
        clock.ms, number = due[0]
        if (wait_ms := await anext(plays[number][1], None)) is None:
            heappop(due)
            progress(len(plays) - len(due), len(plays))
        else:
            heapreplace(due, (clock.ms + wait_ms, number))
    return players

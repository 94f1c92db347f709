"""Plays the club's past weeks, on a clock that jumps from each act to the next."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass
from heapq import heapify, heappop, heapreplace
from random import Random

from domain.members import Player
from domain.time_controls import DAY_MS, MINUTE_MS
from gateway.services import Services
from scoresheet.demo.fixtures import DAYS, Member, Planner, members_for
from scoresheet.demo.sitting import Sitting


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
    due = [(fixture.at, number) for number, fixture in enumerate(fixtures)]
    heapify(due)
    under_way: dict[int, AsyncIterator[int]] = {}
    while due:
        clock.ms, number = due[0]
        if number not in under_way:
            under_way[number] = Sitting(services, fixtures[number], players, until).play()
        if (wait_ms := await anext(under_way[number], None)) is None:
            heappop(due)
            del under_way[number]
            progress(len(fixtures) - len(due), len(fixtures))
        else:
            heapreplace(due, (clock.ms + wait_ms, number))
    return players

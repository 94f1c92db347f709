"""Short lists of matches, each a stream of its own, so that two who add to one at once collide.

A match is not struck off when it starts or ends, which would slow every match. Whoever needs the
list to be exact prunes it.
"""

from dataclasses import dataclass

from domain.events import Event
from domain.match.state import Match
from domain.streams import Aggregate

Roster = tuple[str, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class RosterNoted(Event):
    matches: Roster


@dataclass(frozen=True, slots=True, kw_only=True)
class RunningNoted(RosterNoted):
    name = "running_noted"


@dataclass(frozen=True, slots=True, kw_only=True)
class SeekingNoted(RosterNoted):
    name = "seeking_noted"


@dataclass(frozen=True, slots=True, kw_only=True)
class BookNoted(RosterNoted):
    name = "book_noted"


def roster(kind: str, noted: type[RosterNoted]) -> Aggregate[Roster]:
    def evolve(before: Roster, event: Event, _: int) -> Roster:
        return event.matches if isinstance(event, noted) else before

    return Aggregate(kind, (), (noted,), evolve, latest_only=True)


RUNNING = roster("running", RunningNoted)
"""By player: their matches in play."""
SEEKING = roster("seeking", SeekingNoted)
"""By player: the seeks that they have posted."""
BOOK = roster("book", BookNoted)
"""By `terms_key`: the seeks on those terms, oldest first."""


def counted_players(match: Match) -> set[str]:
    """Those towards whose running limit a match counts, once it is in play."""
    if all(seat.kind == "me" for seat in match.seats):
        return set()
    return {seat.player for seat in match.seats if seat.player and not seat.bot}

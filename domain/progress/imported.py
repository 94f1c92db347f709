"""The XP that a record from other sites is worth."""

from collections.abc import Iterator
from datetime import date

from domain.kept_records import KeptRecord, KeptSource, added_up, by_game
from domain.progress import awards
from domain.progress.attendance import GAMES_FOR_YEARS
from domain.progress.days import whole_years
from domain.progress.rounding import half_up

_WEIGHTS = ((("ordinary", "regular", "friendly", "ladder"), 1), (("tournament",), 1.5))


def imported_xp(record: KeptRecord) -> int:
    sites = sum(_for_games(source) + _for_years(source) for source in record.sources)
    return sites + sum(_milestones(record))


def _for_games(source: KeptSource) -> int:
    points = 0
    for kinds, weight in _WEIGHTS:
        tally = added_up(c for c in source.classes if c.kind.strip().lower() in kinds)
        points += half_up(weight * awards.GAME_FINISHED.points * tally.played)
        points += half_up(weight * awards.GAME_WON.points * tally.won)
    return points


def _for_years(source: KeptSource) -> int:
    if not source.joined or not source.last_active:
        return 0
    if added_up(source.classes).played < GAMES_FOR_YEARS:
        return 0
    years = whole_years(date.fromisoformat(source.joined), date.fromisoformat(source.last_active))
    reached = (award.points for needed, award in awards.YEARS.items() if years >= needed)
    return years * awards.ANNIVERSARY.points + sum(reached)


def _milestones(record: KeptRecord) -> Iterator[int]:
    for tally in by_game(record.sources).values():
        counts = (awards.WINS, tally.won), (awards.LOSSES, tally.lost), (awards.DRAWS, tally.drawn)
        for milestones, count in counts:
            yield from (award.points for needed, award in milestones.items() if count >= needed)

"""The common questions. Each reads totals whose number does not grow with history."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from itertools import groupby
from operator import itemgetter

from domain.fairness import fit
from domain.progress.ratings import Pool
from projections.database import ReadDatabase
from projections.projection import Row
from projections.stats.fold import BAND_WIDTH, EVERYONE, FACES, FIRST_MOVER, UNRATED_BAND, Stats
from scoresheet.record.canonical import Json


class StatsQueries:
    def __init__(self, database: ReadDatabase, projection: Stats) -> None:
        self._database = database
        self._stats = projection

    async def first_player(self, game: str | None, pool: Pool, min_position: int) -> Json:
        position, rows = await self._totals("first_moves", min_position, pool=pool, game=game)
        items = []
        for slug, group in groupby(
            sorted(rows, key=itemgetter("game", "band")), itemgetter("game")
        ):
            bands = list(group)
            by_band = [_limits(row["band"]) | _results([row]) for row in bands]
            items.append({"game": slug, **_results(bands), "bands": by_band})
        return {"pool": pool, "items": items, "next": None, "position": position}

    async def endings(self, game: str | None, min_position: int) -> Json:
        position, rows = await self._totals("endings", min_position, game=game)
        counts = Counter[tuple[str, str]]()
        for row in rows:
            counts[row["reason"], row["status"]] += row["matches"]
        total = counts.total()
        items = [
            {"reason": reason, "status": status, "matches": matches, "share": matches / total}
            for (reason, status), matches in sorted(counts.items(), key=lambda c: (-c[1], c[0]))
        ]
        return {"game": game, "matches": total, "items": items, "next": None, "position": position}

    async def dice(self, player: str | None, min_position: int) -> Json:
        position, rows = await self._totals("dice", min_position, player=player or EVERYONE)
        seen: Row = rows[0] if rows else Counter[str]()
        return {
            "rolls": seen["rolls"],
            "faces": asdict(fit([seen[face] for face in FACES], [1] * 6)),
            "doubles": asdict(fit([seen["doubles"], seen["rolls"] - seen["doubles"]], [1, 5])),
            "openings": asdict(fit([seen["openings_won"], seen["openings_lost"]], [1, 1])),
            "position": position,
        }

    async def _totals(
        self, table: str, min_position: int, **filters: str | None
    ) -> tuple[int, Sequence[Row]]:
        position = await self._database.wait_for(self._stats, min_position)
        given = {column: value for column, value in filters.items() if value is not None}
        where = " AND ".join(f"{column} = ?" for column in given) or "1 = 1"
        select = f"SELECT * FROM {self._stats.table(table)} WHERE {where}"
        return position, await self._database.query(select, list(given.values()))


def _limits(band: int) -> Json:
    if band == UNRATED_BAND:
        return {"min_rating": None, "max_rating": None}
    return {"min_rating": band, "max_rating": band + BAND_WIDTH - 1}


def _results(rows: Sequence[Row]) -> Json:
    counts = {name: sum(row[name] for row in rows) for name in FIRST_MOVER}
    matches = sum(counts.values())
    return {"matches": matches, **counts, "first_win_rate": counts["first_wins"] / matches}

"""Questions that the ladders answer. A `player` here is an id, which the gateway names."""

from collections.abc import Sequence

from domain.progress.ratings import OVERALL, Pool
from projections.database import ReadDatabase
from projections.ladders.fold import Ladders
from projections.paging import Paging
from projections.projection import Row, Transaction
from projections.rankings import best_first, ranked_page
from projections.rating_book import MOST_GAMES, rating_in
from schemas.standings import LadderQuery, RatingHistoryQuery
from scoresheet.record.canonical import Json


class LadderQueries:
    def __init__(self, database: ReadDatabase, projection: Ladders) -> None:
        self._database = database
        self._ladders = projection

    async def wait_for(self, position: int) -> int:
        return await self._database.wait_for(self._ladders, position)

    async def page(self, ladder: str, pool: Pool, query: LadderQuery) -> Json:
        paging = best_first(query.sort, "rating", query.cursor, query.limit)
        position = await self.wait_for(query.min_position)
        on_it = (self._ladders.ratings, "ladder = ? AND pool = ?", [ladder, pool])
        paging = paging.since(position)
        risen = (
            f"SELECT player, SUM(after - before) * {MOST_GAMES} + COUNT(*) AS rise"
            f" FROM {self._ladders.changes} WHERE ladder = ? AND pool = ? AND position > ?"
            " GROUP BY player",
            [ladder, pool, paging.as_of],
        )
        rows, cursor = await self._database.read(lambda tx: ranked_page(tx, *on_it, paging, risen))
        items = [{"place": place, "player": row["player"], **_figures(row)} for place, row in rows]
        return {**_named(ladder, pool), "items": items, "next": cursor, "position": position}

    async def champions(self, ladders: Sequence[str], pool: Pool, min_position: int) -> Json:
        """Whoever leads each of these ladders that has anyone on it."""
        position = await self.wait_for(min_position)
        ratings = self._ladders.ratings
        # One subquery for them all: a union of one for each took longer to plan than to run.
        leaders = (
            f"SELECT column1 AS led, (SELECT player FROM {ratings}"
            " WHERE ladder = column1 AND pool = ? ORDER BY rank, player LIMIT 1) AS leader"
            f" FROM (VALUES {', '.join(['(?)'] * len(ladders))}) AS asked"
        )

        def read(tx: Transaction) -> Sequence[Row]:
            found = tx.run(leaders, [pool, *ladders])
            keys = [(row["leader"], row["led"], pool) for row in found if row["leader"]]
            return tx.with_keys(ratings, ("player", "ladder", "pool"), keys)

        rows = sorted(await self._database.read(read), key=lambda row: ladders.index(row["ladder"]))
        items = [{"player": row["player"], **_standing(row)} for row in rows]
        return {"items": items, "next": None, "position": position}

    async def of_player(self, player: str, min_position: int) -> Json:
        position = await self.wait_for(min_position)
        rows = await self._database.query(
            f"SELECT * FROM {self._ladders.ratings} WHERE player = ?", [player]
        )
        rows = sorted(
            rows, key=lambda r: (r["pool"] != "people", r["ladder"] != OVERALL, r["ladder"])
        )
        return {"items": list(map(_standing, rows)), "next": None, "position": position}

    async def headlines(self, players: Sequence[str]) -> dict[str, Json]:
        """The one rating that a list shows: among people, or failing that against computers."""
        if not players:
            return {}
        rows = await self._database.query_among(
            f"SELECT * FROM {self._ladders.ratings} WHERE {{among}} AND ladder = ?",
            *("player", players, [OVERALL]),
        )
        return {
            row["player"]: {
                "rating": row["rating"],
                "tier": rating_in(row).tier,
                "pool": row["pool"],
            }
            for row in sorted(rows, key=lambda row: row["pool"] == "people")
        }

    async def history(
        self, player: str, ladder: str, pool: Pool, query: RatingHistoryQuery
    ) -> Json:
        paging = Paging.read(query.sort, query.cursor, query.limit, {"ended": "position"})
        position = await self.wait_for(query.min_position)
        select = f"SELECT * FROM (SELECT *, match_id AS id FROM {self._ladders.changes}) AS changes"
        rows, cursor = await self._database.page(
            paging, select, ["player = ? AND ladder = ? AND pool = ?"], [player, ladder, pool]
        )
        items = [{"match": row["id"], "ended_at": row["at"], **_change(row)} for row in rows]
        return {"items": items, "next": cursor, "position": position}

    async def of_match(self, match: str) -> list[Json] | None:
        """Each seat's change on the game's own ladder, with the overall one. None until known."""
        rows = await self._database.query(
            f"SELECT * FROM {self._ladders.changes} WHERE match_id = ? ORDER BY seat", [match]
        )
        own = [row for row in rows if row["ladder"] != OVERALL]
        overall = [row for row in rows if row["ladder"] == OVERALL]
        pairs = zip(own, overall, strict=True)
        return [
            _change(row) | {"pool": row["pool"], "overall": _change(all_games)}
            for row, all_games in pairs
        ] or None


def _change(row: Row) -> Json:
    return {"before": row["before"], "after": row["after"]}


def _named(ladder: str, pool: str) -> Json:
    game, _, speed = ladder.partition("/")
    return {"game": game, "speed": speed or None, "pool": pool}


def _figures(row: Row) -> Json:
    rating = rating_in(row)
    counts = {name: row[name] for name in ("rating", "wins", "losses", "draws", "streak")}
    return counts | {"games": rating.games, "tier": rating.tier}


def _standing(row: Row) -> Json:
    return _named(row["ladder"], row["pool"]) | _figures(row)

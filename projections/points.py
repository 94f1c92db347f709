"""Totals of points by scope and period, as a part of a read model, and the boards made of them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from functools import lru_cache

from domain.members import BOT_PLAYERS
from domain.streams import Logged
from domain.time_controls import DAY_MS
from projections.database import ReadDatabase
from projections.names import NAMING
from projections.projection import Projection, Transaction
from projections.rankings import best_first, ranked_page
from projections.rows import Rows
from schemas.standings import BoardQuery
from scoresheet.record.canonical import Json

ALL_TIME = "all"
WHOLE_SITE = "site"


def month_of(at: int) -> str:
    return _month_of_day(at // DAY_MS)


@lru_cache(1024)
def _month_of_day(day: int) -> str:
    return f"{date(1970, 1, 1) + timedelta(day):%Y-%m}"


def game_scope(slug: str) -> str:
    return f"game/{slug}"


def family_scope(family: str) -> str:
    return f"family/{family.lower()}"


def scopes_of(family: str, slug: str) -> tuple[str, ...]:
    """The boards on which a game's points count."""
    return WHOLE_SITE, family_scope(family), game_scope(slug)


class Totals:
    """A guest's points are kept, and appear on the boards once the guest takes a name."""

    @staticmethod
    def tables(projection: Projection) -> Sequence[str]:
        totals = projection.table("totals")
        return (
            f"CREATE TABLE {projection.table('named')} (player TEXT PRIMARY KEY)",
            # `rank` is minus the points, so that one ascending index is the order of a board.
            f"""CREATE TABLE {totals} (
                player TEXT NOT NULL,
                scope TEXT NOT NULL,
                period TEXT NOT NULL,
                rank BIGINT NOT NULL,
                named INTEGER NOT NULL,
                PRIMARY KEY (player, period, scope)
            )""",
            # From these a board can be put back in the order that it had at any position.
            f"""CREATE TABLE {projection.table("gains")} (
                player TEXT NOT NULL,
                scope TEXT NOT NULL,
                month TEXT NOT NULL,
                position BIGINT NOT NULL,
                points BIGINT NOT NULL
            )""",
        )

    @staticmethod
    def indexes(projection: Projection) -> Sequence[str]:
        """For a projection's `query_indexes`."""
        totals, gains = projection.table("totals"), projection.table("gains")
        return (
            f"CREATE INDEX {totals}_order ON {totals} (scope, period, named, rank, player)",
            f"CREATE INDEX {gains}_lately ON {gains} (scope, position)",
        )

    def __init__(self, tx: Transaction, projection: Projection, events: Iterable[Logged]) -> None:
        self._tx = tx
        self._totals = projection.table("totals")
        self._gains = projection.table("gains")
        self._gained: list[Sequence[object]] = []
        self._named = Rows(tx, projection.table("named"), ("player",))
        self._earned = defaultdict[tuple[str, str, str], int](int)
        self._newly_named = [
            logged.key
            for logged in events
            if logged.type in NAMING and logged.event["data"]["player_name"] is not None
        ]

    def add(
        self, player: str, scopes: Iterable[str], at: int | None, points: int, *, position: int = 0
    ) -> None:
        """With no time, the points belong to no month.

        Give the `position` of the event that earned them, or they move a board under its readers.
        """
        if points:
            periods = (ALL_TIME,) if at is None else (ALL_TIME, month_of(at))
            for scope in scopes:
                self._gained.append((player, scope, periods[-1], position, points))
                for period in periods:
                    self._earned[player, scope, period] += points

    def flush(self) -> None:
        earners = {player for player, _, _ in self._earned}
        self._named.fetch([*self._newly_named, *earners])
        newly_named = {player for player in self._newly_named if not self._named.get(player)}
        for player in newly_named:
            self._named.edit((player,), dict)
        self._named.flush()
        self._tx.run_many(
            f"UPDATE {self._totals} SET named = 1 WHERE player = ?", ([p] for p in newly_named)
        )
        named = {p: int(p in BOT_PLAYERS or self._named.get(p) is not None) for p in earners}
        self._tx.upsert(
            self._totals,
            ("player", "scope", "period"),
            ("rank", "named"),
            ((*key, -points, named[key[0]]) for key, points in self._earned.items()),
            adding=["rank"],
        )
        self._tx.insert(
            self._gains, ("player", "scope", "month", "position", "points"), self._gained
        )


async def board_page(
    database: ReadDatabase, projection: Projection, scope: str, period: str, query: BoardQuery
) -> Json:
    """A page of the board that a projection's totals make. Each `player` is an id."""
    paging = best_first(query.sort, "points", query.cursor, query.limit)
    position = await database.wait_for(projection, query.min_position)
    on_it = (projection.table("totals"), "scope = ? AND period = ? AND named = 1", [scope, period])
    paging = paging.since(position)
    risen = (
        f"SELECT player, SUM(points) AS rise FROM {projection.table('gains')}"
        f" WHERE scope = ? AND position > ? AND ? IN (month, '{ALL_TIME}') GROUP BY player",
        [scope, paging.as_of, period],
    )
    rows, cursor = await database.read(lambda tx: ranked_page(tx, *on_it, paging, risen))
    items = [
        {"place": place, "player": row["player"], "points": -row["rank"]} for place, row in rows
    ]
    return {"period": period, "items": items, "next": cursor, "position": position}

"""Ratings as a part of a read model.

Ladders, IP and XP each keep a book of their own, so that none has to wait for another.
"""

from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter

from domain.progress.ratings import Pool, Rating, pool_of, rated
from domain.results import Result
from projections.projection import Projection, Row, Transaction

MOST_GAMES = 2**24

_FIELDS = [field.name for field in fields(Rating)]
_figures = attrgetter(*_FIELDS)
_KEY = ("player", "ladder", "pool")

_Key = tuple[str, str, str]


class RatingBook:
    @staticmethod
    def table(projection: Projection) -> str:
        # `rank` orders a ladder by rating and then by games, best first, in one column.
        return f"""CREATE TABLE {projection.table("ratings")} (
            player TEXT NOT NULL,
            ladder TEXT NOT NULL,
            pool TEXT NOT NULL,
            {", ".join(f"{name} INTEGER NOT NULL" for name in _FIELDS)},
            rank BIGINT NOT NULL,
            PRIMARY KEY (player, ladder, pool)
        )"""

    def __init__(
        self, tx: Transaction, projection: Projection, players: Iterable[str] = ()
    ) -> None:
        """Every standing of these players is read ahead. `expect` reads less."""
        self._tx = tx
        self._table = projection.table("ratings")
        self._standings: dict[_Key, Rating] = {}
        self._changed: dict[_Key, Rating] = {}
        self._hold(tx.among(self._table, "player", set(players)))

    def expect(self, to_rate: Iterable[tuple[Result, str]]) -> None:
        """Read ahead just the standings that these results will move, each on its ladder."""
        self._fetch(
            (player, ladder, pool_of(result))
            for result, ladder in to_rate
            for player in result.players
        )

    def of(self, player: str, ladder: str, pool: Pool) -> Rating:
        if (key := (player, ladder, pool)) not in self._standings:
            self._fetch([key])
        return self._standings[key]

    def rate(self, result: Result, ladder: str) -> list[tuple[Rating, Rating]]:
        """Move both players on one ladder, and return each seat's standing before and after."""
        pool, players = pool_of(result), result.players
        first, second = (self.of(player, ladder, pool) for player in players)
        after = rated(first, second, result.winner)
        for player, new in zip(players, after, strict=True):
            self._standings[player, ladder, pool] = self._changed[player, ladder, pool] = new
        return [(first, after[0]), (second, after[1])]

    def flush(self) -> None:
        rows = (
            (*key, *_figures(new), -(new.rating * MOST_GAMES + new.games))
            for key, new in self._changed.items()
        )
        self._tx.upsert(self._table, _KEY, [*_FIELDS, "rank"], rows)
        self._changed.clear()

    def _fetch(self, keys: Iterable[_Key]) -> None:
        wanted = {key for key in keys if key not in self._standings}
        self._standings |= dict.fromkeys(wanted, Rating())
        self._hold(self._tx.with_keys(self._table, _KEY, wanted))

    def _hold(self, rows: Iterable[Row]) -> None:
        for row in rows:
            self._standings[row["player"], row["ladder"], row["pool"]] = rating_in(row)


def rating_in(row: Row) -> Rating:
    return Rating(*(row[name] for name in _FIELDS))

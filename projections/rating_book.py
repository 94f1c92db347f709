"""Ratings as a part of a read model.

Ladders, IP and XP each keep a book of their own, so that none has to wait for another.
"""

from collections.abc import Iterable
from dataclasses import fields
from operator import attrgetter

from domain.progress.ratings import Pool, Rating, pool_of, rated
from domain.results import Result
from projections.projection import Projection, Row, Transaction
from projections.rows import Rows

_FIELDS = [field.name for field in fields(Rating)]
_figures = attrgetter(*_FIELDS)
_MOST_GAMES = 2**24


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

    def __init__(self, tx: Transaction, projection: Projection, players: Iterable[str]) -> None:
        self._rows = Rows(tx, projection.table("ratings"), ("player", "ladder", "pool"))
        self._rows.fetch(players)

    def of(self, player: str, ladder: str, pool: Pool) -> Rating:
        row = self._rows.get(player, ladder, pool)
        return rating_in(row) if row else Rating()

    def rate(self, result: Result, ladder: str) -> list[tuple[Rating, Rating]]:
        """Move both players on one ladder, and return each seat's standing before and after."""
        pool = pool_of(result)
        first, second = (self.of(player, ladder, pool) for player in result.players)
        after = rated(first, second, result.winner)
        for player, new in zip(result.players, after, strict=True):
            row = self._rows.edit((player, ladder, pool), dict)
            row.update(
                zip(_FIELDS, _figures(new), strict=True),
                rank=-(new.rating * _MOST_GAMES + new.games),
            )
        return [(first, after[0]), (second, after[1])]

    def flush(self) -> None:
        self._rows.flush()


def rating_in(row: Row) -> Rating:
    return Rating(*(row[name] for name in _FIELDS))

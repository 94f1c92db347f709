"""A page of a ladder or a board: rows in the order of `rank` and then `player`, with places."""

from collections.abc import Sequence
from dataclasses import replace

from projections.paging import FORMER, Paging
from projections.projection import Row, Transaction

Select = tuple[str, Sequence[object]]


def ranked_page(
    tx: Transaction,
    table: str,
    where: str,
    values: Sequence[object],
    paging: Paging,
    risen: Select | None = None,
) -> tuple[list[tuple[int, Row]], str | None]:
    """A place is one more than the number who stand higher, so those who tie share one.

    `risen` selects each `player` who has moved since the first page, and the `rise` that would
    take their `rank` back. They stay where they stood then, with the figures that they have now.
    """
    among = f"(SELECT *, player AS id FROM {table} WHERE {where}) AS ranked"
    if risen is None:
        clause, paged = paging.clause([], values)
        rows, cursor = paging.page(tx.run(f"SELECT * FROM {among} {clause}", paged))
    else:
        rows, cursor = _as_they_stood(tx, (among, values), risen, paging)
    if not rows:
        return [], None
    best, worst = min(row["rank"] for row in rows), max(row["rank"] for row in rows)
    count = f"SELECT COUNT(*) AS players FROM {table} WHERE {where} AND rank < ?"
    place, places = 1 + tx.run(count, [*values, best])[0]["players"], {}
    ties = (
        f"SELECT rank, COUNT(*) AS players FROM {table} WHERE {where} AND rank >= ? AND rank < ?"
        " GROUP BY rank ORDER BY rank"
    )
    for tied in tx.run(ties, [*values, best, worst]):
        places[tied["rank"]], place = place, place + tied["players"]
    return [(places.get(row["rank"], place), row) for row in rows], cursor


def _as_they_stood(
    tx: Transaction, among: Select, risen: Select, paging: Paging
) -> tuple[Sequence[Row], str | None]:
    (ranked, values), (rises, since) = among, risen
    unmoved = f"id NOT IN (SELECT player FROM ({rises}) AS risen)"
    clause, paged = paging.clause([unmoved], [*values, *since])
    still = tx.run(f"SELECT * FROM {ranked} {clause}", paged)
    stood = (
        f"SELECT ranked.*, CAST(rank + rise AS BIGINT) AS {FORMER}"
        f" FROM ({rises}) AS risen CROSS JOIN {ranked} WHERE id = risen.player"
    )
    clause, paged = replace(paging, column=FORMER).clause([], [*since, *values])
    return paging.merge(still, tx.run(f"SELECT * FROM ({stood}) AS stood {clause}", paged))


def best_first(sort: str, name: str, cursor: str | None, limit: int) -> Paging:
    """Paging by `rank`, which runs the other way from the figure that users sort by."""
    return Paging.read(sort, cursor, limit, {name: "rank"}, inverted=True)

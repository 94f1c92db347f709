"""A page of a ladder or a board: rows in the order of `rank` and then `player`, with places."""

from collections.abc import Sequence

from projections.paging import Paging
from projections.projection import Row, Transaction


def ranked_page(
    tx: Transaction, table: str, where: str, values: Sequence[object], paging: Paging
) -> tuple[list[tuple[int, Row]], str | None]:
    """A place is one more than the number who stand higher, so those who tie share one."""
    among = f"(SELECT *, player AS id FROM {table} WHERE {where}) AS ranked"
    clause, paged = paging.clause(["1 = 1"], values)
    rows, cursor = paging.page(tx.run(f"SELECT * FROM {among} {clause}", paged))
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


def best_first(sort: str, name: str, cursor: str | None, limit: int) -> Paging:
    """Paging by `rank`, which runs the other way from the figure that users sort by."""
    return Paging.read(sort, cursor, limit, {name: "rank"}, inverted=True)

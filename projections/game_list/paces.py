"""Where in the log each match's moves were played, so that its count at any position is known."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence

from domain.events import MovePlayed
from domain.match.events import MatchCreated
from domain.streams import Logged
from projections.paging import FORMER, Paging
from projections.projection import Projection, Row, Transaction


def table(games: Projection) -> str:
    # Apart from the list's own rows, which it would double in size and so slow every scan.
    return f"""CREATE TABLE {games.table("paces")} (
        match_id TEXT PRIMARY KEY,
        created BIGINT NOT NULL,
        latest BIGINT NOT NULL,
        positions TEXT NOT NULL
    )"""


def index(games: Projection) -> str:
    paces = games.table("paces")
    return f"CREATE INDEX {paces}_latest ON {paces} (latest, created)"


def fold(tx: Transaction, games: Projection, events: Sequence[Logged]) -> None:
    played, new = defaultdict[str, list[int]](list), []
    for logged in events:
        if logged.type == MovePlayed.name:
            played[logged.stream].append(logged.position)
        elif logged.type == MatchCreated.name:
            new.append(logged)
    paces, rows = games.table("paces"), []
    for created in new:
        moves = played.pop(created.stream, [])
        latest = moves[-1] if moves else created.position
        rows.append((created.key, created.position, latest, _spelt(moves)))
    tx.insert(paces, ("match_id", "created", "latest", "positions"), rows)
    tx.run_many(
        f"UPDATE {paces} SET latest = ?, positions = positions || ? WHERE match_id = ?",
        ((moves[-1], _spelt(moves), stream.partition("/")[2]) for stream, moves in played.items()),
    )


def page_by_moves(
    tx: Transaction, games: Projection, paging: Paging, tests: list[str], values: list[object]
) -> tuple[Sequence[Row], str | None]:
    """The matches that there were at the first page, by the moves that each had then."""
    matches, paces, as_of = games.table("matches"), games.table("paces"), paging.as_of or 0
    unmoved = f"(SELECT latest FROM {paces} WHERE match_id = id) <= ?"
    clause, paged = paging.clause([*tests, unmoved], [*values, as_of])
    still = tx.run(f"SELECT * FROM {matches} {clause}", paged)
    # No more than were running or waiting then, however old the cursor.
    moved = tx.run(
        f"SELECT {matches}.*, positions FROM {paces} CROSS JOIN {matches}"
        f" WHERE latest > ? AND created <= ? AND id = match_id AND {' AND '.join(tests)}",
        [as_of, as_of, *values],
    )
    counted = [
        {**row, FORMER: bisect_right(row["positions"].split(), as_of, key=int)} for row in moved
    ]
    return paging.merge(still, counted)


def _spelt(positions: Sequence[int]) -> str:
    return " %d" * len(positions) % tuple(positions)

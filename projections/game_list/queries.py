"""Questions that the game list answers."""

from collections import Counter
from collections.abc import Mapping, Sequence

from projections.database import ReadDatabase
from projections.game_list.filters import Condition, narrower, of_the_tallies, seated
from projections.game_list.fold import GameList
from projections.game_list.items import items_of
from projections.game_list.paces import page_by_moves
from projections.game_list.streaks import run_of_wins
from projections.paging import Paging
from projections.projection import Row, Transaction
from schemas.queries import MatchListQuery
from scoresheet.record.canonical import MAX_INTEGER, Json

SORTS = {"created": "created_at", "started": "started_at", "ended": "ended_at", "moves": "moves"}
FACETS = ("game", "family", "status")

_GROUPS = "game, family, status, rated"


class GameListQueries:
    def __init__(self, database: ReadDatabase, projection: GameList) -> None:
        self._database = database
        self._list = projection
        self._plays_in = seated(projection, "player = ?")

    async def wait_for(self, position: int) -> int:
        return await self._database.wait_for(self._list, position)

    async def page(self, query: MatchListQuery, reader: str) -> Json:
        paging = Paging.read(query.sort, query.cursor, query.limit, SORTS)
        position = await self.wait_for(query.min_position)
        broad, narrow = of_the_tallies(query), list(narrower(self._list, query, reader))
        conditions = [
            self._seen_by(reader),
            *narrow,
            *((f"{c} = ?", [v]) for c, v in broad.items()),
        ]
        if query.status not in (None, "finished"):
            conditions.append(("status <> 'finished'", []))  # Lets the small index serve.
        if query.status is None and paging.column in ("started_at", "ended_at"):
            # A match that has yet to get this time would jump from page to page when it did.
            conditions.append((f"{paging.column} > 0", []))

        def read_page(tx: Transaction) -> tuple[Sequence[Row], str | None]:
            if paging.column == "moves":
                return page_by_moves(tx, self._list, paging.since(position), *_apart(conditions))
            source, (tests, values) = self._list.matches, _apart(conditions)
            if query.player or query.against or query.outcome or query.verdict:
                # The LIMIT makes a planner start from the player's seats. Else it may walk every
                # match in order, in the hope of filling the page early.
                own = f"SELECT * FROM {source} WHERE {' AND '.join(tests)} LIMIT {MAX_INTEGER}"
                source, tests = f"({own}) AS own", []
            clause, values = paging.clause(tests, values)
            return paging.page(tx.run(f"SELECT * FROM {source} {clause}", values))

        (rows, cursor), groups = await self._database.read(
            lambda tx: (read_page(tx), self._groups(tx, narrow, reader))
        )
        return {
            "items": await items_of(self._database, self._list, rows),
            "next": cursor,
            "facets": {name: _facet(name, groups, broad) for name in FACETS},
            "position": position,
        }

    async def unfinished(self, player: str) -> list[str]:
        """The matches, not yet over, in which a player holds or is offered a seat."""
        rows = await self._database.query(
            f"SELECT id FROM {self._list.matches} WHERE ended_at = 0 AND {self._plays_in}"
            " ORDER BY created_at",
            [player],
        )
        return [row["id"] for row in rows]

    async def run_of_wins(self, player: str, match_id: str, position: int) -> int | None:
        return await run_of_wins(self._database, self._list, player, match_id, position)

    async def seated_since(self, position: int) -> Sequence[Row]:
        """The `match_id`, `player` and `position` of each seat taken or offered since."""
        return await self._database.query(
            f"SELECT match_id, player, position FROM {self._list.seats}"
            " WHERE position > ? AND player IS NOT NULL",
            [position],
        )

    def _seen_by(self, reader: str) -> Condition:
        return f"unlisted = 0 AND (listed = 1 OR host = ? OR {self._plays_in})", [reader, reader]

    def _groups(self, tx: Transaction, narrow: Sequence[Condition], reader: str) -> Sequence[Row]:
        """What the narrow filters leave, counted in the groups that the broad ones choose from."""
        matches, public = self._list.matches, []
        if narrow:
            conditions = [self._seen_by(reader), *narrow]
        else:
            public = list(tx.run(f"SELECT * FROM {self._list.tallies}"))
            own = (
                f"id IN (SELECT match_id FROM {self._list.seats} WHERE player = ?"
                f" UNION SELECT id FROM {matches} WHERE listed = 0 AND host = ?)"
            )
            conditions = [("listed + unlisted = 0", []), (own, [reader, reader])]
        tests, values = _apart(conditions)
        count = f"SELECT {_GROUPS}, COUNT(*) AS matches FROM {matches}"
        return [*public, *tx.run(f"{count} WHERE {' AND '.join(tests)} GROUP BY {_GROUPS}", values)]


def _apart(conditions: Sequence[Condition]) -> tuple[list[str], list[object]]:
    return [test for test, _ in conditions], [value for _, values in conditions for value in values]


def _facet(name: str, groups: Sequence[Row], filters: Mapping[str, object]) -> dict[str, int]:
    # A facet ignores its own filter, so that it shows what choosing another value would give.
    others = [(column, value) for column, value in filters.items() if column != name]
    counts = Counter[str]()
    for group in groups:
        if all(group[column] == value for column, value in others):
            counts[group[name]] += group["matches"]
    return dict(sorted(counts.items(), key=lambda item: (-item[1], item[0])))

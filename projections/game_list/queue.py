"""One player's own matches, those that need them first."""

from collections.abc import Mapping, Sequence

from projections.database import ReadDatabase
from projections.game_list.fold import GameList
from projections.game_list.items import items_of
from projections.game_list.ticks import Ticks, unfinished_at
from projections.paging import Paging
from projections.projection import Row, Transaction
from schemas.lobby import QueueGroup, QueuePlace, QueueQuery
from scoresheet.record.canonical import Json

GROUPS: Mapping[QueuePlace, QueueGroup] = {
    "offered_to_me": "pending",
    "my_move": "active",
    "their_move": "active",
    "offered_by_me": "pending",
    "not_started": "pending",
    "hot_seat": "active",
    "kept_run": "active",
    "finished": "finished",
}
"""In the order of the queue."""

_PLACES = list(GROUPS)
_SORTS = {"queue": "urgency", "created": "created_at", "ended": "ended_at"}
_ALL_TIME_MS = 2**44


class Queue:
    def __init__(self, database: ReadDatabase, projection: GameList) -> None:
        self._database = database
        self._list = projection

    async def page(self, query: QueueQuery, player: str) -> Json:
        keyset, ticks = Ticks.split(query.cursor)
        paging = Paging.read(query.sort, keyset, query.limit, _SORTS)
        position = await self._database.wait_for(self._list, query.min_position)
        wanted = (n for n, group in enumerate(GROUPS.values()) if query.group in (None, group))
        in_group = f"place IN ({', '.join(map(str, wanted))})"
        placed, own = self._placed(player)
        # Within a place, whatever has waited longest comes first; of the finished, the latest.
        urgency = (
            f"CASE WHEN ended_at > 0 THEN ended_at ELSE {_ALL_TIME_MS} - touched_at END"
            f" - place * {_ALL_TIME_MS}"
        )
        ranked = f"SELECT * FROM (SELECT *, {urgency} AS urgency FROM {placed}) AS ranked"

        def read(tx: Transaction) -> tuple[Sequence[Row], str | None]:
            # A time of creation never moves, and a cursor with no position goes on from its row.
            if paging.column == "created_at" or (paging.after and paging.as_of is None):
                clause, values = paging.clause([in_group], [])
                return paging.page(tx.run(f"{ranked} {clause}", [*own, *values]))
            held = paging.since(position)
            over = "ended_position BETWEEN 1 AND ?"
            clause, values = held.clause([in_group, over], [held.as_of])
            return ticks.page(
                held,
                settled=tx.run(f"{ranked} {clause}", [*own, *values]),
                moving=tx.run(f"{ranked} WHERE {in_group} AND NOT {over}", [*own, held.as_of]),
                roll=unfinished_at(tx, self._list, player, held.as_of or 0),
            )

        rows, cursor = await self._database.read(read)
        places = dict.fromkeys(_PLACES, 0)
        counts = f"SELECT place, COUNT(*) AS matches FROM {placed} GROUP BY place"
        for row in await self._database.query(counts, own):
            places[_PLACES[row["place"]]] = row["matches"]
        items = await items_of(self._database, self._list, rows)
        for item, row in zip(items, rows, strict=True):
            place = _PLACES[row["place"]]
            item |= {"place": place, "group": GROUPS[place]}
        return {
            "items": items,
            "next": cursor,
            "my_move": places["my_move"],
            "places": places,
            "position": position,
        }

    def _placed(self, player: str) -> tuple[str, list[object]]:
        """The player's matches, each with the number of its place."""
        matches, seats = self._list.matches, self._list.seats
        a_seat = f"EXISTS (SELECT 1 FROM {seats} WHERE match_id = id AND"
        tests: Mapping[QueuePlace, str] = {
            "finished": "ended_at > 0",
            "hot_seat": "one_device = 1",
            "kept_run": f"NOT {a_seat} seat = 1)",
            "offered_to_me": f"{a_seat} player = ? AND taken = 0)",
            "my_move": f"{a_seat} player = ? AND (turn_bits >> seat) & 1 = 1)",
            "their_move": "started_at > 0",
            "offered_by_me": f"host = ? AND {a_seat} kind = 'player' AND taken = 0)",
        }
        cases = " ".join(f"WHEN {test} THEN {_PLACES.index(name)}" for name, test in tests.items())
        sql = (
            f"(SELECT *, CASE {cases} ELSE {_PLACES.index('not_started')} END AS place"
            f" FROM {matches} WHERE id IN (SELECT match_id FROM {seats} WHERE player = ?"
            f" UNION SELECT id FROM {matches} WHERE status = 'waiting' AND host = ?)) AS placed"
        )
        return sql, [player] * sql.count("?")

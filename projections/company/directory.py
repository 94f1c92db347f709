"""The members directory: who there is, by name."""

from collections.abc import Collection, Sequence

from domain.members import BOT_PLAYERS, PlayerJoined, PlayerRenamed, name_key
from domain.profiles import CountrySet, known_country
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.names import NAME_IS_LIKE, NAMING, beginning_with, containing
from projections.paging import Paging
from projections.projection import Projection, Row, Transaction
from schemas.company.profiles import DirectoryQuery, NamesQuery, OnlineQuery

SORTS = {"name": "alphabetical", "joined": "joined_at"}

_AFTER_EVERY_NAME = "g"
# Bots are in no event, and a release may add more, so they join the table in each query.
_BOT_ROW = "SELECT ?, ?, ?, CAST(NULL AS TEXT), CAST(0 AS BIGINT), 1"


class Directory(Projection):
    name = "directory"
    version = 1
    gather_s = 0.1
    wants = (*NAMING, CountrySet.name)

    def __init__(self) -> None:
        self._members = self.table("members")

    def tables(self) -> Sequence[str]:
        members = self._members
        return (
            f"""CREATE TABLE {members} (
                id TEXT PRIMARY KEY,
                name_key TEXT,
                alphabetical TEXT NOT NULL,
                country TEXT,
                joined_at BIGINT NOT NULL,
                bot INTEGER NOT NULL DEFAULT 0
            )""",
            f"CREATE INDEX {members}_alphabetical ON {members} (alphabetical, id)",
            f"CREATE INDEX {members}_joined ON {members} (joined_at, id)",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        for logged in events:
            match logged.type:
                case PlayerJoined.name:
                    keys = _keys(logged.read(PlayerJoined).player_name)
                    tx.run(
                        f"INSERT INTO {self._members} (id, name_key, alphabetical, joined_at)"
                        " VALUES (?, ?, ?, ?)",
                        [logged.key, *keys, logged.event["at"]],
                    )
                case PlayerRenamed.name:
                    tx.run(
                        f"UPDATE {self._members} SET name_key = ?, alphabetical = ? WHERE id = ?",
                        [*_keys(logged.read(PlayerRenamed).player_name), logged.key],
                    )
                case CountrySet.name:
                    tx.run(
                        f"UPDATE {self._members} SET country = ? WHERE id = ?",
                        [logged.read(CountrySet).country, logged.key],
                    )

    async def page(
        self, database: ReadDatabase, query: DirectoryQuery
    ) -> tuple[Sequence[Row], str | None]:
        filters = {
            NAME_IS_LIKE: containing(name_key(query.search or "")),
            "country = ?": None if query.country is None else known_country(query.country),
            "bot = ?": None if query.bot is None else int(query.bot),
        }
        chosen = {condition: value for condition, value in filters.items() if value is not None}
        paging = _paging(query)
        clause = paging.clause(list(chosen), list(chosen.values()))
        return paging.page(await self._with_bots(database, *clause))

    async def beginning(self, database: ReadDatabase, query: NamesQuery) -> Sequence[Row]:
        key = name_key(query.prefix)
        first = _alphabetical(key)
        return await self._with_bots(
            database,
            f"WHERE alphabetical >= ? AND alphabetical < ? AND {NAME_IS_LIKE}"
            " ORDER BY alphabetical, id LIMIT ?",
            [first, first + _AFTER_EVERY_NAME, beginning_with(key), query.limit],
        )

    async def page_among(
        self, database: ReadDatabase, players: Collection[str], query: OnlineQuery
    ) -> tuple[Sequence[Row], str | None]:
        paging = _paging(query)
        clause, values = paging.clause(["{among}"], [])
        select = f"SELECT * FROM {self._members} {clause}"
        return paging.page(await database.query_among(select, "id", list(players), values))

    async def _with_bots(
        self, database: ReadDatabase, clause: str, values: Sequence[object]
    ) -> Sequence[Row]:
        bots = [(bot.id, *_keys(bot.name)) for bot in BOT_PLAYERS.values()]
        everyone = " UNION ALL ".join([f"SELECT * FROM {self._members}", *[_BOT_ROW] * len(bots)])
        return await database.query(
            f"SELECT * FROM ({everyone}) AS everyone {clause}",
            [*(value for bot in bots for value in bot), *values],
        )


def _paging(query: OnlineQuery) -> Paging:
    return Paging.read(query.sort, query.cursor, query.limit, SORTS, textual=["alphabetical"])


def _keys(name: str | None) -> tuple[str | None, str]:
    if name is None:
        return None, _AFTER_EVERY_NAME
    return name_key(name), _alphabetical(name_key(name))


def _alphabetical(key: str) -> str:
    """Hex digits sort alike under any database's collation, and so many of them fit a cursor."""
    return key.encode()[:48].hex()

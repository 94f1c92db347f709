"""Who has written to whom, and how much of it is unread. It never holds a message's text."""

from collections.abc import Sequence

from domain.messages import ConversationRead, MessageDeleted, MessageSent
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.projection import Projection, Row, Transaction
from schemas.company.messages import MessagesQuery

SORTS = {"sent": "position"}


class Conversations(Projection):
    name = "conversations"
    version = 1
    wants = (MessageSent.name, MessageDeleted.name, ConversationRead.name)

    def __init__(self) -> None:
        self._messages = self.table("messages")
        self._sides = self.table("sides")

    def tables(self) -> Sequence[str]:
        messages, sides = self._messages, self._sides
        return (
            f"""CREATE TABLE {messages} (
                id TEXT PRIMARY KEY,
                pair TEXT NOT NULL,
                sender TEXT NOT NULL,
                recipient TEXT NOT NULL,
                at BIGINT NOT NULL,
                position BIGINT NOT NULL,
                deleted INTEGER NOT NULL DEFAULT 0
            )""",
            f"CREATE INDEX {messages}_pair ON {messages} (pair, position, id)",
            f"CREATE INDEX {messages}_inbox ON {messages} (recipient, sender, position)",
            # A conversation as one of its two members has it. `id` is the other.
            f"""CREATE TABLE {sides} (
                owner TEXT NOT NULL,
                id TEXT NOT NULL,
                last TEXT,
                position BIGINT NOT NULL DEFAULT 0,
                read_through BIGINT NOT NULL DEFAULT 0,
                PRIMARY KEY (owner, id)
            )""",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        for logged in events:
            match logged.type:
                case MessageSent.name:
                    self._sent(tx, logged)
                case MessageDeleted.name:
                    tx.run(f"UPDATE {self._messages} SET deleted = 1 WHERE id = ?", [logged.key])
                case ConversationRead.name:
                    read = logged.read(ConversationRead)
                    tx.run(
                        f"INSERT INTO {self._sides} (owner, id, read_through) VALUES (?, ?, ?)"
                        " ON CONFLICT (owner, id)"
                        " DO UPDATE SET read_through = excluded.read_through",
                        [read.player, read.other, read.through],
                    )

    async def of(
        self, database: ReadDatabase, owner: str, query: MessagesQuery
    ) -> tuple[Sequence[Row], str | None]:
        """Each row's `id` is the other member, and `last` is the latest message."""
        paging = Paging.read(query.sort, query.cursor, query.limit, SORTS)
        select = (
            "SELECT id, last, position,"
            f" (SELECT sender FROM {self._messages} AS m WHERE m.id = side.last) AS sender,"
            f" (SELECT at FROM {self._messages} AS m WHERE m.id = side.last) AS at"
            f" FROM {self._sides} AS side"
        )
        return await database.page(paging, select, ["owner = ?", "last IS NOT NULL"], [owner])

    async def unread(self, database: ReadDatabase, owner: str) -> dict[str, int]:
        """By sender."""
        rows = await database.query(
            f"SELECT sender, COUNT(*) AS unread FROM {self._sides} AS side"
            f" JOIN {self._messages} AS m ON recipient = owner AND sender = side.id"
            " AND m.position > read_through WHERE owner = ? AND deleted = 0 GROUP BY sender",
            [owner],
        )
        return {row["sender"]: row["unread"] for row in rows}

    async def between(
        self, database: ReadDatabase, one: str, other: str, query: MessagesQuery
    ) -> tuple[Sequence[Row], str | None]:
        paging = Paging.read(query.sort, query.cursor, query.limit, SORTS)
        select = f"SELECT * FROM {self._messages}"
        return await database.page(paging, select, ["pair = ?"], [_pair(one, other)])

    def _sent(self, tx: Transaction, logged: Logged) -> None:
        sent = logged.read(MessageSent)
        both = (sent.sender, sent.recipient)
        tx.run(
            f"INSERT INTO {self._messages} VALUES (?, ?, ?, ?, ?, ?, 0)",
            [sent.message, _pair(*both), *both, logged.event["at"], logged.position],
        )
        tx.run_many(
            f"INSERT INTO {self._sides} (owner, id, last, position) VALUES (?, ?, ?, ?)"
            " ON CONFLICT (owner, id)"
            " DO UPDATE SET last = excluded.last, position = excluded.position",
            ((*side, sent.message, logged.position) for side in (both, both[::-1])),
        )


def _pair(one: str, other: str) -> str:
    return "/".join(sorted((one, other)))

"""The tree over the hashes of `match_ended` events, in two plain tables beside the log.

The tables are only an index. Every row follows from the log, so writing one twice is harmless,
and empty tables grow back.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from commands.store.event_store import EventStore
from commands.store.placeholders import marks, rows_of_marks
from domain.match.events import MatchEnded
from domain.record.entry import Entry
from domain.refusals import Unavailable
from domain.streams import Logged
from scoresheet.record.merkle import Frontier, joined, peaks

TABLES = (
    "CREATE TABLE IF NOT EXISTS tree_leaves (number BIGINT PRIMARY KEY, match_id TEXT NOT NULL,"
    " version BIGINT NOT NULL, hash TEXT NOT NULL, position BIGINT NOT NULL,"
    " UNIQUE (match_id, version))",
    "CREATE TABLE IF NOT EXISTS tree_nodes (node BIGINT PRIMARY KEY, hash TEXT NOT NULL)",
)

# On SQLite these writes queue with the moves, so each is kept short.
_LEAVES_PER_WRITE = 200
_LEAVES = "SELECT number, match_id, version, hash, position FROM tree_leaves"


class Leaf(NamedTuple):
    number: int
    match_id: str
    version: int
    hash: str
    position: int


class Tree:
    def __init__(self, store: EventStore) -> None:
        self._store = store
        self._searched = (0, 0)
        """A size, and a position up to which the log has no further leaf."""

    async def grow(self) -> int:
        """Take in every match that has ended since, and return the size."""
        last = await self._select("ORDER BY number DESC LIMIT 1")
        size, after = (last[0].number + 1, last[0].position) if last else (0, 0)
        if self._searched[0] == size:
            after = max(after, self._searched[1])
        frontier = Frontier(size, await self.hashes(peaks(range(size))))
        async for batch in self._store.batches(after, [MatchEnded.name], _LEAVES_PER_WRITE):
            await self._add(frontier, batch.events)
            self._searched = frontier.size, batch.through
        return frontier.size

    async def root(self, size: int) -> bytes:
        return (await self.hashes([range(size)]))[0]

    async def hashes(self, runs: Sequence[range]) -> list[bytes]:
        """The hash of each run of leaves, by one query."""
        nodes = [[_node(peak) for peak in peaks(run)] for run in runs]
        found = {}
        if wanted := set(chain.from_iterable(nodes)):
            select = f"SELECT node, hash FROM tree_nodes WHERE node IN {marks(wanted)}"
            rows = await self._store.query(select, *wanted)
            found = {row["node"]: bytes.fromhex(row["hash"]) for row in rows}
        if len(found) < len(wanted):
            raise _growing_back()
        return [joined([found[node] for node in run]) for run in nodes]

    async def leaves(self, run: range) -> list[Leaf]:
        where = "WHERE number >= ? AND number < ? ORDER BY number"
        leaves = await self._select(where, run.start, run.stop)
        if len(leaves) < len(run):
            raise _growing_back()
        return leaves

    async def leaf_of(self, match_id: str) -> Leaf | None:
        return next(iter(await self._select("WHERE match_id = ? ORDER BY version", match_id)), None)

    async def _add(self, frontier: Frontier, endings: Sequence[Logged]) -> None:
        leaves, nodes = [], []
        for logged in endings:
            ending = Entry.from_stored(logged.stored).hash
            leaves.append(Leaf(frontier.size, logged.key, logged.version, ending, logged.position))
            nodes += [(_node(r), top.hex()) for r, top in frontier.append(bytes.fromhex(ending))]
        # Nodes first, so that whatever size a crash leaves behind has all of its own.
        await self._insert("tree_nodes", nodes)
        await self._insert("tree_leaves", leaves)

    async def _insert(self, table: str, rows: Sequence[Sequence[object]]) -> None:
        if rows:
            insert = f"INSERT INTO {table} VALUES {rows_of_marks(rows)} ON CONFLICT DO NOTHING"
            await self._store.execute(insert, *chain.from_iterable(rows))

    async def _select(self, clauses: str, *values: object) -> list[Leaf]:
        rows = await self._store.query(f"{_LEAVES} {clauses}", *values)
        return [Leaf(*(row[name] for name in Leaf._fields)) for row in rows]


def _node(subtree: range) -> int:
    """Numbers the complete subtrees from left to right, each between its two halves."""
    return subtree.start + subtree.stop - 1


def _growing_back() -> Unavailable:
    return Unavailable("tree_away", "The log's tree is being built again. Ask again shortly.")

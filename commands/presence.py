"""Who is online, and at which match, by socket. It is fleeting, so it lives in a plain table.

A lease is held by one gateway, and lasts until that gateway lets it go or its heartbeat stops.
"""

import asyncio
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from commands.matches import Matches
from commands.store.event_store import EventStore
from commands.store.placeholders import marks
from commands.uptime import OUTAGE_MS, Uptime
from commands.wall_clock import Now
from domain.refusals import Conflict
from domain.time_controls import DAY_MS

TABLES = (
    """CREATE TABLE IF NOT EXISTS leases (
        match_id TEXT NOT NULL,
        player TEXT NOT NULL,
        process TEXT NOT NULL,
        released_at BIGINT,
        PRIMARY KEY (match_id, player, process)
    )""",
)

RELOAD_MS = 1000
"""A page that reloads is back within this, and its opponent need not hear of it."""

ANYWHERE = ""
"""Stands for the match in the lease that any open socket holds."""

_LEASE_END = f"""COALESCE(
    released_at,
    (SELECT at + {OUTAGE_MS} FROM heartbeats WHERE heartbeats.process = leases.process),
    0
)"""


class Presence:
    def __init__(self, store: EventStore, matches: Matches, uptime: Uptime, now: Now) -> None:
        self._store = store
        self._matches = matches
        self._uptime = uptime
        self._process = uptime.process
        self._lapses = 0
        self._now = now
        self._sockets = Counter[tuple[str, str]]()
        self._changed: set[tuple[str, str]] = set()
        self._marked_away: set[tuple[str, str]] = set()
        self._writing = asyncio.Lock()
        self.wake = asyncio.Event()
        """Set when there is something for `write_leases` to do."""

    def arrived(self, match: str, player: str) -> None:
        self._sockets[match, player] += 1
        self._change(match, player)

    def departed(self, match: str, player: str) -> None:
        self._sockets[match, player] -= 1
        if not self._sockets[match, player]:
            del self._sockets[match, player]
            self._change(match, player)

    def still_here(self, match: str, player: str) -> None:
        """The match has this player down as away, though they have a socket here."""
        self._marked_away.add((match, player))
        self._change(match, player)

    async def online(self, players: Iterable[str]) -> set[str]:
        """Those of these players who have a socket open on any gateway."""
        asked = list(players)
        if not asked:
            return set()
        here = {player for player in asked if (ANYWHERE, player) in self._sockets}
        return await self._online(f"player IN {marks(asked)}", asked) | here

    async def everyone_online(self) -> set[str]:
        here = {player for match, player in self._sockets if match == ANYWHERE}
        return await self._online("TRUE", ()) | here

    async def write_leases(self) -> None:
        """A gateway's part. What fails stays on the list for the next round."""
        async with self._writing:
            if self._lapses != self._uptime.lapses:  # The timekeeper may have cleared ours away.
                self._lapses = self._uptime.lapses
                self._changed.update(self._sockets)
            while self._changed:
                seat = self._changed.pop()
                try:
                    await self._write_lease(*seat)
                except BaseException:
                    self._changed.add(seat)
                    raise

    async def mark_the_absent(self, served_until: int) -> None:
        """The timekeeper's part: tell each match of the players whose every lease has run out."""
        cutoff = served_until - RELOAD_MS
        absent = await self._store.query(
            "SELECT match_id, player FROM leases GROUP BY match_id, player"
            f" HAVING MAX({_LEASE_END}) <= ?",
            cutoff,
        )
        for row in absent:
            if row["match_id"] != ANYWHERE:
                await self._tell(row["match_id"], row["player"], away=True)
            await self._store.execute(
                f"DELETE FROM leases WHERE match_id = ? AND player = ? AND {_LEASE_END} <= ?",
                *(row["match_id"], row["player"], cutoff),
            )

    async def forget_old_processes(self) -> None:
        await self._store.execute(
            "DELETE FROM heartbeats WHERE at < (SELECT MAX(at) FROM heartbeats) - ?", DAY_MS
        )

    async def _online(self, condition: str, values: Iterable[str]) -> set[str]:
        rows = await self._store.query(
            f"SELECT player FROM leases WHERE match_id = ? AND {condition}"
            f" AND released_at IS NULL AND {_LEASE_END} > ?",
            *(ANYWHERE, *values, self._now()),
        )
        return {row["player"] for row in rows}

    def _change(self, match: str, player: str) -> None:
        self._changed.add((match, player))
        self.wake.set()

    async def _write_lease(self, match: str, player: str) -> None:
        here = (match, player) in self._sockets
        await self._store.execute(
            "INSERT INTO leases VALUES (?, ?, ?, ?) ON CONFLICT (match_id, player, process)"
            " DO UPDATE SET released_at = excluded.released_at",
            *(match, player, self._process, None if here else self._now()),
        )
        if here and (match, player) in self._marked_away:
            await self._tell(match, player, away=False)
        self._marked_away.discard((match, player))

    async def _tell(self, match: str, player: str, *, away: bool) -> None:
        with suppress(Conflict):  # The match is over, or as good as.
            body = {"type": "presence", "player": player, "away": away}
            await self._matches.send_as_server(match, body)

"""Ties a seek to its poster's sockets. That is as fleeting as they are, so it is a plain table."""

from commands.live_matches import LiveMatches
from commands.matches import Matches
from commands.presence import ANYWHERE, Presence
from commands.store.event_store import EventStore
from domain.match.state import Match

TABLES = ("CREATE TABLE IF NOT EXISTS tethers (match_id TEXT PRIMARY KEY, player TEXT NOT NULL)",)


class Tethers:
    def __init__(
        self, store: EventStore, live: LiveMatches, matches: Matches, presence: Presence
    ) -> None:
        self._store = store
        self._live = live
        self._matches = matches
        self._presence = presence

    async def tie(self, match: Match, player: str) -> None:
        """If this is the player's own seek, and they are on a socket."""
        if match.is_seek and match.terms.host == player and await self._presence.online([player]):
            # The lease goes first, or the seek would look deserted for a moment.
            await self._presence.write_leases()
            tie = "INSERT INTO tethers VALUES (?, ?) ON CONFLICT DO NOTHING"
            await self._store.execute(tie, match.id, player)

    async def withdraw_the_deserted(self) -> None:
        """The timekeeper's part, once it has cleared away the leases that have run out."""
        deserted = await self._store.query(
            "SELECT match_id FROM tethers WHERE NOT EXISTS"
            " (SELECT 1 FROM leases WHERE leases.match_id = ? AND leases.player = tethers.player)",
            ANYWHERE,
        )
        for row in deserted:
            await self._matches.send_as_server(row["match_id"], {"type": "withdraw"})
            await self._untie(row["match_id"])

    async def forget_the_taken(self) -> None:
        for row in await self._store.query("SELECT match_id FROM tethers"):
            if not (await self._live.match(row["match_id"])).is_seek:
                await self._untie(row["match_id"])

    async def _untie(self, match: str) -> None:
        await self._store.execute("DELETE FROM tethers WHERE match_id = ?", match)

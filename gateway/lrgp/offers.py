"""An ordinary offer to a player on the mesh, given the terms that a challenge can carry.

Nobody in a browser should have to know what those are, or how their opponent is connected. The
host has to ask for this, since it changes their terms on the strength of what the guest has done.
"""

from contextlib import suppress

from cachetools import TTLCache

from commands.matches import Matches
from commands.orders import Receipt
from commands.store.event_store import EventStore
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from domain.forms import read_form
from domain.match.commands import NewMatch, PlayerSeat
from domain.members import Player
from domain.refusals import Refused
from domain.time_controls import DAY_MS, HOUR_MS
from gateway.lrgp import terms
from scoresheet.record.canonical import Json

ON_THE_MESH_FOR_MS = 30 * DAY_MS

TABLES = ("CREATE TABLE IF NOT EXISTS mesh_players (player TEXT PRIMARY KEY, at BIGINT NOT NULL)",)


class Offers:
    def __init__(self, store: EventStore, matches: Matches, catalogue: Catalogue, now: Now) -> None:
        self._store = store
        self._matches = matches
        self._catalogue = catalogue
        self._now = now
        self._noted = TTLCache[str, bool](10_000, HOUR_MS, now)

    async def note(self, player: str) -> None:
        """This player has just used the protocol. That is fleeting, and so not in the log."""
        if player not in self._noted:
            await self._store.execute(
                "INSERT INTO mesh_players VALUES (?, ?)"
                " ON CONFLICT (player) DO UPDATE SET at = excluded.at",
                *(player, self._now()),
            )
            self._noted[player] = True

    async def create(self, host: Player, body: Json, idempotency_key: str | None) -> Receipt:
        """Any match. All but an offer that can be fitted are created just as they were asked."""
        if fitted := await self._fitted(body):
            try:
                return await self._matches.create(host, fitted, idempotency_key)
            except Refused as refusal:
                # The first request may have come before its guest took to the mesh.
                if refusal.code != "id_reused":
                    raise
        return await self._matches.create(host, body, idempotency_key)

    async def _fitted(self, body: Json) -> Json | None:
        with suppress(Refused):  # Creating it will say what is wrong.
            if "conventions" not in body and (asked := read_form(NewMatch, body)).seats:
                guests = [seat.player for seat in asked.seats if isinstance(seat, PlayerSeat)]
                changes = self._changes(asked) if guests else None
                if changes and await self._is_on_the_mesh(guests[0]):
                    return body | changes
        return None

    def _changes(self, asked: NewMatch) -> Json | None:
        """None if a challenge would have to overrule something that the host has chosen."""
        app, seats = terms.app_playing(asked.game), asked.seats or []
        if app is None or len(seats) != 2 or "me" not in seats:
            return None
        if asked.clock not in (None, "none") or not asked.resigning:
            return None
        settings = app.settings | asked.settings
        if not terms.has_the_board_of(app, self._catalogue, settings):
            return None
        changes = {"settings": settings, **terms.conventions_of(app)}
        if app.challenger_starts and asked.shuffle:
            guest = next(seat for seat in seats if isinstance(seat, PlayerSeat))
            return changes | {"seats": ["me", guest.model_dump()], "shuffle": False}
        return None if app.challenger_starts and seats[0] != "me" else changes

    async def _is_on_the_mesh(self, player: str) -> bool:
        select = "SELECT 1 FROM mesh_players WHERE player = ? AND at >= ?"
        return bool(await self._store.query(select, player, self._now() - ON_THE_MESH_FOR_MS))

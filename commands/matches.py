"""Carries out commands: decide, commit, and only then tell."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from time import perf_counter
from typing import TypeVar
from uuid import uuid4

from commands.admission import Admission
from commands.bus import LOBBY_SUBJECT, Bus, match_subject, player_subject
from commands.histogram import SECONDS, Histogram
from commands.live_match import LiveMatch, Update
from commands.live_matches import LiveMatches
from commands.once import Once
from commands.orders import Order, Receipt, derived_id
from commands.players import Players
from commands.respites import Respites
from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from commands.transaction import Transaction
from commands.uptime import Uptime
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from domain.match.events import MatchCreated, MatchEnded, SeatTaken, TermsChanged
from domain.match.lapses import next_lapse
from domain.members import Player
from domain.record.sheet import Draft
from domain.refusals import OutOfTime, Refused, Stale, Unavailable
from scoresheet.record.canonical import Json
from scoresheet.record.signatures import Signer

T = TypeVar("T")

MAX_PUBLISHED_BYTES = 512 * 1024
"""NATS takes 1 MiB by default. A larger hint goes without its entries."""

_SEATING = frozenset({MatchCreated.name, SeatTaken.name})
_FELT_IN_THE_LOBBY = _SEATING | {TermsChanged.name, MatchEnded.name}


class Matches:
    def __init__(
        self,
        *,
        store: EventStore,
        bus: Bus,
        streams: Streams,
        catalogue: Catalogue,
        live: LiveMatches,
        players: Players,
        uptime: Uptime,
        signer: Signer,
        now: Now,
    ) -> None:
        self._store = store
        self._bus = bus
        self._streams = streams
        self._catalogue = catalogue
        self._live = live
        self._players = players
        self._signer = signer
        self._now = now
        self.respites = Respites(streams, uptime)
        self.command_seconds = Histogram(SECONDS)

    async def create(self, host: Player, body: Json, idempotency_key: str | None = None) -> Receipt:
        # The same key leads to the same stream, which is then its own record of the first request.
        match_id = str(uuid4()) if idempotency_key is None else derived_id(host.id, idempotency_key)
        once = Once(host.id, idempotency_key, ["match", body])
        order = replace(Order.to_create(self._catalogue, host, body), once=once)
        return await self._carry_out(match_id, order)

    async def send(self, match_id: str, player: Player, body: Json) -> Receipt:
        """Carry out a player's command."""
        order = Order.from_player(self._catalogue, player, body)
        try:
            return await self._carry_out(match_id, order)
        except OutOfTime:
            live = self._live.get(match_id)
            await self._end_overdue_runs(live)
            match = live.sheet.match
            if next_lapse(match) is None or not match.rules.customs.keeps_own_time:
                raise
        # The time that ran out was one racer's, which must not hold up the other.
        return await self._carry_out(match_id, order)

    async def as_it_stands(self, match_id: str) -> Update:
        """A match with every acknowledged command, and with no run going that is out of time."""
        live = await self._live.current(match_id)
        await self._end_overdue_runs(live)
        return live.now()

    async def send_as_server(self, match_id: str, body: Json) -> Receipt:
        return await self._carry_out(match_id, Order(None, body, {}))

    async def commit(self, decide: Callable[[Transaction], Awaitable[T]]) -> tuple[T, int]:
        """Like `Streams.commit`, for changes that include matches. With none, the position is 0."""
        while True:
            changes = Changes(self._now())
            admission = Admission(self._store, self._streams, self._players, changes)
            tx = Transaction(changes, admission, self._live, self.respites, self._signer)
            try:
                result = await decide(tx)
            except Refused as refusal:
                # A refusal writes nothing, so no conflict would show that it rests on an old board.
                if isinstance(refusal, Unavailable) or not await tx.was_behind():
                    raise
                continue
            if not tx.sealed().stored:
                if not await tx.was_behind():
                    return result, 0
            elif position := await self._streams.append(changes):
                tx.committed(position, self._publish)
                return result, position
            else:
                await tx.was_behind()

    async def commit_once(
        self, once: Once, decide: Callable[[Transaction], Awaitable[Receipt]]
    ) -> Receipt:
        """For a request that leads to one match, which is also what a repeat of it gets."""

        async def unless_done(tx: Transaction) -> Receipt:
            if earlier := await once.earlier(self._streams):
                return Receipt.unchanged(await self._live.current(earlier[0]), repeat=True)
            receipt = await decide(tx)
            once.note(tx.changes, receipt.update.match.id)
            return receipt

        return _placed(*await self.commit(unless_done))

    async def _carry_out(self, match_id: str, order: Order) -> Receipt:
        live, began = self._live.get(match_id), perf_counter()
        try:
            async with live.turnstile:
                return _placed(*await self.commit(lambda tx: tx.carry_out(match_id, order)))
        finally:
            self.command_seconds.observe(perf_counter() - began)

    async def _end_overdue_runs(self, live: LiveMatch) -> None:
        """A run is over at zero for whoever next looks, however far the timekeeper lags."""
        while (match := live.sheet.match).rules.customs.keeps_own_time:
            if (lapse := next_lapse(match)) is None or lapse.at > self._now():
                return
            with suppress(Stale):
                await self.send_as_server(match.id, {"type": "timeout", "expect": match.version})
            if live.sheet.version == match.version:
                return

    def _publish(self, draft: Draft) -> None:
        match = draft.match
        entries = b",".join(entry.public for entry in draft.entries)
        self._bus.publish(
            match_subject(match.id),
            b'{"match":"%b","version":%d,"entries":[%b]}'
            % (match.id.encode(), match.version, entries * (len(entries) <= MAX_PUBLISHED_BYTES)),
        )
        first = draft.entries[0].event["type"]
        if first in _SEATING:
            for player in {seat.player or seat.kept_for for seat in match.seats}:
                if player:
                    self._bus.publish(player_subject(player), match.id.encode())
        if first in _FELT_IN_THE_LOBBY:
            self._bus.publish(LOBBY_SUBJECT, b"")


def _placed(receipt: Receipt, position: int) -> Receipt:
    return (
        Receipt(receipt.version, position, receipt.update, receipt.repeat) if position else receipt
    )

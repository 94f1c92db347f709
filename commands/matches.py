"""Carries out commands: decide, commit, and only then tell."""

import secrets
from dataclasses import dataclass
from hashlib import sha256
from uuid import UUID, uuid4

from eventsourcing.persistence import StoredEvent

from commands.bus import Bus, match_subject, player_subject
from commands.live_match import LiveMatch, Update
from commands.live_matches import LiveMatches
from commands.players import Players
from commands.store.event_store import EventStore, VersionTakenError
from commands.uptime import Uptime
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from domain.forms import read_form
from domain.match.commands import Circumstances, Join, NewMatch, PlayerSeat
from domain.match.events import MatchCreated, SeatTaken
from domain.match.lapses import minds_outages
from domain.match.links import linked_seat
from domain.members import Player
from domain.record.layout import Submission, read_submission
from domain.record.sheet import CREATE, Draft
from domain.refusals import Refused, Unreadable
from scoresheet.record.canonical import Json, NotRecordableError, canonical, check_recordable
from scoresheet.record.signatures import Signer


@dataclass(frozen=True, slots=True)
class Receipt:
    version: int
    position: int
    update: Update
    """The command's own entries, with the match as it stands now."""
    repeat: bool = False


@dataclass(frozen=True, slots=True)
class _Order:
    """A command on its way in."""

    by: Player | None
    body: Json
    """As it will be recorded."""
    given: Json
    sig: str | None = None
    link: str | None = None


class Matches:
    def __init__(
        self,
        *,
        store: EventStore,
        bus: Bus,
        catalogue: Catalogue,
        live: LiveMatches,
        players: Players,
        uptime: Uptime,
        signer: Signer,
        now: Now,
    ) -> None:
        self._store = store
        self._bus = bus
        self._catalogue = catalogue
        self._live = live
        self._players = players
        self._uptime = uptime
        self._signer = signer
        self._now = now

    async def create(self, host: Player, body: Json, idempotency_key: str | None = None) -> Receipt:
        asked = read_form(NewMatch, body)
        self._catalogue.game(asked.game).settle(asked.settings)
        _check_recordable(body)
        for seat in asked.seats or ():
            if isinstance(seat, PlayerSeat):
                await self._check_can_be_offered(seat.player)
        match_id = str(uuid4()) if idempotency_key is None else _id_for(host, idempotency_key)
        given = _newcomer(host) | {"seed": secrets.token_hex(32)}
        return await self._carry_out(match_id, _Order(host, body | {"type": CREATE}, given))

    async def send(self, match_id: str, player: Player, body: Json) -> Receipt:
        """Carry out a player's command."""
        command = self._catalogue.read_command(body)
        recorded = {name: value for name, value in body.items() if name != "sig"}
        _check_recordable(recorded)
        if isinstance(command, Join):
            recorded.pop("link", None)
            order = _Order(player, recorded, _newcomer(player), command.sig, command.link)
        else:
            order = _Order(player, recorded, {}, command.sig)
        return await self._carry_out(match_id, order)

    async def send_as_server(self, match_id: str, body: Json) -> Receipt:
        return await self._carry_out(match_id, _Order(None, body, {}))

    async def _carry_out(self, match_id: str, order: _Order) -> Receipt:
        live = self._live.get(match_id)
        async with live.turnstile:
            if not live.sheet.version and order.body["type"] != CREATE:
                await live.catch_up()
            try:
                while (receipt := await self._attempt(live, order)) is None:
                    pass
            finally:
                self._live.keep(live)
            return receipt

    async def _attempt(self, live: LiveMatch, order: _Order) -> Receipt | None:
        """None means that the cached match was behind, and has now been caught up."""
        sheet = live.sheet
        timed = sheet.version and minds_outages(sheet.match)
        outages = await self._uptime.outages_since(sheet.match.at) if timed else []
        if first_version := _earlier(live, order):
            return await self._repeat(live, order, first_version)
        try:
            draft = sheet.draft(self._submission(live, order, outages), self._signer, _salt)
        except Refused:
            # A refusal writes nothing, so no conflict would show that it rests on an old board.
            if await live.catch_up():
                return None
            raise
        if not draft.entries:
            return (
                None if await live.catch_up() else Receipt(sheet.version, live.position, live.now())
            )
        stored = [
            StoredEvent(live.stream, e.version, e.event["type"], e.stored()) for e in draft.entries
        ]
        try:
            position = await self._store.append(stored)
        except VersionTakenError:
            await live.catch_up()
            # An append that had to be retried can collide with its own first attempt.
            if not sheet.holds(draft.entries[-1]):
                return None
            _, position = await live.command_at(draft.entries[0].version)
        live.committed(draft, position)
        self._publish(draft)
        update = Update(draft.entries, draft.match, draft.entries[-1].hash)
        return Receipt(draft.match.version, position, update)

    def _submission(
        self, live: LiveMatch, order: _Order, outages: list[tuple[int, int]]
    ) -> Submission:
        given, at = dict(order.given), self._now()
        if live.sheet.version:
            at = max(at, live.sheet.match.at)
        if outages:
            given["outages"] = outages
        if order.link is not None:
            given["link_seat"] = linked_seat(live.sheet.match, order.link)
        circumstances = Circumstances(order.by.id if order.by else None, at, given)
        return Submission(order.body, circumstances, order.sig)

    async def _repeat(self, live: LiveMatch, order: _Order, first_version: int) -> Receipt:
        entries, position = await live.command_at(first_version)
        first = read_submission(entries[0])
        if first is None or canonical(first.body) != canonical(order.body):
            label = "Idempotency-Key" if order.body["type"] == CREATE else "id"
            raise Refused(
                "id_reused", f"You have sent another body under this {label}. Use a new one."
            )
        await live.catch_up()
        return Receipt(entries[-1].version, position, live.now(entries), repeat=True)

    def _publish(self, draft: Draft) -> None:
        match = draft.match
        entries = b",".join(entry.public for entry in draft.entries)
        self._bus.publish(
            match_subject(match.id),
            b'{"match":"%b","version":%d,"entries":[%b]}'
            % (match.id.encode(), match.version, entries),
        )
        if draft.entries[0].event["type"] in (MatchCreated.name, SeatTaken.name):
            for player in {seat.player or seat.kept_for for seat in match.seats}:
                if player:
                    self._bus.publish(player_subject(player), match.id.encode())

    async def _check_can_be_offered(self, player_id: str) -> None:
        player = await self._players.find(player_id)
        if player is None:
            raise Refused("unknown_player", f"There is no player {player_id} to offer a seat to.")
        if player.bot:
            raise Refused("player_is_bot", f'Seat that player as {{"bot": "{player.bot}"}}.')


def _earlier(live: LiveMatch, order: _Order) -> int | None:
    """Where this command begins in the stream, if it has been carried out before."""
    if order.body["type"] == CREATE:
        return 1 if live.sheet.version else None
    return live.sheet.first_version_of(order.by.id if order.by else None, order.body.get("id", ""))


def _id_for(host: Player, idempotency_key: str) -> str:
    """The same key leads to the same stream, which is then its own record of the first request."""
    digest = sha256(f"{host.id}/{idempotency_key}".encode()).digest()
    return str(UUID(bytes=digest[:16], version=4))


def _newcomer(player: Player) -> Json:
    return {"key": player.public_key, "guest": player.name is None}


def _salt() -> str:
    return secrets.token_hex(16)


def _check_recordable(body: Json) -> None:
    try:
        check_recordable(body)
    except NotRecordableError as error:
        raise Unreadable("invalid_field", f"This cannot be recorded: {error}.") from None

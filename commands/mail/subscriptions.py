"""Who wants which mail: members' addresses, and the links that confirm them and stop mail."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass

from commands.company.profiles import Profiles
from commands.mail.links import Links
from commands.mail.queue import Letter, MailQueue
from commands.store.event_store import EventStore
from commands.streams import Streams
from commands.wall_clock import Now
from domain.addresses import clean_address
from domain.members import Player
from domain.profiles import NOTICES, PROFILE, Notice, choose_notices
from domain.refusals import Conflict, NotFound
from domain.time_controls import DAY_MS

CONFIRMATION = "confirmation"
CONFIRM_WITHIN_DAYS = 7

TABLES = (
    """CREATE TABLE IF NOT EXISTS mail_addresses (
        player TEXT PRIMARY KEY,
        address TEXT NOT NULL,
        nonce TEXT NOT NULL,
        asked_at BIGINT NOT NULL,
        confirmed INTEGER NOT NULL
    )""",
    # Whoever is mailed without being a member has no preferences, so their wish is kept here.
    """CREATE TABLE IF NOT EXISTS mail_stops (
        alias TEXT NOT NULL,
        kind TEXT NOT NULL,
        PRIMARY KEY (alias, kind)
    )""",
)


@dataclass(frozen=True, slots=True)
class Mailbox:
    address: str
    nonce: str
    """New with each request, so that a link confirms only the address that it was sent to."""
    asked_at: int
    confirmed: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Subscriptions:
    store: EventStore
    streams: Streams
    profiles: Profiles
    queue: MailQueue
    links: Links
    now: Now

    # A member's own

    async def mailbox(self, player: str) -> Mailbox | None:
        rows = await self.store.query(
            "SELECT address, nonce, asked_at, confirmed FROM mail_addresses WHERE player = ?",
            player,
        )
        return Mailbox(**rows[0]) if rows else None

    async def set_address(self, player: Player, text: str | None) -> None:
        """Giving an unconfirmed address again sends a new link."""
        address = None if text is None else clean_address(text)
        if address and not self.queue.configured:
            raise Conflict("no_mail", "This site sends no mail, so it keeps no addresses.")
        held = await self.mailbox(player.id)
        if held and held.confirmed and held.address == address:
            return
        if held:
            await self.queue.remove_all(player.id, held.address)
        if address is None:
            await self.store.execute("DELETE FROM mail_addresses WHERE player = ?", player.id)
        else:
            await self._ask_to_confirm(player, address)

    async def choose(self, player: str, notices: Iterable[Notice]) -> int:
        return await self.profiles.amend(player, lambda p, _: choose_notices(p, player, notices))

    # By link

    async def confirmable(self, token: str) -> tuple[str, Mailbox]:
        nonce, player = self.links.read("confirm", token)
        held = await self.mailbox(player)
        oldest = self.now() - CONFIRM_WITHIN_DAYS * DAY_MS
        if held is None or held.nonce != nonce or not (held.confirmed or held.asked_at > oldest):
            detail = "This link is out of date. Give your address again, and a new one is sent."
            raise NotFound("bad_link", detail)
        return player, held

    async def confirm(self, token: str) -> None:
        player, held = await self.confirmable(token)
        await self.store.execute(
            "UPDATE mail_addresses SET confirmed = 1 WHERE player = ? AND nonce = ?",
            *(player, held.nonce),
        )

    async def is_stopped(self, kind: str, whose: str) -> bool:
        if kind in NOTICES:
            return kind not in (await self.streams.load(PROFILE, whose)).state.notices
        stops = "SELECT 1 FROM mail_stops WHERE alias = ? AND kind = ?"
        return bool(await self.store.query(stops, whose, kind))

    async def stop(self, kind: str, whose: str) -> None:
        if kind in NOTICES:
            await self.profiles.amend(
                whose, lambda p, _: choose_notices(p, whose, (n for n in p.notices if n != kind))
            )
        else:
            await self.store.execute(
                "INSERT INTO mail_stops VALUES (?, ?) ON CONFLICT DO NOTHING", whose, kind
            )

    async def resume(self, kind: str, alias: str) -> None:
        """For mail that is not a member's notice. Those are asked for again in the preferences."""
        await self.store.execute("DELETE FROM mail_stops WHERE alias = ? AND kind = ?", alias, kind)

    # For the worker

    async def subscribers(self) -> set[str]:
        """Every member with a confirmed address."""
        rows = await self.store.query("SELECT player FROM mail_addresses WHERE confirmed = 1")
        return {row["player"] for row in rows}

    async def address_for(self, player: str, notice: Notice) -> str | None:
        """Where this notice goes, if the member wants it."""
        if await self.is_stopped(notice, player):
            return None
        held = await self.mailbox(player)
        return held.address if held and held.confirmed else None

    async def wants(self, letter: Letter) -> bool:
        if letter.member and letter.kind in NOTICES:
            return await self.address_for(letter.member, letter.kind) == letter.address
        return not await self.is_stopped(letter.kind, self.links.alias(letter.address))

    def stop_link(self, letter: Letter) -> str | None:
        if letter.kind == CONFIRMATION:
            return None  # Nothing follows one that is not answered.
        member = letter.member if letter.kind in NOTICES else None
        return self.links.to("stop", letter.kind, member or self.links.alias(letter.address))

    async def _ask_to_confirm(self, player: Player, address: str) -> None:
        nonce = secrets.token_hex(12)
        await self.store.execute(
            "INSERT INTO mail_addresses VALUES (?, ?, ?, ?, 0) ON CONFLICT (player) DO UPDATE"
            " SET address = excluded.address, nonce = excluded.nonce,"
            " asked_at = excluded.asked_at, confirmed = 0",
            *(player.id, address, nonce, self.now()),
        )
        text = (
            f"{player.name or 'A guest'} would like mail from {self.links.site} sent to this"
            f" address. If that is you, confirm it within {CONFIRM_WITHIN_DAYS} days:\n\n"
            f"{self.links.to('confirm', nonce, player.id)}\n\n"
            "If it is not, do nothing, and no notices will be sent.\n"
        )
        subject = "Confirm your address for Scoresheet"
        await self.queue.put(f"{CONFIRMATION}/{nonce}", address, subject, text, member=player.id)

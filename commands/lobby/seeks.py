"""Posting a seek, which pairs at once with one that waits on equal terms."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from uuid import uuid4
from weakref import WeakValueDictionary

from commands.admission import everyone_in
from commands.matches import Matches
from commands.once import Once
from commands.orders import Order, Receipt
from commands.streams import Streams
from commands.transaction import Transaction
from domain.catalogue import Catalogue
from domain.forms import read_form
from domain.lobby.rosters import BOOK, SEEKING, BookNoted, SeekingNoted
from domain.lobby.seeks import MAX_SEEKS, SEEK, NewSeek, is_waiting_on, terms_key
from domain.match.state import Match
from domain.members import Player
from domain.record.sheet import Sheet
from domain.refusals import Conflict, Forbidden, Refused
from domain.rulings import RULING
from domain.ties import TIES
from scoresheet.record.canonical import Json

Leads = Callable[[Match], Awaitable[Sequence[str]]]
"""Where else to look for an open seat on a match's terms. Each match's own stream decides."""


class Seeks:
    def __init__(self, matches: Matches, streams: Streams, catalogue: Catalogue) -> None:
        self._matches = matches
        self._streams = streams
        self._catalogue = catalogue
        # The book's stream keeps pairing right. These only spare equal seeks from colliding.
        self._turnstiles = WeakValueDictionary[str, asyncio.Lock]()

    async def post(self, seeker: Player, body: Json, key: str | None, leads: Leads) -> Receipt:
        asked = read_form(NewSeek, body)
        terms = body | {"shuffle": asked.shuffle}
        terms.pop("table_size", None)
        # Whoever seeks company at a solo game wants a race.
        is_race = self._catalogue.game(asked.game).seat_counts[:2] == (1, 2)
        if size := asked.table_size or 2 * is_race:
            terms["seats"] = ["me", *["open"] * (size - 1)]
        create = Order.to_create(self._catalogue, seeker, terms, origin=SEEK)
        sheet = Sheet(self._catalogue, str(uuid4()))
        wanted = sheet.foreseen(create.submission(sheet, 0))
        if len(wanted.seats) == 1:
            detail = f"{wanted.rules.name} is played alone. Start it with POST /v1/matches."
            raise Refused("wrong_seat_count", detail)
        decide = partial(self._pair_or_post, seeker, create, wanted, await leads(wanted))
        async with self._turnstiles.setdefault(terms_key(wanted), asyncio.Lock()):
            return await self._matches.commit_once(Once(seeker.id, key, ["seek", body]), decide)

    async def _pair_or_post(
        self, seeker: Player, create: Order, wanted: Match, leads: Sequence[str], tx: Transaction
    ) -> Receipt:
        key = terms_key(wanted)
        book = await self._streams.load(BOOK, key)
        found = await asyncio.gather(*map(tx.look_at, dict.fromkeys([*leads, *book.state])))
        waiting = [match for match in found if match and is_waiting_on(match, key)]
        ignores = (await self._streams.load(TIES, seeker.id)).state.ignores
        for match in sorted(waiting, key=lambda match: match.terms.created_at):
            welcome = everyone_in(match).isdisjoint([seeker.id, *ignores])
            welcome = welcome and not (await self._streams.load(RULING, match.id)).state.unlisted
            if welcome and (receipt := await self._join(seeker, create, match, tx)):
                return receipt
        await self._count_in(seeker, wanted.id, tx)
        still = (match.id for match in waiting if match.id in book.state)
        tx.changes.add(book, BookNoted(matches=(*still, wanted.id)))
        return await tx.carry_out(wanted.id, create)

    async def _join(
        self, seeker: Player, create: Order, match: Match, tx: Transaction
    ) -> Receipt | None:
        custody = create.body.get("custody", "server")
        join = {"type": "join", "custody": custody, "expect": match.version}
        try:
            return await tx.carry_out(match.id, Order.from_player(self._catalogue, seeker, join))
        except (Conflict, Forbidden):
            # Taken meanwhile, or not for this seeker. If the seeker has no room, posting says so.
            return None

    async def _count_in(self, seeker: Player, match_id: str, tx: Transaction) -> None:
        stream = await self._streams.load(SEEKING, seeker.id)
        seeks = stream.state
        if len(seeks) >= MAX_SEEKS:
            found = await asyncio.gather(*map(tx.look_at, seeks))
            seeks = tuple(match.id for match in found if match and match.is_seek)
        if len(seeks) >= MAX_SEEKS:
            raise Conflict("too_many_seeks", f"You have {MAX_SEEKS} seeks waiting. Cancel one.")
        tx.changes.add(stream, SeekingNoted(matches=(*seeks, match_id)))

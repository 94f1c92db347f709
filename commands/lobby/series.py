"""Offering a series, and answering it as a whole."""

import asyncio
from dataclasses import dataclass
from uuid import uuid4

from commands.live_match import Update
from commands.live_matches import LiveMatches
from commands.matches import Matches
from commands.once import Once
from commands.orders import Order
from commands.streams import Streams
from commands.transaction import Transaction
from domain.catalogue import Catalogue
from domain.forms import read_form
from domain.lobby.sequels import Sitting
from domain.lobby.series import SERIES, NewSeries, SeriesOffered, due_to_start, seats_in
from domain.members import Player
from domain.refusals import Conflict, Forbidden, NotFound, Stale, quoted
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class SeriesNow:
    id: str
    offer: SeriesOffered
    matches: list[Update]
    position: int


class Series:
    def __init__(
        self, matches: Matches, live: LiveMatches, streams: Streams, catalogue: Catalogue
    ) -> None:
        self._matches = matches
        self._live = live
        self._streams = streams
        self._catalogue = catalogue

    async def get(self, series_id: str) -> SeriesNow:
        offer = (await self._streams.load(SERIES, series_id)).state
        if offer is None:
            raise NotFound("unknown_series", f"There is no series {quoted(series_id)}.")
        lives = await asyncio.gather(*map(self._live.current, offer.matches))
        position = max(live.position for live in lives)
        return SeriesNow(series_id, offer, [live.now() for live in lives], position)

    async def offer(self, host: Player, body: Json, key: str | None) -> SeriesNow:
        asked = read_form(NewSeries, body)
        terms = {name: value for name, value in body.items() if name not in ("opponent", "count")}
        series_id, once = str(uuid4()), Once(host.id, key, ["series", body])
        orders = {
            str(uuid4()): Order.to_create(
                self._catalogue,
                host,
                terms | {"seats": seats_in(number, asked.opponent)},
                origin={"kind": "series", "series": series_id, "number": number, "of": asked.count},
            )
            for number in range(1, asked.count + 1)
        }

        async def decide(tx: Transaction) -> str:
            if earlier := await once.earlier(self._streams):
                return earlier[0]
            await tx.admission.check_room(host.id, asked.count)
            for match_id, order in orders.items():
                await tx.carry_out(match_id, order)
            offer = SeriesOffered(host=host.id, opponent=asked.opponent, matches=tuple(orders))
            tx.changes.add(await self._streams.load(SERIES, series_id), offer)
            once.note(tx.changes, series_id)
            return series_id

        return await self.get((await self._matches.commit(decide))[0])

    async def accept(self, series_id: str, player: Player, body: Json) -> SeriesNow:
        # What is accepted is the series as it was offered, so any change makes this stale.
        join = {"type": "join", "custody": read_form(Sitting, body).custody, "expect": 1}
        order = Order.from_player(self._catalogue, player, join)

        async def decide(tx: Transaction) -> None:
            series = await self.get(series_id)
            if player.id != series.offer.opponent:
                raise Forbidden("no_offer", "This series is not on offer to you.")
            matches = [update.match for update in series.matches]
            if all(match.outcome for match in matches):
                raise Conflict("series_over", "No match of this series is left to play.")
            if starting := due_to_start(matches):
                waiting = sum(match.status == "waiting" for match in matches)
                await tx.admission.check_room(player.id, waiting)
                await tx.admission.check_room(series.offer.host, waiting, own=False)
            for match in starting:
                try:
                    await tx.carry_out(match.id, order)
                except Stale:
                    detail = f"Match {match.id} is on other terms now. Answer it by itself first."
                    raise Conflict("terms_changed", detail, match=match.id) from None

        await self._matches.commit(decide)
        return await self.get(series_id)

    async def decline(self, series_id: str, player: Player) -> SeriesNow:
        """Call off every match that has not started. For the host, that withdraws them."""

        async def decide(tx: Transaction) -> None:
            series = await self.get(series_id)
            if player.id not in (series.offer.host, series.offer.opponent):
                raise Forbidden("no_offer", "This series is not on offer to you.")
            body = {"type": "cancel" if player.id == series.offer.host else "decline"}
            for update in series.matches:
                if update.match.status == "waiting":
                    order = Order.from_player(self._catalogue, player, body)
                    await tx.carry_out(update.match.id, order)

        await self._matches.commit(decide)
        return await self.get(series_id)

"""One fixture, played through the same handlers as any match."""

from collections.abc import AsyncIterator, Mapping
from random import Random

from domain.bots import Bot
from domain.match.lapses import next_lapse
from domain.match.legal import legal_for
from domain.match.state import Match
from domain.members import BOT_PLAYERS, Player
from domain.time_controls import SECOND_MS
from gateway.services import Services
from scoresheet.demo.choices import choose
from scoresheet.demo.fixtures import Fixture, Member
from scoresheet.record.canonical import Json

_USUAL_MS = {"roll": 1200, "move": 3500}
_DECISION_MS = 6000
_BOT_PACE, _POSTAL_PACE = 0.15, 200


class Sitting:
    _match: Match

    def __init__(
        self, services: Services, fixture: Fixture, players: Mapping[Member, Player], until: int
    ) -> None:
        self._services = services
        self._fixture = fixture
        self._until = until
        self._chance = Random(fixture.seed)
        self._players = [
            BOT_PLAYERS[side.player] if isinstance(side, Bot) else players[side]
            for side in fixture.sides
        ]

    async def play(self) -> AsyncIterator[int]:
        """It yields each wait, and expects that much time to have passed when it is resumed."""
        fixture = self._fixture
        host, *guests = (n for n, player in enumerate(self._players) if not player.bot)
        seats = [
            "me" if seat == host else {"bot": player.bot} if player.bot else "open"
            for seat, player in enumerate(self._players)
        ]
        made = await self._services.matches.create(
            self._players[host], fixture.terms | {"seats": seats}
        )
        self._match = made.update.match
        if fixture.ending == "still_seeking":
            return
        for guest in guests:
            yield self._wait(15 * SECOND_MS)
            await self._send(guest, {"type": "join"})
        last: dict[int, str | None] = {}
        while self._match.status == "playing":
            seat = self._match.turn[0]
            if self._match.moves >= fixture.patience and self._may_stop(seat):
                break
            alert = seat != fixture.underdog
            body = choose(
                self._match, seat, fixture.sides[seat], last.get(seat), alert, self._chance
            )
            last[seat] = body.get("move", last.get(seat))
            yield self._wait(self._usual_ms(seat, body))
            await self._send(seat, body)
        if fixture.ending != "still_playing":
            while self._match.status == "playing":
                async for wait in self._stop():
                    yield wait

    def _may_stop(self, seat: int) -> bool:
        return seat == self._fixture.underdog or len(self._players) > 2

    async def _stop(self) -> AsyncIterator[int]:
        """The seat on turn has had enough. At a larger table, the others may have to follow."""
        match, ending, now = self._match, self._fixture.ending, self._services.now()
        seat, lapse = match.turn[0], next_lapse(match)
        options = [o["type"] for o in legal_for(match, self._players[seat].id, now).options]
        if ending == "runs_out_of_time" and lapse and lapse.at < self._until:
            yield lapse.at - now
            timeout = {"type": "timeout", "expect": match.version}
            self._match = (
                await self._services.matches.send_as_server(match.id, timeout)
            ).update.match
            return
        yield self._wait(_DECISION_MS)
        if ending == "agrees_a_draw" and "offer_draw" in options:
            await self._send(seat, {"type": "offer_draw"})
            yield self._wait(_DECISION_MS)
            await self._send(1 - seat, {"type": "accept_draw"})
        else:
            await self._send(seat, {"type": match.rules.customs.giving_up})

    def _usual_ms(self, seat: int, body: Json) -> float:
        side = self._fixture.sides[seat]
        pace = side.pace if isinstance(side, Member) else _BOT_PACE
        if self._match.by_correspondence:
            pace *= _POSTAL_PACE
        return pace * _USUAL_MS.get(body["type"], _DECISION_MS)

    def _wait(self, usual_ms: float) -> int:
        """Mostly short and now and then long, but hurried as a flag or the present draws near."""
        now, lapse = self._services.now(), next_lapse(self._match)
        left_ms = min((self._until - now) / 20, (lapse.at - now) / 2 if lapse else float("inf"))
        return int(min(usual_ms * self._chance.lognormvariate(0, 0.8), left_ms))

    async def _send(self, seat: int, body: Json) -> None:
        match = self._match
        command = body | {"expect": match.version}
        receipt = await self._services.matches.send(match.id, self._players[seat], command)
        self._match = receipt.update.match

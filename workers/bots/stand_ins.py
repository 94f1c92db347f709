"""Now and then, gives a few of the seats that nobody has taken for a day to bots."""

from collections.abc import Sequence
from functools import partial
from random import Random

from commands.matches import Matches
from commands.orders import Order
from commands.transaction import Transaction
from commands.wall_clock import Now
from domain.bots import stand_ins
from domain.catalogue import Catalogue
from domain.match.stand_ins import OPEN_FOR_MS
from domain.refusals import Refused, Unavailable
from projections.game_list.seeks import SeekQueries
from workers.routine import routinely

SWEEP_EVERY_S = 300.0
LOOKED_AT, FILLED = 24, 3


class StandIns:
    def __init__(
        self, matches: Matches, seeks: SeekQueries, catalogue: Catalogue, now: Now
    ) -> None:
        self._matches = matches
        self._seeks = seeks
        self._catalogue = catalogue
        self._now = now
        self._chance = Random()
        self._passed_over = 0
        """The oldest seeks, which no bot could take just now. They must not hide those behind."""

    async def run(self) -> None:
        await routinely("stand_ins", self.sweep, SWEEP_EVERY_S)

    async def sweep(self) -> Sequence[str]:
        """The matches in which a bot has sat down."""
        games = [rules.slug for rules in self._catalogue if stand_ins(rules)]
        before = self._now() - OPEN_FOR_MS
        oldest = await self._seeks.unanswered(before, games, LOOKED_AT, self._passed_over)
        filled = []
        for match_id in oldest:
            try:
                await self._matches.commit(partial(self._fill, match_id))
            except Unavailable:
                raise
            except Refused:
                # Somebody has come, the seat opened later, or its host has no room.
                self._passed_over += 1
                continue
            filled.append(match_id)
            if len(filled) == FILLED:
                break
        if len(oldest) < LOOKED_AT:
            self._passed_over = 0
        return filled

    async def _fill(self, match_id: str, tx: Transaction) -> None:
        before = await tx.look_at(match_id)
        assert before is not None
        bot = self._chance.choice(stand_ins(before.rules))
        receipt = await tx.carry_out(
            match_id, Order(None, {"type": "seat_bot", "bot": bot.slug}, {})
        )
        await tx.admission.admit(before, receipt.update.match, bot.player)

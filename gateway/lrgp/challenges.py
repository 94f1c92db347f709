"""A new challenge: the limits on those pending, and the match that it becomes."""

import asyncio
from dataclasses import dataclass
from uuid import uuid4

from commands.orders import Order
from commands.streams import Streams
from commands.transaction import Transaction
from domain.bots import bots_for
from domain.catalogue import Catalogue
from domain.lobby.rosters import RosterNoted, roster
from domain.match.lapses import next_lapse
from domain.match.state import Match
from domain.members import Player
from domain.refusals import Refused
from gateway.lrgp import terms
from gateway.lrgp.apps import App
from gateway.lrgp.errors import UNSUPPORTED_APP, protocol_error

MAX_FROM_ONE = 16
MAX_FROM_ALL = 128


@dataclass(frozen=True, slots=True, kw_only=True)
class PendingNoted(RosterNoted):
    name = "lrgp_pending_noted"


PENDING = roster("lrgp-pending", PendingNoted)
"""By player: the challenges that wait for their answer."""


class Challenges:
    def __init__(self, streams: Streams, catalogue: Catalogue) -> None:
        self._streams = streams
        self._catalogue = catalogue

    async def issue(self, tx: Transaction, app: App, sender: Player, peer: Player) -> str:
        """The id of the new match. A refusal adds nothing to the transaction."""
        match_id = str(uuid4())
        create = Order.to_create(self._catalogue, sender, terms.challenge(app, peer))
        if peer.bot:  # It accepts at once, so nothing is ever pending with it.
            if all(bot.slug != peer.bot for bot in bots_for(self._catalogue.game(app.game))):
                raise Refused(UNSUPPORTED_APP, f"This bot does not play {app.name}.")
            await tx.carry_out(match_id, create)
            return match_id
        stream = await self._streams.load(PENDING, peer.id)
        listed = await asyncio.gather(*map(tx.look_at, stream.state))
        pending = [match for match in listed if match and _is_pending(match, tx.changes.at)]
        if sum(match.terms.host == sender.id for match in pending) >= MAX_FROM_ONE:
            raise protocol_error(f"You have {MAX_FROM_ONE} challenges pending with this player.")
        if len(pending) >= MAX_FROM_ALL:
            raise protocol_error(f"This player has {MAX_FROM_ALL} challenges pending.")
        await tx.carry_out(match_id, create)
        # Two that were counted against one list cannot both be added to it.
        tx.changes.add(stream, PendingNoted(matches=(*(match.id for match in pending), match_id)))
        return match_id


def is_overdue(match: Match, now: int) -> bool:
    """It has expired, although the timekeeper has yet to record that."""
    return (lapse := next_lapse(match)) is not None and lapse.at <= max(now, match.at)


def _is_pending(match: Match, now: int) -> bool:
    return match.status == "waiting" and not is_overdue(match, now)

"""Tells a socket how a match has moved its players' ratings, once the ladders know."""

import asyncio

from commands.live_match import LiveMatch
from domain.refusals import Unavailable
from gateway.sockets.outbox import Outbox
from gateway.standings import Standings

# Each try waits a few seconds, and a rebuild after a voided result can take many.
_TRIES = 40


async def tell_of_ratings(standings: Standings, outbox: Outbox, live: LiveMatch) -> None:
    for _ in range(_TRIES):
        try:
            await standings.wait_for(live.position)
        except Unavailable:
            await asyncio.sleep(1)
            continue
        if "ratings" in (earned := await standings.earned_in(live.sheet.match)):
            outbox.put({"op": "ratings", "match": live.sheet.id, **earned})
        return

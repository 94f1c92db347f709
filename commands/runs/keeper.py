"""Begins a run: one at a time at each puzzle, and no more than a member may keep."""

import asyncio
from dataclasses import replace

from commands.orders import Order
from commands.runs.progress import LookAt, check_level_is_open, is_still_at
from commands.runs.setter import set_puzzle
from commands.streams import Changes, Streams
from domain.match.state import Match
from domain.runs.keeping import ATTEMPTS, KEPT, MAX_KEPT_RUNS, AttemptNoted, KeptNoted, attempts_key
from domain.runs.rules import RunRules


class Keeper:
    """For one transaction. `wanted` is always the match as it would be, less its puzzle."""

    def __init__(self, streams: Streams, changes: Changes, look_at: LookAt) -> None:
        self._streams = streams
        self._changes = changes
        self._look_at = look_at

    async def begin(self, rules: RunRules, wanted: Match, order: Order) -> Order | Match:
        """The order with its puzzle; or the kept run, if the host has one of that very puzzle."""
        settings, now = wanted.terms.settings, self._changes.at
        edition = rules.edition(settings, now)
        await check_level_is_open(self._streams, rules, wanted)
        attempts = None
        if edition.key is not None and len(wanted.seats) == 1:
            key = attempts_key(wanted.terms.host, rules.slug, edition)
            attempts = await self._streams.load(ATTEMPTS, key)
            for kept in await self._going(attempts.state):
                if is_still_at(kept, wanted.terms.host):
                    return kept
            edition = replace(edition, attempt=attempts.version + 1)
        facts = await set_puzzle(self._streams, rules, settings, edition, now)
        if attempts is not None:
            self._changes.add(attempts, AttemptNoted(matches=(wanted.id,)))
        return replace(order, given=order.given | facts)

    async def keep(self, wanted: Match) -> list[Match]:
        """Note a lone run. Returns those, touched longest ago, that must expire to make room."""
        stream = await self._streams.load(KEPT, wanted.terms.host)
        kept, surplus = stream.state, []
        if len(kept) >= MAX_KEPT_RUNS:
            going = sorted(await self._going(kept), key=lambda match: match.at)
            surplus = going[: -(MAX_KEPT_RUNS - 1)]
            kept = tuple(match.id for match in going[len(surplus) :])
        self._changes.add(stream, KeptNoted(matches=(*kept, wanted.id)))
        return surplus

    async def _going(self, ids: tuple[str, ...]) -> list[Match]:
        found = await asyncio.gather(*map(self._look_at, ids))
        return [match for match in found if match and match.outcome is None]

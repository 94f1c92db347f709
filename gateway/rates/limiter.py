"""Counts requests in fixed windows of a minute, and refuses those over the limit."""

from collections.abc import Sequence
from functools import cache

from limits import RateLimitItem, RateLimitItemPerMinute
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.types import Scope

from commands.store.event_store import EventStore
from commands.wall_clock import Now
from gateway.rates.addresses import Network, address_of
from gateway.rates.counters import OwnCounters, SharedCounters
from gateway.rates.table import Rate
from schemas.problems import RateLimited


class Limiter:
    def __init__(
        self, store: EventStore, now: Now, proxies: Sequence[Network], *, enabled: bool
    ) -> None:
        self._now = now
        self._proxies = proxies
        self._enabled = enabled
        self._counters = (OwnCounters(now), SharedCounters(store, now))
        self._own, self._shared = map(FixedWindowRateLimiter, self._counters)

    async def count(self, rate: Rate, *whose: str) -> None:
        if not self._enabled:
            return
        item = _item(rate)
        # Counting here first keeps a flood of guesses away from the database.
        if not await self._own.hit(item, *whose):
            raise await self._refusal(self._own, rate, whose)
        if rate.guess and not await self._shared.hit(item, *whose):
            raise await self._refusal(self._shared, rate, whose)

    async def count_address(self, rate: Rate, scope: Scope) -> None:
        if self._enabled:
            await self.count(rate, address_of(scope, self._proxies))

    async def forget_closed_windows(self) -> None:
        for counters in self._counters:
            await counters.forget_closed()

    async def _refusal(
        self, windows: FixedWindowRateLimiter, rate: Rate, whose: Sequence[str]
    ) -> RateLimited:
        window = await windows.get_window_stats(_item(rate), *whose)
        reset_at = round(window.reset_time * 1000)
        return RateLimited(rate.name, rate.per_minute, rate.of, reset_at, reset_at - self._now())


@cache
def _item(rate: Rate) -> RateLimitItem:
    return RateLimitItemPerMinute(rate.per_minute, namespace=rate.name)

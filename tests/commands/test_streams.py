"""Streams outside matches, on a counter that may not pass its limit."""

import asyncio
from dataclasses import dataclass, replace

import pytest

from commands.bus import Bus
from commands.once import Once
from commands.store.event_store import EventStore
from commands.streams import Streams
from domain.events import Event
from domain.refusals import Refused
from domain.streams import Aggregate


@dataclass(frozen=True, slots=True, kw_only=True)
class Counted(Event):
    name = "counted"

    total: int
    by: int


COUNTER = Aggregate("counter", 0, (Counted,), lambda _, event, __: event.total)


def another_process(site):
    """It shares the store, and hears nothing from the bus."""
    return Streams(site.services.store, Bus(), site.time)


async def count(streams, by, limit=100, once=None):
    async def decide(changes):
        if once and (earlier := await once.earlier(streams)):
            return int(earlier[0])
        counter = await streams.load(COUNTER, "one")
        if counter.state >= limit:
            raise Refused("full", "No more.")
        changes.add(counter, Counted(total=counter.state + 1, by=by))
        if once:
            once.note(changes, str(counter.state + 1))
        return counter.state + 1

    return (await streams.commit(decide))[0]


async def test_commands_that_race_are_decided_one_after_another(site):
    processes = [site.services.streams, another_process(site)]

    racers = (count(processes[n % 2], n, limit=5) for n in range(12))
    answers = await asyncio.gather(*racers, return_exceptions=True)

    assert sorted(answer for answer in answers if isinstance(answer, int)) == [1, 2, 3, 4, 5]


async def test_a_recent_state_learns_of_other_processes_by_the_sweep_at_the_latest(site):
    deaf = another_process(site)
    assert (await deaf.recent(COUNTER, "one")).state == 0
    assert (await site.services.streams.recent(COUNTER, "one")).state == 0

    await count(site.services.streams, 1)

    assert (await site.services.streams.recent(COUNTER, "one")).state == 1
    assert (await deaf.recent(COUNTER, "one")).state == 0
    await deaf.sweep()
    assert (await deaf.recent(COUNTER, "one")).state == 1


async def test_a_stream_that_restates_itself_is_read_from_its_last_event_alone(site):
    for n in range(3):
        await count(site.services.streams, n)
    summing = replace(COUNTER, evolve=lambda state, event, _: state + event.total, latest_only=True)

    stream = await another_process(site).load(summing, "one")

    assert (stream.state, stream.version) == (3, 3)
    assert stream.position == await site.services.store.position()


async def test_an_append_that_collides_with_its_own_first_attempt_counts_once(site, monkeypatch):
    append = EventStore.append

    async def twice(store, events):
        await append(store, events)
        return await append(store, events)

    monkeypatch.setattr(EventStore, "append", twice)

    assert await count(site.services.streams, 1) == 1


async def test_a_request_under_one_key_is_carried_out_once(site):
    streams, once = site.services.streams, Once("caller", "key", {"body": 1})

    assert await asyncio.gather(*(count(streams, n, once=once) for n in range(4))) == [1] * 4
    assert await count(streams, 5, once=replace(once, caller="another")) == 2
    assert await count(streams, 6, once=replace(once, key=None)) == 3
    with pytest.raises(Refused, match="another body"):
        await count(streams, 7, once=replace(once, request={"body": 2}))

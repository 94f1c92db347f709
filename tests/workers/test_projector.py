import asyncio

import pytest
from eventsourcing.persistence import IntegrityError

from projections.projection import Projection
from scoresheet.datastores import lease_on
from workers.leadership import while_leading
from workers.projector import Projector


class Positions(Projection):
    """Writes down every event that it is given, so that a repeat or a gap shows."""

    name = "positions"

    def __init__(self, version=1):
        self.version = version
        self.fail_at = None

    def tables(self):
        return [f"CREATE TABLE {self.table('seen')} (position BIGINT)"]

    def fold(self, tx, events):
        for logged in events:
            if logged.position == self.fail_at:
                raise ValueError("a bug in the fold")
            tx.run(f"INSERT INTO {self.table('seen')} VALUES (?)", [logged.position])


def projector_of(site, projection):
    services = site.services
    services.read_database.set_up([projection])
    return Projector(services.store, services.bus, services.read_database, projection)


async def seen(site, projection):
    rows = await site.services.read_database.query(
        f"SELECT * FROM {projection.table('seen')} ORDER BY 1"
    )
    return [row["position"] for row in rows]


async def positions(site):
    return [logged.position for logged in await site.services.store.follow(0)]


async def test_a_failing_fold_stops_where_it_is_and_skips_nothing(site, callers):
    projection = Positions()
    projector = projector_of(site, projection)
    await projector.catch_up()
    before = await positions(site)
    await callers.seated(site)
    projection.fail_at = (await positions(site))[-1]

    with pytest.raises(ValueError, match="a bug"):
        await projector.catch_up()
    assert await seen(site, projection) == before

    projection.fail_at = None
    await projector.catch_up()
    assert await seen(site, projection) == await positions(site)


async def test_a_projector_that_was_overtaken_applies_nothing_twice(site, callers):
    projection = Positions()
    slow, quick = projector_of(site, projection), projector_of(site, projection)
    await slow.catch_up()
    await callers.seated(site)
    await quick.catch_up()
    await callers.seated(site)
    overlapping = await site.services.store.follow(1)

    with pytest.raises(IntegrityError):
        await site.services.read_database.apply(projection, overlapping)
    await slow.catch_up()

    assert await seen(site, projection) == await positions(site)


async def test_a_new_version_is_built_from_the_start_of_the_log(site, callers):
    await callers.seated(site)
    await projector_of(site, Positions(1)).catch_up()

    await projector_of(site, Positions(2)).catch_up()

    assert await seen(site, Positions(2)) == await positions(site)


async def test_one_process_leads_and_another_takes_over(settings, monkeypatch):
    monkeypatch.setattr("workers.leadership.CHECK_EVERY_S", 0.01)
    settings.data.mkdir()
    leaders = asyncio.Queue()

    def stand(name):
        async def job():
            leaders.put_nowait(name)
            await asyncio.Event().wait()

        return asyncio.create_task(while_leading(lease_on(settings.read_url, "job"), job))

    first = stand("first")
    assert await leaders.get() == "first"
    rival = lease_on(settings.read_url, "job")
    assert not await rival.hold()
    await rival.release()

    second = stand("second")
    first.cancel()
    assert await leaders.get() == "second"
    second.cancel()
    await asyncio.wait([first, second])

"""However often the projectors die, the live tables end up as a rebuild would make them."""

import asyncio
from itertools import islice
from random import Random

import pytest

from scoresheet.installation import open_installation
from tests.faults.evidence import every_row
from tests.support.histories import history
from tests.support.sites import Process, flags_of, scoresheet

EVENTS, KILLS = 9000, 4


async def positions(services):
    return [build.position for build in (await services.read_database.builds()).values()]


@pytest.mark.slow
async def test_live_tables_equal_rebuilt_ones_after_kills_at_random_points(settings):
    chooser, events = Random(1), history(EVENTS, void_one_in=30)
    async with open_installation(settings, serving=False) as installation, asyncio.timeout(300):
        services, worker = installation.services, Process(settings, command="work")
        killed_while_behind = 0
        for _ in range(KILLS):
            with worker:
                before = await positions(services)
                for _ in range(3):
                    head = await services.store.append(list(islice(events, EVENTS // KILLS // 3)))
                while await positions(services) == before:
                    await asyncio.sleep(0.002)
                await asyncio.sleep(chooser.uniform(0, 0.05))
                worker.kill()
            killed_while_behind += min(await positions(services)) < head
        with worker:
            while min(await positions(services)) < head:
                await asyncio.sleep(0.05)
        live = await every_row(services)

        rebuild = await asyncio.to_thread(scoresheet, "rebuild", *flags_of(settings))

        assert rebuild.returncode == 0, rebuild.stderr
        assert await every_row(services) == live
        assert killed_while_behind
        assert all(live[table] for table in ("ladders__voided", "ladders__changes", "ip__totals"))

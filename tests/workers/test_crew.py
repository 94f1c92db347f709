import asyncio
from functools import partial

import pytest

from tests.support.sites import running_site
from workers import crew, leadership, routine
from workers.crew import Crew
from workers.leadership import FileLeases
from workers.routine import routinely, still_going


class NoBeats:
    async def beat(self, jobs):
        pass


@pytest.mark.parametrize("steps", [0, 20], ids=["at once", "after getting some way"])
async def test_a_leader_whose_rounds_keep_failing_lets_another_process_try(
    tmp_path, monkeypatch, steps
):
    monkeypatch.setattr(leadership, "CHECK_EVERY_S", 0.01)
    monkeypatch.setattr(crew, "FAILING_FOR_S", 0.3)
    tried, done = asyncio.Event(), asyncio.Event()

    async def fail():
        tried.set()
        for _ in range(steps):
            still_going()
            await asyncio.sleep(0.002)
        raise OSError("only this process cannot")

    async def succeed():
        done.set()

    def process(a_round):
        jobs = {"job": partial(routinely, "job", a_round, 0.01)}
        return asyncio.create_task(Crew(FileLeases(tmp_path / "log"), NoBeats()).work(jobs))

    async with asyncio.timeout(20):
        running = [process(fail)]
        await tried.wait()
        running.append(process(succeed))
        await done.wait()
    for task in running:
        task.cancel()
    await asyncio.wait(running)

    assert all(task.cancelled() for task in running)


async def test_a_round_that_is_only_long_is_not_begun_again(tmp_path, monkeypatch):
    monkeypatch.setattr(leadership, "CHECK_EVERY_S", 0.01)
    monkeypatch.setattr(crew, "FAILING_FOR_S", 0.02)
    monkeypatch.setattr(routine, "LONGEST_ROUND_S", 0)
    begun, done = [], asyncio.Event()

    async def build_an_index():
        begun.append(True)
        await asyncio.sleep(0.2)
        done.set()

    jobs = {"job": partial(routinely, "job", build_an_index, 60)}
    running = asyncio.create_task(Crew(FileLeases(tmp_path / "log"), NoBeats()).work(jobs))
    await asyncio.wait([asyncio.create_task(done.wait())], timeout=10)
    running.cancel()
    await asyncio.wait([running])

    assert (len(begun), done.is_set()) == (1, True)


async def test_the_bots_job_is_not_over_until_its_thinkers_have_stopped(
    default_settings, monkeypatch
):
    stopped = []

    async def stop_slowly():
        await asyncio.sleep(0.05)
        stopped.append(True)

    async with running_site(default_settings) as site:
        monkeypatch.setattr(site.installation.bots.thinkers, "stop", stop_slowly)
        job = asyncio.create_task(site.installation.jobs["bots"]())
        await asyncio.sleep(0.01)
        job.cancel()
        await asyncio.wait([job])

        assert stopped

import asyncio
from functools import partial

from workers import crew, leadership
from workers.crew import Crew
from workers.leadership import FileLeases
from workers.routine import routinely


class NoBeats:
    async def beat(self, jobs):
        pass


async def test_a_leader_whose_rounds_keep_failing_lets_another_process_try(tmp_path, monkeypatch):
    monkeypatch.setattr(leadership, "CHECK_EVERY_S", 0.01)
    monkeypatch.setattr(crew, "FAILING_FOR_S", 0.05)
    tried, done = asyncio.Event(), asyncio.Event()

    async def fail():
        tried.set()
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

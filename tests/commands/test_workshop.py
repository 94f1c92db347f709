import asyncio
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

from commands.runs.setter import WORKSHOP
from commands.runs.workshop import MakingError, Workshop
from domain.refusals import NotFound, Unavailable
from tests.support.corpus import ROOT
from tests.support.programs import is_running
from tests.support.runs import DAILY
from tests.support.waiting import eventually, wait_until
from tests.support.workshop_jobs import refuse


@pytest.fixture
def workshop():
    workshop = Workshop(makers=2, max_jobs=4, patience_s=60)
    yield workshop
    workshop.stop()


async def until_open(workshop):
    async def made_elsewhere():
        return await asyncio.wrap_future(workshop.begin_at_once(os.getpid)) != os.getpid()

    await eventually(made_elsewhere, "the workshop to open")


async def test_the_first_puzzle_does_not_wait_for_a_process_to_start(workshop):
    first = await asyncio.wrap_future(workshop.begin_at_once(os.getpid))
    await until_open(workshop)

    assert first == os.getpid()
    assert [await asyncio.wrap_future(workshop.begin_at_once(os.getpid))] == workshop.pids


async def test_a_crowd_at_the_opening_has_only_one_puzzle_made_by_the_server_itself(workshop):
    held = workshop.begin_at_once(partial(time.sleep, 0.5))
    second = workshop.begin_at_once(os.getpid)

    assert await asyncio.wrap_future(second) in workshop.pids
    await asyncio.wrap_future(held)


async def test_processes_start_when_needed_and_no_more_than_allowed(workshop):
    assert workshop.pids == []
    in_turn = {await workshop.make(os.getpid) for _ in range(3)}
    assert in_turn == set(workshop.pids) != {os.getpid()}
    assert len(in_turn) == 1

    crowd = (workshop.make(partial(time.sleep, 0.2)) for _ in range(5))
    *made, turned_away = await asyncio.gather(*crowd, return_exceptions=True)

    assert (made, turned_away.code) == ([None] * 4, "too_many_puzzles")
    assert len(workshop.pids) == 2
    assert await workshop.make(os.getpid) in workshop.pids


async def test_refusals_and_errors_come_back_and_cost_no_process(workshop):
    pid = await workshop.make(os.getpid)
    with pytest.raises(NotFound) as caught:
        await workshop.make(refuse)
    with pytest.raises(MakingError, match="ZeroDivisionError"):
        await workshop.make(partial(divmod, 1, 0))

    assert (caught.value.code, caught.value.facts) == ("no_such_level", {"level": 7})
    assert await workshop.make(partial(print, "noise")) is None
    assert await workshop.make(os.getpid) == pid


async def test_a_process_that_dies_is_replaced(workshop):
    os.kill(first := await workshop.make(os.getpid), signal.SIGKILL)
    wait_until(lambda: not workshop.pids, "the process to die")
    assert await workshop.make(os.getpid) != first

    with pytest.raises(Unavailable, match="Ask again"):
        await workshop.make(partial(os._exit, 1))
    assert await workshop.make(partial(abs, -1)) == 1


async def test_a_generator_that_never_stops_is_stopped():
    workshop = Workshop(patience_s=0.1)
    with pytest.raises(Unavailable):
        await workshop.make(partial(time.sleep, 60))
    assert workshop.pids == []


async def test_no_process_is_told_the_settings(workshop, monkeypatch):
    monkeypatch.setenv("SCORESHEET_DATABASE", "a password")
    assert await workshop.make(partial(os.getenv, "SCORESHEET_DATABASE")) is None


async def test_a_puzzle_defined_in_a_function_is_made_on_a_thread(workshop):
    assert await workshop.make(lambda: os.getpid()) == os.getpid()


def test_a_main_script_s_puzzle_is_made_and_no_process_outlives_a_killed_server():
    script = (
        "import asyncio, os\n"
        "from commands.runs.workshop import Workshop\n"
        "def mine(): return 'made'\n"
        "workshop = Workshop()\n"
        "print(asyncio.run(workshop.make(mine)), *workshop.pids, flush=True)\n"
        "os.kill(os.getpid(), 9)\n"
    )
    ran = subprocess.run([sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE)
    made, pid = ran.stdout.split()

    assert made == b"made"
    wait_until(lambda: not is_running(int(pid)), "the process to end")


async def test_runs_are_made_in_the_workshop_and_a_daily_edition_only_once(
    plain_site, callers, monkeypatch
):
    await until_open(WORKSHOP)
    jobs, begin = [], WORKSHOP.begin
    monkeypatch.setattr(WORKSHOP, "begin", lambda job: jobs.append(job) or begin(job))
    players = [await callers.sign_up(plain_site) for _ in range(3)]

    await asyncio.gather(*(player.create("sudoku", settings={"daily": True}) for player in players))
    assert len(jobs) == 1
    await asyncio.gather(*(player.create("hidden-word") for player in players))
    assert len(jobs) == 4
    assert WORKSHOP.pids


async def test_a_daily_edition_that_could_not_be_made_is_tried_again(
    plain_site, callers, monkeypatch
):
    await until_open(WORKSHOP)
    player, begin = await callers.sign_up(plain_site), WORKSHOP.begin
    with monkeypatch.context() as patched:
        patched.setattr(WORKSHOP, "begin", lambda job: begin(partial(os._exit, 1)))
        lost = await player.create("hidden-word", 503, settings=DAILY)

    assert lost["code"] == "puzzle_not_made"
    assert (await player.create("hidden-word", settings=DAILY))["status"] == "playing"

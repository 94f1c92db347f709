"""Thinking processes, and what happens when an engine's goes wrong."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import PIPE
from types import SimpleNamespace

import pytest

from tests.support.corpus import ROOT
from tests.support.programs import is_running
from tests.support.thinkers import scripted, thoughts
from tests.support.waiting import eventually
from workers.bots import thinkers as module
from workers.bots.thinker import Thinker, ThinkingError
from workers.bots.thinkers import FIRST_REST_S, Engine, Thinkers
from workers.bots.thinking import chance_for

VIEW = {"id": "match", "version": 7, "legal": {"moves": ["a1"], "decisions": []}}
MOVE = {"type": "move", "move": "a1"}


STALL_S = 3


@pytest.fixture
def patience_s():
    """A thinker gets only idle time, so it is hurried only where a test waits for it to stall."""
    return 30


@pytest.fixture
async def rig(tmp_path, monkeypatch, patience_s):
    monkeypatch.setattr(module, "ENGINE_WAIT_S", 30)
    own, engine = tmp_path / "own", tmp_path / "engine"
    own.mkdir()
    engine.mkdir()
    rig = SimpleNamespace(own=own, engine=engine, now=0.0)
    rig.thinkers = Thinkers(
        {"plain": scripted(own), "strong": scripted(own), "broken": scripted(own)},
        {
            "strong": Engine("strong", scripted(engine)),
            "broken": Engine("broken", Thinker("no_such_module:make", "")),
        },
        patience_s=patience_s,
        clock=lambda: rig.now,
    )
    rig.asked = lambda: (len(thoughts(engine, VIEW)), len(thoughts(own, VIEW)))
    yield rig
    await rig.thinkers.stop()


@pytest.mark.parametrize(("fault", "patience_s"), [("raise", 30), ("crash", 30), ("wait", STALL_S)])
async def test_if_an_engine_fails_or_stalls_the_built_in_answers_and_it_is_tried_again_later(
    rig, fault
):
    (rig.engine / "match").write_text(fault)

    assert await rig.thinkers.think("strong", VIEW) == MOVE
    assert rig.asked() == (1, 1)
    assert rig.thinkers.engine_of("strong") == "built-in"
    assert "strong" not in rig.thinkers.pids()

    (rig.engine / "match").unlink()
    await rig.thinkers.think("strong", VIEW)
    assert rig.asked() == (1, 2)

    rig.now += FIRST_REST_S
    assert await rig.thinkers.think("strong", VIEW) == MOVE
    assert rig.asked() == (2, 2)
    assert rig.thinkers.engine_of("strong") == "strong"


async def test_an_engine_that_cannot_be_loaded_leaves_the_turn_to_the_built_in(rig):
    assert await rig.thinkers.think("broken", VIEW) == MOVE
    assert rig.thinkers.engine_of("broken") == "built-in"


async def test_a_turn_does_not_wait_long_for_an_engine_to_start_and_the_start_goes_on(
    rig, monkeypatch
):
    monkeypatch.setattr(module, "ENGINE_WAIT_S", 0.001)

    assert await rig.thinkers.think("strong", VIEW) == MOVE
    assert rig.asked() == (0, 1)
    starting = await eventually(lambda: rig.thinkers.pids().get("strong"), "the engine to start")

    monkeypatch.setattr(module, "ENGINE_WAIT_S", 30)
    await rig.thinkers.think("strong", VIEW)
    assert rig.asked() == (1, 1)
    assert rig.thinkers.pids()["strong"] == starting


async def test_a_process_that_dies_between_turns_is_replaced(rig):
    await rig.thinkers.think("plain", VIEW)
    (pid,) = rig.thinkers.pids()["built-in"]
    os.kill(pid, signal.SIGKILL)
    await eventually(lambda: not rig.thinkers.pids(), "the process to die")

    assert await rig.thinkers.think("plain", VIEW) == MOVE


async def test_a_thinking_process_has_neither_the_server_nor_its_settings(rig, monkeypatch):
    monkeypatch.setenv("SCORESHEET_DATABASE", "postgresql://user:secret@localhost/name")
    (rig.own / "match").write_text("tell")

    told = await rig.thinkers.think("plain", VIEW)

    packages = {module.partition(".")[0] for module in told["modules"]}
    assert not packages & {"gateway", "fastapi", "projections", "eventsourcing"}
    assert [m for m in told["modules"] if m.startswith("commands.")] == ["commands.child_processes"]
    assert "SCORESHEET_DATABASE" not in told["variables"]


_PARENT = f"""
import asyncio, sys
from tests.support.thinkers import scripted
from workers.bots.processes import ThinkingProcess

async def main():
    process, thinker = ThinkingProcess(), scripted(sys.argv[1])
    await process.prepare(thinker)
    print(process.pid, flush=True)
    await process.ask(thinker, {VIEW}, patience_s=1)
    await asyncio.sleep(60)

asyncio.run(main())
"""


@pytest.mark.parametrize("order", ["", "wait"], ids=["idle", "stalled"])
async def test_a_thinking_process_does_not_outlive_a_server_that_is_killed(tmp_path, order):
    (tmp_path / "match").write_text(order)
    parent = await asyncio.create_subprocess_exec(
        sys.executable, "-c", _PARENT, tmp_path, stdout=PIPE, cwd=ROOT
    )
    pid = int(await parent.stdout.readline())
    await eventually(lambda: thoughts(tmp_path, VIEW), "a thought")
    assert is_running(pid)

    parent.kill()
    await parent.wait()

    await eventually(lambda: not is_running(pid), "the process to end")


def test_chance_is_seeded_from_the_match_and_its_version():
    views = VIEW, VIEW, VIEW | {"version": 8}, VIEW | {"id": "other"}
    first, again, *others = (chance_for(view).random() for view in views)

    assert first == again
    assert first not in others


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a policy for idle time")
@pytest.mark.parametrize("patience_s", [STALL_S])
async def test_a_thinker_takes_only_idle_time_unless_the_one_before_it_stalled(rig):
    async def policy():
        assert await rig.thinkers.think("plain", VIEW) == MOVE
        (pid,) = rig.thinkers.pids()["built-in"]
        return os.sched_getscheduler(pid)

    assert await policy() == os.SCHED_IDLE

    (rig.own / "match").write_text("wait")
    with pytest.raises(ThinkingError):
        await rig.thinkers.think("plain", VIEW)
    (rig.own / "match").unlink()

    assert await policy() == os.SCHED_OTHER

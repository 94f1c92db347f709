"""A process that stops without dying keeps its connections, and must not keep its locks."""

import asyncio
import signal
import subprocess
import sys
from contextlib import ExitStack

import psycopg
import pytest

from scoresheet.datastores import connect_postgres, open_blockers, open_leases
from tests.support.corpus import ROOT
from tests.support.waiting import eventually

LEADER = """
import asyncio, sys
from scoresheet.datastores import open_leases
from workers import leadership

async def job():
    print("leading", flush=True)
    try:
        await asyncio.Event().wait()
    finally:
        print("deposed", flush=True)

leadership.SILENCE_S, leadership.CHECK_EVERY_S = 1, 0.05
asyncio.run(leadership.while_leading(open_leases(sys.argv[1]).on("job"), job))
"""


async def test_a_paused_leader_is_replaced_and_stands_down_when_it_wakes(production_settings):
    url = production_settings.database
    command = [sys.executable, "-c", LEADER, url]
    leader = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE, cwd=ROOT)
    lease = (leases := open_leases(url)).on("job")
    try:
        async with asyncio.timeout(120):
            assert await leader.stdout.readline() == b"leading\n"
            await asyncio.sleep(1.5)
            assert not await lease.hold()

            leader.send_signal(signal.SIGSTOP)
            await eventually(lease.hold, "the takeover")

            leader.send_signal(signal.SIGCONT)
            assert b"leadership_lost" in await leader.stdout.readline()
            assert await leader.stdout.readline() == b"deposed\n"
            assert await lease.hold()
    finally:
        leader.kill()
        await leader.wait()
        await leases.close()


@pytest.fixture
async def blockers(production_settings, monkeypatch):
    monkeypatch.setattr("workers.blockers.SILENT_S", 0.1)
    with connect_postgres(production_settings.database) as connection:
        connection.execute("CREATE TABLE things (number INTEGER)")
    (blockers,) = open_blockers([production_settings.database])
    yield blockers
    await blockers.close()


def wait_for_the_table(url):
    with connect_postgres(url) as connection:
        connection.execute("LOCK TABLE things")


@pytest.mark.parametrize("within", ["a transaction", "a copy"])
async def test_a_session_that_has_frozen_on_a_lock_is_ended(production_settings, blockers, within):
    url = production_settings.database
    frozen = connect_postgres(url)
    frozen.execute("INSERT INTO things VALUES (1)")
    if within == "a copy":  # None of PostgreSQL's own timeouts would end this.
        frozen.pgconn.exec_(b"COPY things FROM STDIN")
    waiting = asyncio.create_task(asyncio.to_thread(wait_for_the_table, url))

    async def freed():
        await blockers.end_the_frozen()
        return waiting.done()

    try:
        await eventually(freed, "the lock")
    finally:
        frozen.close()
        await waiting
    with connect_postgres(url) as connection:
        assert connection.execute("SELECT * FROM things").fetchall() == []


async def test_other_programs_and_sessions_that_hold_up_nobody_are_left_alone(
    production_settings, blockers
):
    url = production_settings.database
    with ExitStack() as sessions:
        psql = sessions.enter_context(psycopg.connect(url, application_name="psql"))
        psql.execute("LOCK TABLE things")
        harmless = sessions.enter_context(connect_postgres(url))
        harmless.execute("SELECT 1")
        waiting = asyncio.create_task(asyncio.to_thread(wait_for_the_table, url))

        for _ in range(8):
            await asyncio.sleep(0.2)
            await blockers.end_the_frozen()

        assert not waiting.done()
        assert [s.execute("SELECT 1").fetchone() for s in (psql, harmless)] == [(1,), (1,)]
    await waiting

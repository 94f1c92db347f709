"""Readiness, metrics, request ids and log lines."""

import asyncio
import json
import logging
from contextlib import suppress

import pytest
import structlog
from prometheus_client.parser import text_string_to_metric_families

from commands.job_beats import STALL_MS
from domain.refusals import Unavailable
from scoresheet.logs import set_up_logging
from tests.support.waiting import eventually
from workers.routine import routinely, still_going


async def metrics(caller):
    """As Prometheus's own parser reads them."""
    text = (await caller.request("GET", "/metrics", 200)).text
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    return {(s.name.removeprefix("scoresheet_"), *s.labels.values()): s.value for s in samples}


async def test_metrics_count_commands_commits_sockets_and_overdue_deadlines(site, callers):
    clock = {"kind": "increment", "reserve_ms": 1000, "increment_ms": 0}
    host, _, match = await callers.seated(site, clock=clock)
    before = await metrics(host)

    await host.socket()
    await host.move(match, "h8")
    await site.project()
    site.time.ms += 2001
    after = await metrics(host)

    def grew(*name):
        return after[name] - before[name]

    assert grew("command_seconds_count") == grew("command_seconds_bucket", "+Inf") == 1
    assert grew("command_seconds_sum") > 0
    assert grew("commit_batch_size_bucket", "1.0") == grew("commit_seconds_count") == 1
    assert grew("sockets") == grew("overdue_deadlines") == after["store_up",] == 1
    assert after["projection_lag", "agenda"] == 0


async def test_a_blocked_loop_shows_as_lag(plain_site, callers):
    watching = asyncio.create_task(plain_site.services.vitals.watch_the_loop())
    await asyncio.sleep(0)
    until = asyncio.get_running_loop().time() + 0.4
    while asyncio.get_running_loop().time() < until:
        pass
    await asyncio.sleep(0.01)
    watching.cancel()

    assert (await metrics(callers.stranger(plain_site)))["loop_lag_seconds_sum",] >= 0.1


async def test_metrics_still_answer_while_the_store_is_away(plain_site, callers, monkeypatch):
    async def away():
        raise Unavailable("store_away", "It is away.")

    monkeypatch.setattr(plain_site.services.store, "position", away)

    found = await metrics(callers.stranger(plain_site))

    assert (found["store_up",], found["sockets",]) == (0, 0)
    assert ("log_position",) not in found


async def test_readiness_names_jobs_that_are_unled_failing_or_stuck(site, callers, monkeypatch):
    monkeypatch.setattr("workers.crew.BEAT_EVERY_S", 0.01)
    monkeypatch.setattr("workers.routine.LONGEST_ROUND_S", 0.3)

    async def fail():
        raise Unavailable("trouble", "It never works.")

    async def toil():
        while True:
            still_going()
            await asyncio.sleep(0.01)

    rounds = {"sound": lambda: asyncio.sleep(0), "long": toil, "failing": fail}
    rounds["stuck"] = asyncio.Event().wait
    jobs = {name: lambda n=name: routinely(n, rounds[n], 0.01) for name in rounds}
    beats, stranger = site.services.vitals.job_beats, callers.stranger(site)
    beats.expect([*jobs, "unled"])
    working = asyncio.create_task(site.installation.crew.work(jobs))

    def all_led():
        return len(site.installation.crew.leading) == len(jobs)

    async def only_the_bad_are_stalled():
        return await beats.stalled() == ["failing", "stuck", "unled"]

    try:
        await eventually(all_led, "the leases")
        await asyncio.sleep(0.4)
        await stranger.get("/readyz")

        site.time.ms += STALL_MS
        await eventually(only_the_bad_are_stalled, "the sound jobs' beats")

        refusal = await stranger.get("/readyz", 503)
        assert (refusal["code"], refusal["jobs"]) == (
            "worker_stalled",
            ["failing", "stuck", "unled"],
        )
        await stranger.get("/readyz", workers="false")
        assert (await metrics(stranger))["job_silence_seconds", "unled"] == STALL_MS / 1000
    finally:
        working.cancel()
        with suppress(asyncio.CancelledError):
            await working


async def test_every_answer_carries_the_callers_id_or_a_new_one(plain_site, callers):
    stranger = callers.stranger(plain_site)

    async def id_of(path, given=None):
        headers = {"X-Request-Id": given} if given else {}
        return (await stranger.request("GET", path, headers=headers)).headers["x-request-id"]

    assert await id_of("/healthz", "mine-1") == "mine-1"
    assert await id_of("/v1/me", "refused-1") == "refused-1"
    unusable = [None, None, "x" * 129, 'a" level="error', "é".encode()]
    made = {await id_of("/healthz", given) for given in unusable}
    assert len(made) == len(unusable)
    assert all(id.replace("-", "").isalnum() and id.isascii() and len(id) < 30 for id in made)
    socket = await stranger.socket(greet=False, additional_headers={"X-Request-Id": "socket-1"})
    assert socket.connection.response.headers["x-request-id"] == "socket-1"


@pytest.fixture
def log_lines(capsys):
    root, config = logging.getLogger(), structlog.get_config()
    handlers, level = root.handlers[:], root.level

    def read():
        return [json.loads(line) for line in capsys.readouterr().err.splitlines()]

    yield read
    root.handlers, root.level = handlers, level
    structlog.configure(**config)


async def test_a_fault_is_logged_under_its_request_id_and_text_stays_text(
    plain_site, callers, monkeypatch, log_lines
):
    set_up_logging("info")
    forged = '\n{"event": "forged"}\x1b[2J'

    async def fault():
        raise ValueError(forged)

    monkeypatch.setattr(plain_site.services.keys, "all", fault)
    url = f"{plain_site.url}/v1/keys?invite=a-secret"

    answer = await callers.http.get(url, headers={"X-Request-Id": "trouble-1"})
    await callers.stranger(plain_site).get("/healthz")

    assert (answer.status_code, answer.headers["x-request-id"]) == (500, "trouble-1")
    request, traceback = log_lines()
    assert request["request_id"] == traceback["request_id"] == "trouble-1"
    assert (request["route"], request["status"]) == ("/v1/keys", 500)
    assert forged in traceback["exception"]
    assert "a-secret" not in str([request, traceback])


def test_on_a_terminal_text_cannot_steer_it(log_lines, capsys, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    set_up_logging("info")
    text = "\x1b]0;title\x07\rforged"

    structlog.get_logger().error("failed", cause=text, exc_info=ValueError(text))

    written = capsys.readouterr().err
    assert "forged" in written
    assert not any(mark in written for mark in ("\x1b]", "\x07", "\r"))

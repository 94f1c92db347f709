"""The main job, against real server processes."""

import asyncio
from contextlib import ExitStack
from random import Random

import pytest

from tests.support.callers import owed
from tests.support.sites import Process, scoresheet


@pytest.fixture
def gateways(settings):
    """One process on SQLite. On PostgreSQL and NATS, two gateways and a worker started together."""
    if settings.database is None:
        processes = [Process(settings, forked=False)]
    else:
        processes = [Process(settings, "--no-workers") for _ in range(2)]
        processes.append(Process(settings, command="work"))
    with ExitStack() as running:
        for process in processes:
            process.launch()
            running.callback(process.stop)
        for process in processes:
            process.wait_until_up()
        yield processes[0], processes[min(1, len(processes) - 1)]
    for process in processes:
        assert process.popen.returncode == 0
        assert '"level": "error"' not in process.output, process.output


async def play_at_random(socket, match, chooser):
    """Play from the frames alone, so every move of the opponent's has to arrive on the socket."""
    view = (await socket.watch(match))["view"]
    while view["status"] in ("waiting", "playing"):
        if choices := owed(view):
            command = {
                "id": f"v{view['version']}",
                "expect": view["version"],
                **chooser.choice(choices),
            }
            await socket.send("command", match=match["id"], **command)
        view = (await socket.until("events"))["view"]
    return view


@pytest.mark.parametrize(
    ("game", "settings_asked"),
    [("backgammon", {"length": 5}), pytest.param("chess", {}, marks=pytest.mark.slow)],
)
async def test_two_clients_play_and_an_auditor_verifies(
    gateways, callers, tmp_path, game, settings_asked
):
    here, there = gateways
    host, guest = await callers.sign_up(here), await callers.sign_up(there)
    auditor = await callers.sign_up(there)
    key = (await callers.stranger(here).get("/v1/keys"))["items"][0]["public_key"]
    match = await host.create(game, settings=settings_asked)
    await guest.send(match, "join")
    sockets = [await host.socket(), await guest.socket()]

    ends = await asyncio.gather(
        *(play_at_random(s, match, Random(n)) for n, s in enumerate(sockets))
    )

    assert [end["status"] for end in ends] == ["finished", "finished"]
    assert ends[0]["outcome"] == ends[1]["outcome"]
    download = await auditor.request("GET", f"/v1/matches/{match['id']}/record", 200)
    hashes = [entry["hash"] for entry in download.json()["entries"]]
    for socket in sockets:
        assert [entry["hash"] for entry in socket.entries] == hashes

    position = (await auditor.get("/readyz"))["position"]
    (listed,) = (await auditor.get("/v1/matches", player=guest.id, min_position=position))["items"]
    assert (listed["id"], listed["status"]) == (match["id"], "finished")
    assert (listed["outcome"], listed["moves"]) == (ends[0]["outcome"], ends[0]["moves"])
    assert [seat["player"]["name"] for seat in listed["seats"]] == ["player 1", "player 2"]

    for gateway in gateways:
        gateway.stop()
    record = tmp_path / "record.json"
    record.write_bytes(download.content)
    audit = scoresheet("verify", record, "--key", key)
    assert (audit.returncode, audit.stdout[:6]) == (0, "VALID:"), audit.stdout + audit.stderr

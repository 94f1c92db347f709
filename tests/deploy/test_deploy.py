"""The files in `deploy/`, tried as far as they can be without a container engine."""

import asyncio
import json
import shutil
import subprocess

import httpx
import nats
import pytest

from scoresheet.client import Client
from tests.support.absent import absent
from tests.support.topology import DEPLOY, as_composed, made_env, scratch_folder
from tests.support.waiting import eventually


def compose_config(env_file):
    for program in (["docker-compose"], ["docker", "compose"]):
        version = [*program, "version", "--short"]
        if shutil.which(program[0]) and not subprocess.run(version, capture_output=True).returncode:
            flags = ["--file", DEPLOY / "compose.yaml", "--env-file", env_file]
            command = [*program, *flags, "config", "--format", "json"]
            return subprocess.run(command, capture_output=True, text=True)
    return absent("Docker Compose is not installed")


def test_compose_accepts_the_file_and_refuses_to_start_without_secrets(tmp_path):
    variables = made_env(tmp_path, "https://games.example.org")

    accepted = compose_config(tmp_path / ".env")

    assert (accepted.returncode, accepted.stderr) == (0, "")
    services = json.loads(accepted.stdout)["services"]
    assert {name for name, service in services.items() if "ports" in service} == {"proxy"}
    for name in ("gateway-1", "gateway-2", "worker"):
        assert (
            variables["POSTGRES_PASSWORD"] in services[name]["environment"]["SCORESHEET_DATABASE"]
        )
        assert [volume["source"] for volume in services[name]["volumes"]] == ["keys"]
    (tmp_path / "empty").touch()
    assert "run ./make-env first" in compose_config(tmp_path / "empty").stderr


def test_passwords_are_new_private_and_never_replaced(tmp_path):
    (other := tmp_path / "other").mkdir()
    first, second = (made_env(folder, "https://games.example.org") for folder in (tmp_path, other))

    again = subprocess.run([tmp_path / "make-env", "https://example.org"], capture_output=True)

    assert len({*first.values(), *second.values()}) == 5
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0
    assert again.returncode == 2
    assert first["POSTGRES_PASSWORD"] in (tmp_path / ".env").read_text()


@pytest.mark.slow
async def test_the_topology_serves_a_match_through_its_proxy(tmp_path, callers):
    async with scratch_folder() as disk, as_composed(disk, tmp_path) as site:
        stranger, (worker,) = callers.stranger(site), site.workers
        await site.until_ready()
        assert (await worker.get("/readyz")).json()["bus"] == "connected"
        assert (await worker.get("/v1/games")).status_code == 404
        for path in ("/metrics", "/%6detrics"):
            assert (await callers.http.get(site.url + path)).status_code == 404
        with pytest.raises(nats.errors.Error, match="Authorization"):
            await nats.connect(f"nats://127.0.0.1:{site.nats.port}", allow_reconnect=False)

        # Sign-up is by invite, and every gateway has the one key and the operator's token.
        assert (await stranger.post("/v1/players", {}, 403))["code"] == "invite_needed"
        keys = [(await gateway.get("/v1/keys")).json()["items"] for gateway in site.gateways]
        assert keys[0] == keys[1] == keys[0][:1]
        operator = await callers.operator(site)
        await operator.request("PATCH", "/v1/operator/settings", 200, json={"sign_up": "open"})

        # Limits go by the address that the proxy saw, whatever the caller claims.
        async def guesses_from(address, times):
            transport = httpx.AsyncHTTPTransport(local_address=address)
            async with httpx.AsyncClient(transport=transport, base_url=site.url) as http:
                for n in range(times):
                    claim = {"X-Forwarded-For": f"203.0.113.{n}"}
                    answer = await http.post(
                        "/v1/operator/session", json={"token": "x"}, headers=claim
                    )
                return answer

        assert (await guesses_from("127.0.0.2", 6)).status_code == 429
        answer = await guesses_from("127.0.0.3", 1)
        assert answer.status_code == 403
        await eventually(
            lambda: answer.headers["x-request-id"] in site.proxy.log.read_text(), "its line"
        )

        # The gateways are restarted in turn under a match against the worker's bot.
        async with Client(site.url) as client:
            match = await client.create("backgammon", seats=["me", {"bot": "backgammon-easy"}])
            first, second = site.gateways
            await play_a_little(match)
            assert await first.stop() == 0
            await play_a_little(match)
            await first.start()
            assert await second.stop() == 0
            await play_a_little(match)

        await first.stop()
        assert (await stranger.get("/v1/games", 503))["code"] == "no_gateway"


async def play_a_little(match):
    async with asyncio.timeout(60):
        turns = match.turns()
        for _ in range(3):
            turn = await anext(turns)
            await turn.play(next(c for c in turn.choices if c["type"] not in ("double", "pass")))

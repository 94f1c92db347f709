"""Generated requests find no server error, and no answer outside the API document."""

import asyncio
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.callers import PATIENCE_S
from tests.support.matches import duel
from tests.support.sites import Process

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)
LOCKING_OUT = "v1/session$|v1/me/(tokens|credentials)/"


@pytest.mark.slow
async def test_schemathesis_finds_nothing(settings, callers, tmp_path):
    with Process(settings) as server:
        member, other = await callers.sign_up(server), await callers.sign_up(server)
        operator = await callers.operator(server)
        finished = (await duel(member, other, game="chess"))["match"]
        playing = (await other.send(await member.create("backgammon", clock="casual"), "join"))[
            "match"
        ]
        # Real ids let requests past the 404 that a generated one would always get.
        (tmp_path / "schemathesis.toml").write_text(f"""
            [dictionaries.matches]
            values = ["{finished["id"]}", "{playing["id"]}"]
            [dictionaries.players]
            values = ["{member.id}", "{other.id}"]
            [parameters]
            "path.slug" = "gomoku"
            [[operations]]
            include-path-regex = "matches/[{{]id"
            parameters = {{ "path.id" = {{ dictionary = "matches" }} }}
            [[operations]]
            include-path-regex = "^/v1/(players|me/(buddies|ignores|conversations))/"
            parameters = {{ "path.id" = {{ dictionary = "players" }} }}
        """)
        # The document takes seconds to make, and --request-timeout does not cover fetching it.
        await member.request("GET", "/openapi.json", 200)
        # What can end a session or start maintenance would leave the rest nothing to find.
        for caller, paths in (
            (member, f"^/(?!v1/operator/|{LOCKING_OUT})"),
            (other, f"^/({LOCKING_OUT})"),
            (operator, "^/v1/operator/(?!settings|session)"),
            (operator, "^/v1/operator/(settings|session)"),
        ):
            await caller.get("/v1/operator/settings" if caller is operator else "/v1/me")
            command = [
                Path(sys.executable).with_name("schemathesis"),
                *("run", f"{server.url}/openapi.json", "--checks", CHECKS, "--seed", "1"),
                *("--header", f"Authorization: Bearer {caller.token}", "--max-examples", "10"),
                *("--phases", "examples,fuzzing", "--include-path-regex", paths),
                *("--generation-database", "none", "--request-timeout", str(PATIENCE_S)),
                *("--suppress-health-check", "all"),
            ]
            run = await asyncio.to_thread(
                subprocess.run, command, cwd=tmp_path, capture_output=True, text=True, timeout=900
            )

            assert run.returncode == 0, run.stdout[-20_000:] + run.stderr
    assert '"level": "error"' not in server.output, server.output[-5000:]

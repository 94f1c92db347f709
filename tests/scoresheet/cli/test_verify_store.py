"""`scoresheet verify` on a running server's addresses, and on its whole store."""

import asyncio
import json

import pytest
from typer.testing import CliRunner

from scoresheet.cli import app
from tests.support.sites import changed, flags_of


async def run(*arguments):
    line = list(map(str, arguments))
    result = await asyncio.to_thread(CliRunner().invoke, app, line, catch_exceptions=False)
    return result.exit_code, result.output


async def resigned(site, player):
    match = await player.create(seats=["me", "me"])
    answer = await player.send(await player.move(match, "h8"), "resign", seat=1)
    await site.services.checkpoints.publish()
    return answer


async def test_an_address_needs_a_token_and_a_key_from_elsewhere(plain_site, callers, tmp_path):
    player = await callers.sign_up(plain_site)
    url = f"{plain_site.url}/v1/matches/{(await resigned(plain_site, player))['match']['id']}"
    (kept := tmp_path / "kept").write_text((await plain_site.services.checkpoints.current()).note)
    await resigned(plain_site, player)
    key, token = ["--key", plain_site.services.keys.signer.public_key], ["--token", player.token]

    for arguments, status, clue in [
        ([url, *key, *token, "--checkpoint", kept], 0, "this very history"),
        ([f"{url}/record?x=1", *key, *token, "--log", plain_site.url], 0, "nowhere else"),
        ([url, *token], 2, "--key"),
        ([url, "--key", "ab" * 32, *token], 1, "given server keys"),
        ([url, *key], 2, "SCORESHEET_TOKEN"),
        ([url, *key, "--token", "wrong"], 2, "401. That token is unknown"),
        ([plain_site.url, *key, *token], 2, "names no match"),
    ]:
        found, output = await run("verify", *arguments)
        assert (found, clue in output) == (status, True), output
    assert "plays h8" in (await run("replay", url, *token, "--move", 1))[1]


async def test_a_whole_store_holds_across_a_rotation(site, callers):
    player = await callers.sign_up(site)
    await resigned(site, player)
    old_key, flags = (
        site.services.keys.signer.public_key,
        flags_of(changed(site.settings, nats=None)),
    )
    status, output = await run("rotate-key", *flags)
    await site.services.keys.follow()
    await resigned(site, player)
    await player.create()
    new_key = site.services.keys.signer.public_key
    assert (status, output[:64]) == (0, new_key)

    status, output = await run("verify", "--all", *flags, "--json", "--key", old_key, new_key)

    log, summary = map(json.loads, output.splitlines())
    assert (status, log["size"], summary["on_trust"]) == (0, 2, [])
    assert summary["records"] == {"valid": 2, "partial": 1, "not_valid": 0, "unreadable": 0}
    assert "the store's own" in (await run("verify", "--all", *flags))[1]
    assert (await run("verify", "--all", *flags, "--key", old_key))[0] == 1


@pytest.mark.parametrize(
    ("damage", "clues"),
    [
        (
            "UPDATE stored_events SET state = CAST(replace(state, 'h8', 'h9') AS BLOB) WHERE",
            ["at version 5: the event does not match its hash"],
        ),
        ("UPDATE stored_events SET state = x'7b' WHERE originator_version = 3 AND", ["version 3"]),
        ("UPDATE stored_events SET topic = 'x' WHERE originator_version = 5 AND", ["version 5"]),
        (
            "UPDATE stored_events SET state = substr(state, 1, instr(state, x'0a') - 1)"
            " WHERE originator_version = 1 AND",
            ["version 1: the store has lost a sealed part"],
        ),
        ("DELETE FROM stored_events WHERE originator_version = 1 AND", ["at version 1"]),
        ("DELETE FROM stored_events WHERE", ["checkpoint_published at", "is a receipt from it"]),
    ],
    ids=range(6),
)
async def test_damage_to_a_store_is_named(plain_site, callers, tmp_path, damage, clues):
    player = await callers.sign_up(plain_site)
    answer = await resigned(plain_site, player)
    await resigned(plain_site, player)
    (receipt := tmp_path / "receipt.json").write_text(json.dumps(answer))
    stream = f"match/{answer['match']['id']}"
    await plain_site.services.store.execute(f"{damage} originator_id = ?", stream)

    status, output = await run(
        "verify", "--all", *flags_of(plain_site.settings), "--receipt", receipt
    )

    assert (status, "1 valid" in output) == (1, True)
    assert all(clue in output for clue in clues), output


@pytest.mark.parametrize("command", [["verify", "--all"], ["rotate-key"]])
async def test_no_installation_is_made_by_mistake(tmp_path, command):
    status, output = await run(*command, "--data", tmp_path / "typo")

    assert (status, "no installation" in output, list(tmp_path.iterdir())) == (2, True, [])

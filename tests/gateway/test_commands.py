"""Commands by REST: refusals, races and repeats."""

import asyncio
import json

import pytest

from scoresheet.record.signatures import Signer
from tests.support.sites import running_site

MOVE = {"type": "move", "move": "a1", "expect": 6}


async def test_each_bad_command_gets_its_code_and_appends_nothing(site, callers):
    host, guest, match = await callers.seated(site)
    match = await guest.move(await host.move(match, "h8"), "h9")
    stranger, nobody = await callers.sign_up(site), callers.stranger(site)
    position = await site.services.store.position()
    cases = [
        (host, b"{", 400, "unreadable_json"),
        (host, b"[1]", 400, "unreadable_json"),
        (host, b'{"type": "move", "move": "\xff"}', 400, "unreadable_json"),
        (host, b'{"type": "move", "move": "\\ud800"}', 400, "unreadable_json"),
        (host, b'{"a":' * 33 + b"1" + b"}" * 33, 400, "too_deep"),
        (host, b" " * 65_537, 413, "too_large"),
        (host, {}, 400, "missing_field"),
        (host, {"type": "teleport"}, 400, "unknown_command"),
        (host, {"type": ["move"]}, 400, "unknown_command"),
        (host, {"type": "timeout", "expect": 6}, 400, "unknown_command"),
        (host, {"type": "create"}, 400, "unknown_command"),
        (host, MOVE | {"colour": "red"}, 400, "unknown_field"),
        (host, MOVE | {"expect": "6"}, 400, "invalid_field"),
        (host, MOVE | {"expect": 6.0}, 400, "invalid_field"),
        (host, MOVE | {"expect": 2**63}, 400, "invalid_field"),
        (host, MOVE | {"id": "two words"}, 400, "invalid_field"),
        (host, {"type": "move", "move": "a1"}, 400, "missing_field"),
        (host, MOVE | {"move": "elephant"}, 400, "unreadable_move"),
        (host, MOVE | {"move": "h9"}, 422, "illegal_move"),
        (host, {"type": "roll", "expect": 6}, 422, "not_in_this_game"),
        (host, MOVE | {"expect": 7}, 422, "beyond_head"),
        (host, MOVE | {"expect": 5}, 409, "stale"),
        (host, MOVE | {"seat": 1}, 403, "not_your_seat"),
        (guest, MOVE, 422, "not_your_turn"),
        (stranger, MOVE, 403, "not_seated"),
        (stranger, {"type": "join"}, 409, "match_full"),
        (nobody, b"{", 401, "unauthorized"),
    ]
    for caller, body, status, code in cases:
        content = body if isinstance(body, bytes) else json.dumps(body)
        answer = await caller.request(
            "POST", f"/v1/matches/{match['id']}/commands", content=content
        )
        assert (answer.status_code, answer.json()["code"]) == (status, code), body
        assert answer.json()["detail"]

    assert await site.services.store.position() == position
    assert (await host.send(match, **MOVE))["version"] == 7


async def test_an_unknown_field_is_named(plain_site, callers):
    host, _, match = await callers.seated(plain_site)

    refusal = await host.send(match, "move", 400, mvoe="h8", expect=4)

    assert "'mvoe'" in refusal["detail"]


async def test_of_racing_commands_for_one_turn_exactly_one_stands(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        *players, match = await callers.seated(here)
        path = f"/v1/matches/{match['id']}/commands"
        for turn in range(6):
            player, version = players[turn % 2], match["version"] + turn
            racers = [
                player.at(site).request(
                    "POST",
                    path,
                    json={"type": "move", "move": f"{column}{2 * turn + 1}", "expect": version},
                )
                for site, column in zip((here, there, here, there), "acef", strict=True)
            ]
            answers = await asyncio.gather(*racers)

            assert sorted(answer.status_code for answer in answers) == [200, 409, 409, 409]
            assert {answer.json().get("code") for answer in answers} == {None, "stale"}
        assert (await players[0].view(match))["moves"] == 6


async def test_a_repeat_gets_the_first_answer_on_any_gateway(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        host, guest, match = await callers.seated(here)
        await host.at(there).view(match)  # So that the other gateway's cache falls behind.
        command = {"id": "opening", "move": "h8", "expect": match["version"]}
        at_once = [host.at(site).send(match, "move", **command) for site in (here, there, here)]
        first, *repeats = await asyncio.gather(*at_once)
        later = await guest.move(first["match"], "h9", id="opening")
        repeats.append(await host.at(there).send(match, "move", **command))

        for repeat in repeats:
            for field in ("version", "position", "entries"):
                assert repeat[field] == first[field]
        assert repeats[-1]["match"]["version"] == later["version"] == first["version"] + 1


async def test_another_body_under_a_used_id_is_refused(site, callers):
    host, _, match = await callers.seated(site)
    await host.move(match, "h8", id="one")

    assert (await host.move(match, "h9", 422, id="one"))["code"] == "id_reused"


async def test_a_refusal_is_not_remembered(plain_site, callers):
    host, _, match = await callers.seated(plain_site)
    await host.move(match, "z99", None, id="one")

    assert (await host.move(match, "h8", id="one"))["moves"] == 1


async def test_a_gateway_catches_up_before_it_refuses_or_shows(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        host, guest, match = await callers.seated(here)
        for black, white in (("a1", "b1"), ("a2", "b2")):
            match = await guest.at(there).move(await host.move(match, black), white)

        assert await host.view(match) == await host.at(there).view(match)


async def test_four_seats_act_against_one_version_and_none_learns_a_secret(site, callers):
    players = [await callers.sign_up(site) for _ in range(4)]
    match = await players[0].create("auction", seats=["me", "open", "open", "open"])
    for player in players[1:]:
        await player.send(match, "join")
    views = [await player.view(match) for player in players]
    bids = [view["legal"]["moves"][0] for view in views]
    socket = await players[3].socket()
    await socket.watch(match)

    await asyncio.gather(*(players[n].move(views[n], bids[n]) for n in range(3)))

    await socket.until_version(views[0]["version"] + 3)
    record = await players[3].get(f"/v1/matches/{match['id']}/record")
    for entries in (socket.entries, await players[3].entries(match), record["entries"]):
        opened = [part["data"] for entry in entries for part in entry.get("opened", ())]
        assert opened == [{"purse": int(bids[3])}]
        assert [entry["event"]["command"] for entry in entries[-3:]] == [None] * 3
    end = await players[3].move(views[3], bids[3])
    assert end["outcome"]["score"] == list(map(int, bids))
    for entry in await players[3].entries(match):
        assert len(entry.get("opened", ())) == len(entry["event"].get("sealed", ()))


@pytest.mark.parametrize("by_socket", [False, True])
async def test_a_signature_covers_the_body_as_it_is_stored(plain_site, callers, by_socket):
    key = Signer(b"k" * 32)
    host = await callers.sign_up(plain_site, public_key=key.public_key)
    match = await host.create("chess", custody="player")
    match = (await (await callers.sign_up(plain_site)).send(match, "join"))["match"]
    body = {"id": "one", "type": "move", "move": " E4", "expect": match["version"]}
    sig = key.sign_command(match["id"], match["head"], body)

    assert (await host.send(match, status=409, **body))["code"] == "other_device"
    assert (await host.send(match, status=409, **body | {"move": "d4"}, sig=sig))[
        "code"
    ] == "other_device"
    if by_socket:
        socket = await host.socket()
        await socket.send("command", match=match["id"], sig=sig, **body)
        await socket.until("ack")
    else:
        await host.send(match, sig=sig, **body)

    event = (await host.entries(match))[-1]["event"]
    assert (event["command"], event["player_sig"], event["data"]["move"]) == (body, sig, "e2e4")

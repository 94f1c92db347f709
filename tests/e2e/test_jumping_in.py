"""A jump-in and the move on turn, sent to a server at the same moment."""

import asyncio

import pytest

SEATS = ["open", *["me"] * 7]


async def dealt_a_twin(host, player):
    """The player is on turn, and one of the host's seats can jump in, as in two deals of five."""
    for _ in range(60):
        match = await host.create("colour-cards", seats=SEATS, settings={"jump_in": True})
        view = (await player.send(match, "join"))["match"]
        options = (await host.view(match))["legal"]["options"]
        if jumps := [option for option in options if option["type"] == "jump_in"]:
            return view, jumps[0]
    pytest.fail("no deal let anybody jump in")


@pytest.mark.parametrize("order", [1, -1], ids=["move-sent-first", "jump-sent-first"])
async def test_one_stands_and_the_other_is_told_why_not(plain_site, callers, order):
    host, player = [await callers.sign_up(plain_site) for _ in range(2)]
    match, jump = await dealt_a_twin(host, player)
    assert match["turn"] == [0]
    assert "jump_in" not in [option["type"] for option in match["legal"]["options"]]
    racing = [(player, {"type": "move", "move": "draw"}), (host, jump)][::order]
    path, seen = f"/v1/matches/{match['id']}/commands", {"expect": match["version"]}

    answers = await asyncio.gather(
        *(caller.request("POST", path, json=body | seen) for caller, body in racing)
    )

    moved, jumped = (answer.json() for answer in answers[::order])
    refusals = moved.get("code"), jumped.get("reason")
    assert refusals in (("stale", None), (None, "turn_under_way"))
    stood = jumped if refusals[0] else moved
    assert (await player.view(match))["version"] == stood["version"]

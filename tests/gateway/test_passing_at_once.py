"""Seats that decide at the same time do not make each other's commands stale."""

import asyncio

from tests.support.callers import Caller
from tests.support.matches import audit
from tests.support.sites import running_site


async def test_four_hearts_players_pass_against_one_version_and_all_four_stand(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        players = [(await callers.sign_up(here)).at(site) for site in (here, there, here, there)]
        match = await players[0].create("hearts", seats=["me", "open", "open", "open"])
        for player in players[1:]:
            await player.send(match, "join")
        views = [await player.view(match) for player in players]
        passes = [view["legal"]["moves"][0] for view in views]
        assert len({view["version"] for view in views}) == 1
        assert views[0]["turn"] == [0, 1, 2, 3]

        await asyncio.gather(*map(Caller.move, players, views, passes))

        for seat, player in enumerate(players):
            state = (await player.view(match))["state"]
            from_the_right = passes[seat - 1].split()[1:]
            assert (state["phase"], state["hand_sizes"]) == ("play", [13] * 4)
            assert state["received"][seat] == from_the_right
            assert set(from_the_right) <= set(state["hands"][seat])
        again = await players[0].move(views[0], views[0]["legal"]["moves"][-1], 409)
        assert again["code"] == "stale"
        for player in players[1:]:
            await player.send(match, "resign")
        assert (await audit(players[0], match)).whole
        events = [entry["event"] for entry in await players[0].entries(match)]
        stood = events[views[0]["version"] :][:4]
        assert {(event["seat"], event["data"]["move"]) for event in stood} == {
            (seat, "pass ?") for seat in range(4)
        }


async def test_a_shared_screen_is_shown_only_the_passes_of_the_seat_that_it_names(
    plain_site, callers
):
    host = await callers.sign_up(plain_site)
    match = await host.create("hearts", seats=["me"] * 4)
    await host.move(match, match["legal"]["moves"][0], seat=0)

    passed, passing = [await host.view(match, seat=seat) for seat in (0, 2)]

    listed = {card for move in passing["legal"]["moves"] for card in move.split()[1:]}
    assert listed == set(passing["state"]["hands"][2])
    assert {option["seat"] for option in passing["legal"]["options"]} == {2}
    assert passed["legal"]["moves"] == []

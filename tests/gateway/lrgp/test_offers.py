"""An offer by REST or from the browser, to a player on the mesh."""

import pytest
import pytest_asyncio

from domain.time_controls import DAY_MS
from gateway.lrgp.apps import APPS
from gateway.lrgp.terms import conventions_of
from tests.support.matches import audit
from tests.support.mesh import CHESS, FOUR, TTT, Line, on_the_mesh, play, wire

pytestmark = pytest.mark.asyncio(loop_scope="module")

FITTED = "/v1/matches?fit=mesh"


@pytest_asyncio.fixture(loop_scope="module")
async def pair(plain_site, callers):
    radio = await on_the_mesh(callers, plain_site)
    await radio.news()
    return await callers.sign_up(plain_site), radio


async def offer(host, radio, game, **terms):
    body = {"game": game, "seats": ["me", {"player": radio.id}]} | terms
    return await host.post(FITTED, body, 201)


async def answering(radio, host, match):
    (challenge,) = await radio.news()
    assert (challenge["c"], radio.items[-1]["from"]) == ("challenge", wire(host))
    return Line(radio, host, challenge["a"], challenge["s"], match)


async def test_a_plain_offer_is_a_challenge_whose_accepter_may_take_white(site, callers):
    host, radio = await callers.sign_up(site), await on_the_mesh(callers, site)
    await radio.news()
    match = await offer(host, radio, "chess", clock=None)
    assert match["notices"] == [
        "The invited player may pick either seat.",
        "The match expires with no result if nobody acts for 7 days.",
    ]
    line = await answering(radio, host, match)

    await line.send("accept", {"w": wire(radio)})
    await play(line, host, ["f3", "e5", "g4", "Qh4#"])

    await site.project()
    match = await host.view(match)
    assert (match["you"], match["outcome"]["winners"]) == ([1], [1])
    assert match["ratings"][1]["after"] > match["ratings"][1]["before"]
    assert (await audit(host, match)).whole
    for player, outcome in ((host, "won"), (radio, "lost")):
        listed = await host.get("/v1/matches", player=player.id, outcome=outcome)
        assert [item["id"] for item in listed["items"]] == [match["id"]]

    rematch = await host.post(f"/v1/matches/{match['id']}/rematch", {}, 201)
    await (await answering(radio, host, rematch)).send("decline")
    assert (await host.view(rematch))["outcome"]["reason"] == "declined"


@pytest.mark.parametrize("game", ["chess", "drop-four"])
async def test_an_offer_is_left_as_it_was_asked_unless_its_host_wants_it_fitted(pair, game):
    host, radio = pair
    match = await host.create(game, seats=["me", {"player": radio.id}])

    assert match["settings"] == (await host.create(game))["settings"]
    await host.send(match, "change_terms", resigning=False)
    assert (await radio.caller.send(match, "join", 409, seat=0))["code"] == "seat_unavailable"
    assert await radio.news() == []


async def test_a_host_who_leaves_the_order_to_chance_starts_where_a_challenger_must(pair):
    host, radio = pair
    match = await offer(host, radio, "drop-four", seats=[{"player": radio.id}, "me"], shuffle=True)
    line = await answering(radio, host, match)

    await line.send("accept", {"t": wire(host)})

    assert (line.app, match["settings"]["rows"], (await host.view(match))["turn"]) == (FOUR, 6, [0])


async def test_what_a_challenge_cannot_say_stays_an_ordinary_offer(pair):
    host, radio = pair
    for game, terms in (
        ("chess", {"clock": "blitz"}),
        ("chess", {"resigning": False}),
        ("chess", {"settings": {"draw_rules": "fide"}}),
        ("gomoku", {"settings": {"size": 19}}),
        ("gomoku", {"settings": {"opening": "swap2"}}),
        ("tic-tac-toe", {"seats": [{"player": radio.id}, "me"]}),
        ("hex", {}),
    ):
        assert "conventions" not in await offer(host, radio, game, **terms)
        if game != "hex":
            app = next(app for app in APPS.values() if app.game == game)
            await offer(
                host, radio, game, **{"settings": app.settings} | terms | conventions_of(app)
            )

    assert await radio.news() == []


async def test_the_terms_of_a_challenge_cannot_be_changed_but_it_can_be_withdrawn(pair):
    host, radio = pair
    match = await offer(host, radio, "tic-tac-toe")

    assert (await host.send(match, "change_terms", 409, clock="blitz"))["code"] == "terms_fixed"
    await host.send(match, "cancel")

    assert [(e["a"], e["c"]) for e in await radio.news()] == [(TTT, "challenge"), (TTT, "decline")]


async def test_an_offer_to_anybody_else_is_fitted_only_by_its_host(plain_site, callers):
    host, radio = await callers.sign_up(plain_site), await on_the_mesh(callers, plain_site)
    body, key = {"game": "chess", "seats": ["me", {"player": radio.id}]}, {"Idempotency-Key": "k"}
    plain = await host.post(FITTED, body, 201, key)
    fitted = await offer(
        host, radio, "chess", settings=APPS[CHESS].settings, **conventions_of(APPS[CHESS])
    )

    await answering(radio, host, fitted)

    assert (plain["settings"], radio.items[0]["match"]) == ({}, fitted["id"])
    assert (await host.post(FITTED, body, 201, key))["id"] == plain["id"]
    plain_site.time.ms += 15 * DAY_MS
    assert "conventions" in await offer(host, radio, "chess")
    plain_site.time.ms += 15 * DAY_MS + 1
    assert "conventions" not in await offer(host, radio, "chess")

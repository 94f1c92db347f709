"""The catalogue and the stateless referee, which need no sign-in."""

from jsonschema import Draft202012Validator

from gateway.routes import games as routes
from tests.support.auction import WITH_AUCTION


async def test_the_catalogue_describes_every_game(plain_site, callers):
    stranger = callers.stranger(plain_site)

    games = {game["slug"]: game for game in (await stranger.get("/v1/games"))["items"]}

    assert games.keys() == {rules.slug for rules in WITH_AUCTION}
    assert await stranger.get("/v1/games/gomoku") == games["gomoku"]
    assert games["gomoku"]["settings"]["properties"]["size"]["default"] == 15
    assert games["backgammon"]["settings"]["properties"]["length"]["default"] == 3
    for game in games.values():
        Draft202012Validator.check_schema(game["settings"])


async def test_the_default_speed_is_that_of_the_ladder_shown_unasked(plain_site, callers):
    player = await callers.sign_up(plain_site)

    backgammon = await player.get("/v1/games/backgammon")

    assert backgammon["default_speed"] in backgammon["speeds"]
    assert backgammon["default_speed"] == (await player.get("/v1/ladders/backgammon"))["speed"]
    assert (await player.get("/v1/games/gomoku"))["default_speed"] is None


async def test_every_game_without_secrets_is_refereed_in_the_shape_of_its_state(
    plain_site, callers
):
    stranger = callers.stranger(plain_site)
    for game in (await stranger.get("/v1/games"))["items"]:
        position = await stranger.post(f"/v1/games/{game['slug']}/positions", {}, None)
        if WITH_AUCTION.game(game["slug"]).has_secrets:
            assert position["code"] == "game_has_secrets"
        else:
            Draft202012Validator(game["state"]).validate(position["state"])
            assert position["legal"]["moves"] or position["legal"]["decisions"]


async def test_the_referee_plays_moves_to_their_outcome_and_stores_nothing(plain_site, callers):
    stranger, before = callers.stranger(plain_site), await plain_site.services.store.position()
    moves = ["f3", "e5", "g4", "Qh4#"]

    mate = await stranger.post("/v1/games/chess/positions", {"moves": moves})
    beyond = await stranger.post("/v1/games/chess/positions", {"moves": [*moves, "a3"]}, 422)
    illegal = await stranger.post("/v1/games/chess/positions", {"moves": ["e2e4", "e7e4"]}, 422)

    assert (mate["outcome"]["winners"], mate["turn"], mate["legal"]["moves"]) == ([1], [], [])
    assert (beyond["code"], beyond["index"]) == ("game_over", 4)
    assert (illegal["code"], illegal["detail"][:7]) == ("illegal_move", "Move 2:")
    assert await plain_site.services.store.position() == before


async def test_the_referee_stops_when_its_time_is_spent_and_says_how_far_it_got(
    plain_site, callers, monkeypatch
):
    monkeypatch.setattr(routes, "REFEREE_CPU_SECONDS", 0)
    stranger, route = callers.stranger(plain_site), "/v1/games/gomoku/positions"

    refusal = await stranger.post(route, {"moves": ["h8", "h9"]}, 422)
    first = await stranger.post(route, {"moves": ["h8"]})
    rest = await stranger.post(route, {"start": first["state"]["diagram"], "moves": ["h9"]})

    assert (refusal["code"], refusal["index"]) == ("too_much_work", 1)
    assert rest["state"]["diagram"] == "black=h8 white=h9 turn=black"


async def test_a_table_whose_seats_are_not_named_is_of_the_usual_size(plain_site, callers):
    host = await callers.sign_up(plain_site)

    sizes = [len((await host.create(game))["seats"]) for game in ("go-fish", "world-conquest")]

    assert sizes == [2, 3]

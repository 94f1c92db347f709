import pytest

from tests.support.asking import current
from tests.support.matches import audit

MATE = ["f3", "e5", "g4", "Qh4"]


async def post(caller, status, moves, game="chess", headers=None, **fields):
    body = {"game": game, "moves": moves, **fields}
    return await caller.post("/v1/posted-games", body, status, headers)


async def test_a_posted_game_is_stored_once_as_an_unrated_match_that_verifies(site, callers):
    poster, key = await callers.sign_up(site), {"Idempotency-Key": "mate"}

    match = await post(poster, 201, MATE, headers=key)

    assert (match["outcome"]["winners"], match["moves"]) == ([1], 4)
    assert (match["unrated_because"], match["origin"]) == ("one screen", {"kind": "posted"})
    assert (await audit(poster, match)).whole
    assert await post(poster, 201, MATE, headers=key) == match
    assert len((await current(site, poster, "/v1/matches", status="finished"))["items"]) == 1


@pytest.mark.parametrize(
    ("ending", "winners"),
    [({"type": "resign"}, [0]), ({"type": "resign", "seat": 0}, [1]), ({"type": "draw"}, [])],
)
async def test_a_posted_game_may_end_by_resignation_or_agreement(
    plain_site, callers, ending, winners
):
    poster = await callers.sign_up(plain_site)

    match = await post(poster, 201, ["e4"], ending=ending)

    assert (match["status"], match["outcome"]["winners"]) == ("finished", winners)
    assert (await audit(poster, match)).whole


@pytest.mark.parametrize(
    ("moves", "fields", "problems"),
    [
        (["e4", "e2e5", "d4", "??"], {}, [(1, "illegal_move"), (3, "unreadable_move")]),
        ([*MATE, "a3"], {}, [(4, "match_over")]),
        (MATE, {"ending": {"type": "draw"}}, [(None, "match_over")]),
        (["e4"], {"ending": {"type": "resign", "seat": 5}}, [(None, "not_your_seat")]),
        (["e4"], {}, [(None, "unfinished")]),
    ],
)
async def test_a_bad_game_lists_what_is_wrong_and_stores_nothing(
    plain_site, callers, moves, fields, problems
):
    poster = await callers.sign_up(plain_site)
    before = await plain_site.services.store.position()

    refusal = await post(poster, 422, moves, **fields)

    assert [(problem["index"], problem["code"]) for problem in refusal["problems"]] == problems
    assert await plain_site.services.store.position() == before


async def test_a_game_with_dice_or_secrets_cannot_be_posted(plain_site, callers):
    poster = await callers.sign_up(plain_site)

    assert (await post(poster, 422, [], "backgammon"))["code"] == "game_has_dice"
    assert (await post(poster, 422, [], "dice-war"))["code"] == "game_has_dice"
    assert (await post(poster, 422, [], "auction"))["code"] == "game_has_secrets"


async def test_a_posted_game_draws_the_lots_that_the_referee_drew(plain_site, callers):
    poster, seed = await callers.sign_up(plain_site), "ab" * 32
    position = await poster.post("/v1/games/scattered-rocks/positions", {"seed": seed})

    match = await post(poster, 201, [], "scattered-rocks", seed=seed, ending={"type": "resign"})

    assert match["state"]["diagram"] == position["state"]["diagram"]

import orjson
import pytest

from domain.time_controls import DAY_MS
from tests.support.levels import BOOKS, clear_up_to, solve, strokes

GAMES = pytest.mark.parametrize("game", BOOKS)


async def progress(caller, game, size="5x5"):
    return await caller.get(f"/v1/me/levels/{game}", size=size)


async def refusal_of(caller, game, number, size=5):
    body = {"game": game, "settings": {"size": size, "number": number}}
    return await caller.post("/v1/matches", body, 422)


async def test_the_next_block_opens_with_the_last_solve_for_that_member_and_size(site, callers):
    player, other = await callers.sign_up(site), await callers.sign_up(site)
    for number in range(2, 17):
        await solve(player, "pipes", number)
    locked = await refusal_of(player, "pipes", 17)
    assert (locked["status"], locked["code"]) == (422, "level_locked")
    assert locked["detail"].endswith("Block 1 still needs: 1.")

    last = await solve(player, "pipes", 1)

    assert (await solve(player, "pipes", 32))["outcome"]["reason"] == "solved"
    for caller, number, size in ((player, 33, 5), (player, 17, 6), (other, 17, 5)):
        assert (await refusal_of(caller, "pipes", number, size))["code"] == "level_locked"
    page = await progress(player, "pipes", "5")
    assert (page["open_blocks"], page["sizes"][0]) == (
        2,
        {"size": "5x5", "levels": 256, "solved": 17},
    )
    assert [level["open"] for level in page["items"]] == [True] * 32 + [False] * 224
    assert page["items"][0]["best"]["match"] == last["id"]


async def test_progress_names_what_it_does_not_know(plain_site, callers):
    player = await callers.sign_up(plain_site)

    no_levels = await player.get("/v1/me/levels/chess", 404)
    no_size = await player.get("/v1/me/levels/pipes", 400, size=4)

    assert (no_levels["code"], no_size["field"]) == ("no_levels", "size")


async def test_a_solve_with_explosions_off_opens_nothing_but_a_cheated_one_does(
    plain_site, callers
):
    player = await callers.sign_up(plain_site)
    await clear_up_to(plain_site, player, "number-link", "5x5", 128)

    await solve(player, "number-link", 128, explosions="off")
    page = await progress(player, "number-link")
    assert (page["open_blocks"], page["items"][127]["best"]["clears"]) == (8, False)
    run = await player.create("number-link", settings={"number": 128})
    while not run["outcome"]:
        run = (await player.send(run, "cheat"))["match"]

    page = await progress(player, "number-link")
    assert (page["open_blocks"], page["items"][127]["best"]["assisted"]) == (9, "cheated")


@GAMES
async def test_a_level_has_one_kept_run_and_pays_and_ranks_once(plain_site, callers, game):
    player = await callers.sign_up(plain_site)
    kept = await player.create(game, settings={"size": 5, "number": 14})
    first, second = await solve(player, game, 14), await solve(player, game, 14)
    await solve(player, game, 2)
    await plain_site.project()

    assert kept["id"] == first["id"] != second["id"]
    levels = (await progress(player, game))["items"]
    tables = await player.get(f"/v1/games/{game}/fastest", variety=levels[13]["variety"])
    (table,) = tables["items"]
    assert (table["number"], [one["match"] for one in table["solves"]]) == (14, [first["id"]])
    solves = (await player.get("/v1/me/solves"))["items"]
    assert sorted((one["number"], one["attempt"]) for one in solves) == [(2, 1), (14, 1), (14, 2)]
    (row,) = (await player.get("/v1/boards/ip", game=game))["items"]
    assert row["points"] == levels[13]["price"] + levels[1]["price"]
    ledger = orjson.dumps(await player.get("/v1/me/xp/awards"))
    assert ledger.count(b'"puzzle_solved"') == 2


@GAMES
async def test_the_answer_waits_for_the_end_and_a_level_never_opens_to_others(
    plain_site, callers, game
):
    player, other = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    level = BOOKS[game].level("5x5", 3)
    answer = orjson.dumps(level.answer)
    givens = orjson.dumps(level.board["pieces" if game == "pipes" else "ends"])
    run = await player.create(game, settings={"size": 5, "number": 3})
    await player.send(run, "check")

    async def all_seen_by(caller):
        paths = [f"/v1/matches/{run['id']}{more}" for more in ("", "/events", "/record")]
        paths += [f"/v1/me/levels/{game}", "/v1/me/runs", f"/v1/games/{game}"]
        return orjson.dumps([await caller.view(run, at=3), *[await caller.get(p) for p in paths]])

    assert givens in await all_seen_by(player)
    assert answer not in await all_seen_by(player)
    await solve(player, game, 3)
    plain_site.time.ms += 2 * DAY_MS
    assert answer in await all_seen_by(player)
    seen = await all_seen_by(other)
    assert answer not in seen
    assert givens not in seen
    assert b'"opened"' not in seen


async def test_a_race_at_a_level_clears_it_for_each_finisher_but_is_not_ranked(site, callers):
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    race = await host.create("number-link", settings={"number": 4}, seats=["me", "open"])
    race = (await guest.send(race, "join"))["match"]
    for racer in (host, guest):
        race = (await racer.send(race, "start", expect=race["version"]))["match"]
    for move in strokes(BOOKS["number-link"].level("5x5", 4)):
        race = await host.move(race, move)
    assert (await progress(host, "number-link"))["items"][3]["best"]["match"] == race["id"]

    race = (await guest.send(race, "resign"))["match"]

    assert race["outcome"]["winners"] == [0]
    assert (await progress(guest, "number-link"))["items"][3]["best"] is None
    # The guest has now been shown the answer.
    assert (await solve(guest, "number-link", 4))["state"]["attempt"] == 2
    await site.project()
    assert (await host.get("/v1/games/number-link/fastest"))["items"] == []


async def test_a_second_match_at_a_level_cannot_be_used_to_see_its_answer(plain_site, callers):
    host, guest = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    terms = {"settings": {"number": 5}, "seats": ["me", "open"]}
    alone = await guest.create("number-link", settings={"number": 5})
    race = await host.create("number-link", **terms)

    refusals = [
        await guest.create("number-link", 409, **terms),
        await guest.send(race, "join", 409),
    ]

    assert [(one["code"], one["match"]) for one in refusals] == [("level_in_play", alone["id"])] * 2
    assert (await host.create("number-link", settings={"number": 5}))["id"] == race["id"]
    await host.send(race, "cancel")
    assert (await solve(host, "number-link", 5))["state"]["attempt"] == 2

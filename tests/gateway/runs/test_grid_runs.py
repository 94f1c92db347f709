"""The grid puzzles through a server: what stays secret, and what a solve earns."""

import json

import pytest

from tests.support.grids import KINDS, smallest
from tests.support.runs import board_of, fetched


async def begin(site, player, slug, **terms):
    settings = smallest(slug) | terms.pop("settings", {})
    run = await player.create(slug, settings=settings, **terms)
    return run, (await board_of(site, run)).grid


async def test_no_answer_can_be_fetched_before_its_run_ends(plain_site, callers):
    site = plain_site
    player, other = await callers.sign_up(site), await callers.sign_up(site)
    other.checks_schemas = False
    for slug in KINDS:
        player.checks_schemas = True
        run, grid = await begin(site, player, slug, settings={"hints": True})
        wrong = await player.move(run, f"answer {grid.givens}", 422)
        malformed = await player.move(run, "answer 1", 400)
        for kind in ("hint", "show"):
            await player.send(run, kind)
        await site.project()
        player.checks_schemas = False

        own, onlooker = await fetched(player, run), await fetched(other, run)

        assert (wrong["reason"], malformed["code"]) == ("unfinished", "unreadable_move")
        assert run["id"] in own
        assert f'"{grid.answer}"' not in own + onlooker + json.dumps([wrong, malformed])
        assert '"answer"' not in own + onlooker
        assert ('"clues"' in own, '"clues"' in onlooker) == (True, False)
        await player.send(run, "resign")
        assert (await other.view(run))["state"]["answer"] == grid.answer


async def test_a_daily_grid_is_the_same_for_all_and_hidden_from_those_yet_to_play(
    plain_site, callers
):
    site = plain_site
    first, second = await callers.sign_up(site), await callers.sign_up(site)
    run, grid = await begin(site, first, "killer-sudoku", settings={"daily": True})
    await first.move(run, f"answer {grid.answer}")

    seen = await fetched(second, run)
    _, again = await begin(site, second, "killer-sudoku", settings={"daily": True, "checks": 1})
    _, harder = await begin(
        site, second, "killer-sudoku", settings={"daily": True, "level": "hard"}
    )

    assert (grid.answer in seen, '"cages"' in seen) == (False, False)
    assert again == grid != harder


async def test_a_race_shows_the_puzzle_only_at_each_start_and_pays_its_winner(plain_site, callers):
    site = plain_site
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    race, grid = await begin(site, host, "bridges", seats=["me", "open"])
    race = (await guest.send(race, "join"))["match"]

    for racer, ms in ((host, 2000), (guest, 1000)):
        assert '"islands"' not in await fetched(racer, race)
        race = (await racer.send(race, "start", expect=race["version"]))["match"]
        assert "cells" not in race["state"]["rival"]
        site.time.ms += ms
        race = await racer.move(race, f"answer {grid.answer}")
    await site.project()

    assert (race["outcome"]["winners"], race["outcome"]["reason"]) == ([1], "faster")
    (table,) = (await host.get("/v1/games/bridges/fastest"))["items"]
    times = [(solve["elapsed_ms"], solve["total_ms"]) for solve in table["solves"]]
    assert (table["variety"], times) == ("7-easy", [(1000, 1000), (2000, 2000)])
    awards = {row["award"] for row in (await guest.get("/v1/me/xp/awards"))["items"]}
    assert awards >= {"puzzle_solved", "race_won", "first_play", "first_in_family"}


async def test_help_costs_points_and_a_share_of_the_ip(plain_site, callers):
    site, player = plain_site, await callers.sign_up(plain_site)
    run, grid = await begin(site, player, "sudoku", settings={"size": 9})
    await player.send(run, "check")
    await player.move(await player.view(run), f"answer {grid.answer}")
    await site.project()

    async def leader(board, **scope):
        return [
            row["points"] for row in (await player.get(f"/v1/boards/{board}", **scope))["items"]
        ]

    # 41 empty cells earn 205, less 50. That is 155 / 205 of a price of 100, to the nearest 5.
    assert await leader("points", game="sudoku") == [155]
    assert await leader("ip", family="numbers") == [75]


@pytest.mark.parametrize(
    ("slug", "settings"), [("sudoku", {"size": 5}), ("hidden-stones", {"level": "medium"})]
)
async def test_a_size_or_level_that_a_kind_lacks_is_refused(plain_site, callers, slug, settings):
    refused = await (await callers.sign_up(plain_site)).create(slug, 422, settings=settings)
    assert (refused["code"], refused["field"]) == (
        "bad_settings",
        f"settings.{next(iter(settings))}",
    )

"""What runs and races do to the read models that games have too."""

from random import Random

from domain.notices import news_of, wording
from domain.time_controls import DAY_MS
from tests.support.analysis import rows_of
from tests.support.asking import current
from tests.support.log import void
from tests.support.matches import duel
from tests.support.playing import Playing, player_id
from tests.support.runs import DAILY, guess_word, play_word, race, today


async def ip_of(site, caller, match):
    return (await current(site, caller, f"/v1/matches/{match['id']}")).get("ip")


async def ip_board(site, caller, **query):
    page = await current(site, caller, "/v1/boards/ip", **query)
    return [item["points"] for item in page["items"]]


async def test_a_puzzle_pays_ip_once_at_its_best_on_each_board(site, callers):
    member, day = await callers.sign_up(site), today(site)
    slow = await play_word(site, member, 6, **DAILY)
    best = await play_word(site, member, **DAILY)
    worse = await play_word(site, member, 6, **DAILY)
    await site.pass_time(10 * DAY_MS)
    await play_word(site, member, 6, day=day)

    (first,), (more,), nothing = [await ip_of(site, member, run) for run in (slow, best, worse)]

    assert (50 < first < 100, first + more, nothing) == (True, 100, [0])
    assert await ip_board(site, member, family="words") == [100]
    assert await ip_board(site, member, game="hidden-word", period=day[:7]) == [100]
    assert await ip_board(site, member, period="month") == [first]

    await void(site, best)

    assert await ip_board(site, member) == [first]


async def test_a_race_pays_each_seat_as_a_solve_and_is_no_game(plain_site, callers):
    site = plain_site
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    match = await guess_word(site, guest, await race(site, host, guest))
    await host.send(match, "resign")
    await duel(host, guest)

    awards = await rows_of(site, "xp_awards")

    assert await ip_of(site, host, match) == [0, 100]
    assert {
        (a["player"], a["award"]): a["points"] for a in awards if a["match_id"] == match["id"]
    } == {
        (guest.id, "puzzle_solved"): 25,
        (guest.id, "race_won"): 50,
        (guest.id, "first_play"): 50,
        (guest.id, "first_in_family"): 150,
    }
    assert sum(award["award"] == "first_game" for award in awards) == 2
    for path in ("totals", f"against/{guest.id}"):
        assert (await current(site, host, f"/v1/players/{host.id}/{path}"))["played"] == 1


async def test_a_run_or_race_that_nobody_solves_is_lost_and_a_dead_heat_is_drawn(site, callers):
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    run = await play_word(site, host, 7, find=False)
    failed = await race(site, host, guest)
    for racer in (host, guest):
        await racer.send(failed, "resign")
    tied = await guess_word(
        site, guest, await guess_word(site, host, await race(site, host, guest))
    )

    async def listed(**query):
        return {item["id"] for item in (await current(site, host, "/v1/matches", **query))["items"]}

    assert await listed(outcome="lost") == {run["id"], failed["id"]}
    assert await listed(result="draw") == await listed(outcome="drawn") == {tied["id"]}
    results = [seat["result"] for seat in await rows_of(site, "seats")]
    assert results == ["loss"] * 3 + ["draw"] * 2
    assert (await current(site, host, "/v1/stats/first-player"))["items"] == []


async def test_a_kept_run_waits_on_nobody_but_a_race_does(site, callers):
    host, guest = await callers.sign_up(site), await callers.sign_up(site)
    await host.create("hidden-word")
    await race(site, host, guest)

    queue = await current(site, host, "/v1/me/matches")

    assert [item["place"] for item in queue["items"]] == ["my_move", "kept_run"]
    assert queue["my_move"] == 1


def test_a_racer_gets_mail_until_starting_and_a_race_that_both_fail_is_no_draw():
    game = Playing("hidden-word", seats=2)
    game.send(0, "start")
    assert [(news.kind, news.player) for news in news_of(game.match)] == [
        ("your_move", player_id(1))
    ]
    for seat in (0, 1):
        game.send(seat, "resign")

    assert "You lost (unsolved)" in wording(news_of(game.match)[0], game.match, {}, "")[1]
    run = Playing("hidden-word")
    assert news_of(run.match) == []
    run.play_out(Random(0))
    assert news_of(run.match) == []

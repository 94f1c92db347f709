from dataclasses import replace

from tests.support.asking import current
from tests.support.log import void
from tests.support.matches import duel
from tests.support.sites import running_site


def standings(page):
    return [(item["player"]["id"], item["rating"], item["games"]) for item in page["items"]]


async def members(callers, site, count):
    return [await callers.sign_up(site) for _ in range(count)]


async def test_a_rated_game_moves_the_overall_ladder_and_its_own_apart(site, callers):
    one, two = await members(callers, site, 2)
    await duel(one, two, 0, "gomoku", settings={"size": 9})
    await duel(one, two, 0, "gomoku")
    await duel(one, two, 1, "chess")

    assert standings(await current(site, one, "/v1/ladders/chess")) == [
        (two.id, 1620, 1),
        (one.id, 1580, 1),
    ]
    assert standings(await current(site, one, "/v1/ladders/gomoku"))[0] == (one.id, 1638, 2)
    leader = (await current(site, one, "/v1/ladders/overall"))["items"][0]
    assert leader == {
        "place": 1,
        "player": {"id": one.id, "name": "player 1"},
        "rating": 1614,
        "games": 3,
        "tier": "unrated",
        "wins": 2,
        "losses": 1,
        "draws": 0,
        "streak": -1,
        "xp": 960,
        "level": 6,
    }


async def test_two_overlapping_matches_both_count_and_the_second_starts_from_the_first(
    site, callers
):
    loser, *winners = await members(callers, site, 3)
    matches = [await loser.create("chess") for _ in winners]
    for winner, match in zip(winners, matches, strict=True):
        await winner.send(match, "join")

    for match in reversed(matches):
        await loser.send(match, "resign")

    history = await current(site, loser, f"/v1/players/{loser.id}/ratings/chess", sort="ended:asc")
    steps = [(step["match"], step["before"], step["after"]) for step in history["items"]]
    assert steps == [(matches[1]["id"], 1600, 1580), (matches[0]["id"], 1580, 1561)]


async def test_backgammon_has_a_ladder_for_each_speed(site, callers):
    one, two = await members(callers, site, 2)
    await duel(one, two, 0, "backgammon")
    await duel(one, two, 1, "backgammon", settings={"length": 7})

    for query, leader in (({}, one), ({"speed": "rapid"}, two), ({"pool": "rapid"}, two)):
        page = await current(site, one, "/v1/ladders/backgammon", **query)
        assert standings(page)[0] == (leader.id, 1620, 1)
    champions = (await current(site, one, "/v1/champions"))["items"]
    assert [(c["game"], c["speed"], c["player"]["id"]) for c in champions] == [
        ("overall", None, two.id),
        ("backgammon", "blitz", one.id),
        ("backgammon", "rapid", two.id),
    ]
    assert len((await current(site, one, f"/v1/players/{one.id}/ratings"))["items"]) == 3


async def test_games_against_bots_are_rated_in_a_pool_of_their_own(site, callers, monkeypatch):
    rules = site.services.catalogue.game("backgammon")
    monkeypatch.setattr(rules, "customs", replace(rules.customs, rated_against_bots=True))
    one = await callers.sign_up(site)
    await one.send(
        await one.create("backgammon", seats=["me", {"bot": "backgammon-easy"}]), "abandon"
    )

    assert (await current(site, one, "/v1/ladders/overall"))["items"] == []
    bot, person = (await current(site, one, "/v1/ladders/overall", pool="computer"))["items"]
    assert (bot["player"]["bot"], bot["rating"], person["rating"]) == (
        "backgammon-easy",
        1620,
        1580,
    )
    headline = (await site.services.standings.ladders.headlines([one.id]))[one.id]
    assert (headline["rating"], headline["pool"]) == (1580, "computer")

    await duel(one, await callers.sign_up(site))
    await site.project()
    assert (await site.services.standings.ladders.headlines([one.id]))[one.id]["pool"] == "people"


async def test_what_is_never_rated_moves_no_ladder(site, callers):
    one, two = await members(callers, site, 2)
    await duel(one, two, rated=False)
    await duel(one, await callers.sign_up(site, name=None))
    await duel(one, two, settings={"head_start": {"colour": "black", "free_turns": 1}})
    await one.send(await one.create(seats=["me", "me"]), "resign", seat=0)
    await one.send(
        await one.create("backgammon", seats=["me", {"bot": "backgammon-easy"}]), "abandon"
    )
    await one.send(await one.create(), "cancel")

    assert (await current(site, one, f"/v1/players/{one.id}/ratings"))["items"] == []


async def test_a_ladder_goes_by_rating_then_games_and_ties_share_a_place_across_pages(
    site, callers
):
    a, b, c, d, e, f = await members(callers, site, 6)
    await duel(a, b, None)
    await duel(a, b, None)
    await duel(c, d, None)
    await duel(e, f, 0)
    found, cursor = [], ""
    while cursor is not None:
        page = await current(site, a, "/v1/ladders/gomoku", limit=2, cursor=cursor)
        found += [(item["place"], item["rating"], item["games"]) for item in page["items"]]
        cursor = page["next"]

    assert found == [(1, 1620, 1), *[(2, 1600, 2)] * 2, *[(4, 1600, 1)] * 2, (6, 1580, 1)]
    upwards = await current(site, a, "/v1/ladders/gomoku", sort="rating:asc", limit=4)
    assert [item["place"] for item in upwards["items"]] == [6, 4, 4, 2]


async def test_the_change_reaches_both_players_sockets_and_shows_on_the_match(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        one, two, match = await callers.seated(here, "chess")
        by_match, by_topic = await one.socket(), await two.at(there).socket()
        await by_match.watch(match)
        await by_topic.send("watch", topic="mine", view=False)
        await by_topic.until("watching")

        end = await two.send(match, "resign")

        frames = [await socket.until("ratings") for socket in (by_match, by_topic)]
        view = await one.view(match, min_position=end["position"])
        assert [(seat["before"], seat["after"]) for seat in view["ratings"]] == [
            (1600, 1620),
            (1600, 1580),
        ]
        for frame in frames:
            assert frame == {
                "op": "ratings",
                "match": match["id"],
                "ratings": view["ratings"],
                "ip": [75, 0],
            }


async def test_voiding_leaves_ladders_and_ip_as_they_would_have_been(site, callers):
    one, two, three, four = await members(callers, site, 4)
    tainted = (await duel(one, two, 0))["match"]
    for pair in ((one, two), (three, four)):
        await duel(*pair, 1)
        await duel(*pair, 0)

    await void(site, tainted)

    for path, figure in (("/v1/ladders/overall", "rating"), ("/v1/boards/ip", "points")):
        of = {
            item["player"]["id"]: item[figure] for item in (await current(site, one, path))["items"]
        }
        assert (of[one.id], of[two.id]) == (of[three.id], of[four.id])
    assert (await one.view(tainted)).keys().isdisjoint({"ratings", "ip"})


async def test_a_ladder_that_does_not_exist_is_refused_by_name(plain_site, callers):
    one = await callers.sign_up(plain_site)
    cases = [
        ("/v1/ladders/ches", {}, 404, "chess"),
        ("/v1/ladders/pair-go", {}, 404, "never rated"),
        ("/v1/ladders/chess", {"pool": "blitz"}, 400, "people, computer."),
        ("/v1/ladders/backgammon", {"speed": "slow"}, 400, "bullet"),
        ("/v1/ladders/chess", {"sort": "name"}, 400, "rating"),
        ("/v1/players/nobody/ratings", {}, 404, "UUID"),
        ("/v1/boards/ip", {"family": "marbles"}, 404, "Drops"),
        ("/v1/boards/ip", {"family": "drops", "game": "go"}, 400, "not both"),
        ("/v1/boards/ip", {"period": "week"}, 400, "period"),
    ]
    for path, query, status, clue in cases:
        assert clue in (await one.get(path, status, **query))["detail"]

import pytest

from domain.opinions import OPINION, VerdictGiven, opinion_key
from domain.streams import Batch
from domain.time_controls import DAY_MS
from projections import builds
from projections.game_list.fold import GameList
from tests.support.asking import current
from tests.support.log import record_events, void
from tests.support.matches import duel

SHARED_FIELDS = (
    "game",
    "settings",
    "status",
    "rated",
    "version",
    "moves",
    "turn",
    "outcome",
    "created_at",
)


class SecondGameList(GameList):
    name = "second_game_list"


async def listed(site, caller, answered=200, **query):
    return await current(site, caller, "/v1/matches", answered, **query)


async def give_verdict(site, player, match, verdict):
    given = VerdictGiven(match=match["id"], player=player.id, verdict=verdict)
    await record_events(site, OPINION, opinion_key(match["id"], player.id), given)


def ids(page):
    return [item["id"] for item in page["items"]]


async def history(site, callers):
    """One match of each status, a second apart, and the players in them."""
    one, two, won = await callers.seated(site, "tic-tac-toe")
    guest = await callers.sign_up(site, name=None)
    for n, move in enumerate(["a1", "b1", "a2", "b2", "a3"]):
        won = await (one, two)[n % 2].move(won, move)
    matches = {"finished": won}
    for name, game in (("playing", "chess"), ("waiting", "chess"), ("aborted", "backgammon")):
        site.time.ms += 1000
        matches[name] = await one.create(game)
    await one.move((await guest.send(matches["playing"], "join"))["match"], "e4")
    await one.send(matches["aborted"], "cancel")
    return one, two, matches


async def test_a_row_says_what_the_match_itself_says(site, callers):
    one, _, matches = await history(site, callers)

    page = await listed(site, one)

    assert ids(page) == [match["id"] for match in reversed(matches.values())]
    for item in page["items"]:
        view = await one.view(item)
        assert {name: item[name] for name in SHARED_FIELDS} == {
            name: view[name] for name in SHARED_FIELDS
        }
        assert [seat["player"] for seat in item["seats"]] == [
            seat["player"] for seat in view["seats"]
        ]


async def test_filters_narrow_the_list_and_facets_count_it(site, callers):
    one, two, matches = await history(site, callers)
    cases = [
        ({"player": two.id}, ["finished"]),
        ({"game": "chess"}, ["waiting", "playing"]),
        ({"family": "small boards"}, ["finished"]),
        ({"status": "aborted"}, ["aborted"]),
        ({"rated": "true"}, ["waiting", "finished"]),
        ({"search": "'; DROP TABLE x; --%s?"}, []),
        ({"sort": "moves:desc", "limit": 2}, ["finished", "playing"]),
    ]
    for query, names in cases:
        assert ids(await listed(site, one, **query)) == [matches[name]["id"] for name in names]

    facets = (await listed(site, one, game="chess"))["facets"]
    assert facets["status"] == {"playing": 1, "waiting": 1}
    assert facets["game"] == {"chess": 2, "backgammon": 1, "tic-tac-toe": 1}


async def test_links_and_offers_are_listed_to_others_only_once_play_begins(site, callers):
    host, asked, other = [await callers.sign_up(site) for _ in range(3)]
    link = await host.create(seats=["me", "link"])
    offer = await host.create(seats=["me", {"player": asked.id}])

    assert set(ids(await listed(site, host))) == {link["id"], offer["id"]}
    assert ids(await listed(site, asked)) == [offer["id"]]
    assert (await listed(site, other, player=host.id))["facets"]["game"] == {}

    await asked.send(offer, "join")
    assert ids(await listed(site, other)) == [offer["id"]]


@pytest.mark.parametrize("sort", ["created:asc", "created:desc", "moves"])
async def test_paging_neither_skips_nor_repeats_while_the_list_grows(site, callers, sort):
    host = await callers.sign_up(site)
    earlier = {(await host.create())["id"] for _ in range(7)}
    found, cursor = [], ""
    while cursor is not None:
        page = await listed(site, host, sort=sort, limit=3, cursor=cursor)
        found, cursor = found + ids(page), page["next"]
        site.time.ms += 1
        await host.create()

    assert len(found) == len(set(found))
    assert earlier <= set(found)


async def test_a_bad_query_names_its_cause(site, callers):
    one, _, _ = await history(site, callers)
    cursor = (await listed(site, one, limit=1))["next"]
    cases = [
        ({"sort": "colour"}, 400, "unknown_sort", "started, ended, moves"),
        ({"cursor": "é!"}, 400, "bad_cursor", "next"),
        ({"cursor": cursor, "sort": "moves"}, 400, "bad_cursor", "same"),
        ({"family": "marbles"}, 404, "unknown_family", "Drops"),
        ({"from": "2026-02-30"}, 400, "invalid_field", "from"),
        ({"pool": "poeple"}, 400, "invalid_field", "people"),
        ({"limit": 0}, 400, "invalid_field", "limit"),
        ({"player": "somebody"}, 400, "invalid_field", "player"),
        ({"family": "\x00"}, 400, "invalid_field", "family"),
        ({"plaeyr": one.id}, 400, "unknown_field", "plaeyr"),
        ({"game": "ches"}, 404, "unknown_game", "chess"),
        ({"min_position": 10**9}, 422, "beyond_head", "position"),
    ]
    for query, status, code, clue in cases:
        refusal = await one.get("/v1/matches", status, **query)
        assert refusal["code"] == code
        assert clue in refusal["detail"]


async def test_a_list_that_cannot_reach_a_position_says_so(plain_site, callers, monkeypatch):
    monkeypatch.setattr("projections.database.WAIT_FOR_POSITION_S", 0.05)
    monkeypatch.setattr(GameList, "fold", lambda *_: 1 / 0)
    host = await callers.sign_up(plain_site)

    assert (await listed(plain_site, host, 503))["code"] == "read_model_behind"


async def test_folding_event_by_event_gives_the_same_tables(site, callers):
    await history(site, callers)
    await site.project()
    database, catalogue = site.services.read_database, site.services.catalogue
    live, again = GameList(catalogue), SecondGameList(catalogue)
    database.set_up([again])

    for logged in await site.services.store.follow(0):
        build = (await database.builds())[again.name]
        await database.write(builds.fold_live, again, build, Batch([logged], logged.position, True))

    for table in ("matches", "seats", "players", "tallies", "paces"):
        rows = [
            await database.query(f"SELECT * FROM {p.table(table)} ORDER BY 1, 2, 3")
            for p in (live, again)
        ]
        assert [dict(row) for row in rows[0]] == [dict(row) for row in rows[1]] != []


async def test_every_filter_finds_its_matches_and_the_facets_agree(site, callers):
    one, two = await callers.sign_up(site, name="Ünal 100%"), await callers.sign_up(site)
    three = await callers.sign_up(site)
    small = (await duel(one, two, 0, settings={"size": 9}))["match"]
    site.time.ms += DAY_MS
    drawn = (await duel(two, one, None, "chess"))["match"]
    site.time.ms += DAY_MS
    lost = (await duel(one, three, 1, "backgammon"))["match"]
    site.time.ms += 1
    bot = await three.create(
        "backgammon", settings={"length": 1}, seats=["me", {"bot": "backgammon-easy"}]
    )
    await give_verdict(site, one, drawn, "up")
    await give_verdict(site, two, small, "up")
    cases = [
        ({"search": "ÜNAL"}, [lost, drawn, small]),
        ({"search": "0%"}, [lost, drawn, small]),
        ({"search": "_"}, []),
        ({"search": "Gomo"}, [small]),
        ({"search": "easy"}, [bot]),
        ({"search": drawn["id"]}, [drawn]),
        ({"against": two.id}, [drawn, small]),
        ({"player": three.id, "against": two.id}, []),
        ({"against": one.id}, []),
        ({"outcome": "lost"}, [lost]),
        ({"player": two.id, "outcome": "lost"}, [small]),
        ({"player": two.id, "outcome": "drawn"}, [drawn]),
        ({"size": 9}, [small]),
        ({"result": "first"}, [small]),
        ({"result": "second"}, [lost]),
        ({"result": "draw"}, [drawn]),
        ({"reason": "agreement"}, [drawn]),
        ({"pool": "computer"}, [bot]),
        ({"pool": "people", "game": "backgammon"}, [lost]),
        ({"pool": "blitz"}, [lost]),
        ({"verdict": "up"}, [drawn]),
        ({"verdict": "up", "player": two.id}, [drawn]),
        ({"from": "2026-12-26", "to": "2026-12-26"}, [drawn]),
        ({"from": site.time.ms}, [bot]),
        ({"to": site.time.ms - DAY_MS}, [drawn, small]),
    ]
    for query, found in cases:
        page = await listed(site, one, **query)
        assert ids(page) == [match["id"] for match in found], query
        assert sum(page["facets"]["status"].values()) == len(found), query


@pytest.mark.parametrize("sort", ["created", "started:asc", "ended:asc", "ended:desc", "moves"])
async def test_paging_neither_skips_nor_repeats_while_matches_are_ending(site, callers, sort):
    one, two = await callers.sign_up(site), await callers.sign_up(site)
    running = []
    for _ in range(6):
        site.time.ms += 1
        await duel(one, two)
        running.append((await two.send(await one.create(), "join"))["match"])
    at_the_start = ids(await listed(site, one, sort=sort))
    found, cursor = [], ""
    while cursor is not None:
        page = await listed(site, one, sort=sort, limit=2, cursor=cursor)
        found, cursor = found + ids(page), page["next"]
        site.time.ms += 1
        if running:
            await one.send(running.pop(), "resign")

    assert len(found) == len(set(found))
    assert found[: len(at_the_start)] == at_the_start
    assert len(at_the_start) >= 6


async def test_a_voided_match_is_nobodys_win(site, callers):
    one, two = await callers.sign_up(site), await callers.sign_up(site)

    await void(site, (await duel(one, two))["match"])

    assert (
        ids(await listed(site, one, outcome="won"))
        == ids(await listed(site, one, result="first"))
        == []
    )
    assert len(ids(await listed(site, one))) == 1

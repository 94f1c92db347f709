import asyncio

from commands.offering import note_catalogue
from domain.catalogue import Catalogue
from domain.profiles import PROFILE, TimeZoneSet
from domain.refusals import Unavailable
from domain.time_controls import DAY_MS
from tests.support.analysis import rows_of
from tests.support.asking import current
from tests.support.log import record_events, void
from tests.support.matches import duel
from tests.support.sites import Process, running_site

SIGNED_UP = 50 + 25
LOST = SIGNED_UP + 25 + 250 + 50 + 150
WON = LOST + 50 + 25 + 10


def places(page):
    return [(item["place"], item["player"]["id"], item["points"]) for item in page["items"]]


async def logged(site, type):
    return [event for event in await site.services.store.follow(0) if event.type == type]


async def visited(site):
    await site.services.progress.visits.write()
    return [event.event["data"]["day"] for event in await logged(site, "visited")]


async def test_xp_shows_on_a_players_page_the_boards_and_the_ladders(site, callers):
    one, two = await callers.sign_up(site), await callers.sign_up(site)
    await duel(one, two)

    xp = await current(site, two, f"/v1/players/{one.id}/xp")
    assert (xp["total"], xp["here"], xp["imported"], xp["level"]) == (WON, WON, 0, 5)
    assert xp["next_level"] == {"level": 6, "missing": 750 - WON, "near": False}
    assert xp["into_level"] == WON - 500
    for query, less in (
        ({}, 0),
        ({"period": "month"}, 0),
        ({"family": "five-in-a-row"}, SIGNED_UP + 250),
        ({"game": "gomoku"}, SIGNED_UP + 250 + 150),
    ):
        board = await current(site, one, "/v1/boards/xp", **query)
        assert places(board) == [(1, one.id, WON - less), (2, two.id, LOST - less)]
    for table in ("/v1/ladders/gomoku", "/v1/champions", "/v1/boards/ip"):
        leader = (await current(site, one, table))["items"][0]
        assert (leader["xp"], leader["level"]) == (WON, 5)
    assert sum(row["points"] for row in await rows_of(site, "xp_by_month", "1")) == WON + LOST


async def test_the_directory_and_a_players_page_show_the_rating_and_then_xp(site, callers):
    one, two = await callers.sign_up(site), await callers.sign_up(site)
    idle = await callers.sign_up(site)
    await duel(one, two)

    listed = {item["id"]: item for item in (await current(site, two, "/v1/players"))["items"]}
    for member in (listed[one.id], await current(site, two, f"/v1/players/{one.id}")):
        assert member["rating"] == {"rating": 1620, "tier": "unrated", "pool": "people"}
        assert (member["xp"], member["level"]) == (WON, 5)
    assert (listed[idle.id]["rating"], listed[idle.id]["xp"]) == (None, SIGNED_UP)


async def test_ones_own_ledger_pages_through_every_award_once(site, callers):
    one, two = await callers.sign_up(site), await callers.sign_up(site)
    match = (await duel(one, two))["match"]
    awards, cursor = [], ""
    while cursor is not None:
        page = await current(site, one, "/v1/me/xp/awards", limit=2, cursor=cursor)
        awards, cursor = awards + page["items"], page["next"]

    assert (len(awards), sum(award["points"] for award in awards)) == (9, WON)
    assert {award["award"] for award in awards[-2:]} == {"joined", "name_set"}
    assert {award["match"] for award in awards[:-2]} == {match["id"]}


async def test_an_offer_a_gift_of_time_a_rematch_a_fork_and_four_words_each_pay(
    plain_site, callers
):
    one, two = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    match = await one.create(
        seats=["me", {"player": two.id}], clock={"kind": "deadline", "limit_ms": DAY_MS}
    )
    match = await one.move((await two.send(match, "join"))["match"], "h8")
    match = await two.move((await one.send(match, "give_time"))["match"], "h9")
    await two.send(match, "resign")
    for sequel, body in (("rematch", {}), ("fork", {"at": match["version"]})):
        await two.send(await one.post(f"/v1/matches/{match['id']}/{sequel}", body, 201), "join")
    await one.post("/v1/me/four-words", {}, 201)

    for player, awards in (
        (one, {"game_offered", "time_given", "rematch", "fork", "four_words_set"}),
        (two, {"offer_answered"}),
    ):
        ledger = (await current(plain_site, player, "/v1/me/xp/awards"))["items"]
        assert awards <= {item["award"] for item in ledger}


async def test_a_guests_xp_reaches_no_board_and_voiding_takes_a_match_back(site, callers):
    one, guest = await callers.sign_up(site), await callers.sign_up(site, name=None)
    match = (await duel(one, guest))["match"]
    assert places(await current(site, one, "/v1/boards/xp")) == [(1, one.id, WON)]

    await void(site, match)

    assert places(await current(site, one, "/v1/boards/xp")) == [(1, one.id, SIGNED_UP)]
    assert (await current(site, one, f"/v1/players/{guest.id}/xp"))["total"] == 50


async def test_a_ladder_is_still_shown_while_xp_cannot_be_read(plain_site, callers, monkeypatch):
    async def behind(_):
        raise Unavailable("read_model_behind", "Ask again soon.")

    one, two = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    await duel(one, two)
    monkeypatch.setattr(plain_site.services.standings.xp, "wait_for", behind)

    leader = (await current(plain_site, one, "/v1/ladders/gomoku"))["items"][0]
    assert (leader["rating"], leader["xp"], leader["level"]) == (1620, None, None)


async def test_a_visit_is_logged_once_a_day_whichever_gateways_see_it(settings, callers):
    async with running_site(settings) as here, running_site(settings, here.time) as there:
        one = await callers.sign_up(here)
        for site in (here, there, here):
            await one.at(site).get("/v1/me")
        assert await logged(here, "visited") == []

        await asyncio.gather(visited(here), visited(there))
        assert await visited(here) == ["2026-12-25"]

        here.time.ms += DAY_MS
        socket = await one.at(there).socket()
        await socket.send("watch", topic="mine")
        await socket.until("watching")
        assert await visited(there) == ["2026-12-25", "2026-12-26"]
        assert (await current(here, one, f"/v1/players/{one.id}/xp"))["total"] == SIGNED_UP + 20


async def test_a_visit_belongs_to_the_members_own_day(plain_site, callers):
    one = await callers.sign_up(plain_site)
    zone = TimeZoneSet(player=one.id, time_zone="Asia/Kathmandu")
    await record_events(plain_site, PROFILE, one.id, zone)
    midnight = plain_site.time.ms // DAY_MS * DAY_MS + (18 * 60 + 15) * 60_000
    for plain_site.time.ms, days in ((midnight - 1, 1), (midnight, 2), (midnight + DAY_MS - 1, 2)):
        await one.get("/v1/me")
        assert len(await visited(plain_site)) == days


async def test_a_running_server_writes_visits_by_itself(default_settings, callers):
    with Process(default_settings) as server:
        one = await callers.sign_up(server)
        async with asyncio.timeout(30):
            while (await one.get(f"/v1/players/{one.id}/xp"))["total"] < SIGNED_UP + 10:
                await asyncio.sleep(0.05)
        assert (await one.get("/v1/me/xp/awards"))["items"][0]["award"] == "daily_visit"


async def test_the_catalogue_is_logged_at_start_up_only_when_it_has_changed(default_settings):
    async with running_site(default_settings), running_site(default_settings) as site:
        assert len(await logged(site, "catalogue_changed")) == 1

        await note_catalogue(site.services.streams, Catalogue([site.services.catalogue.game("go")]))

        _, changed = await logged(site, "catalogue_changed")
        assert [game["slug"] for game in changed.event["data"]["games"]] == ["go"]

"""Bots take the seats that nobody has wanted for a day."""

from domain.time_controls import DAY_MS, HOUR_MS
from tests.support.matches import audit
from tests.support.sites import running_site


async def swept(site, after_ms):
    await site.pass_time(after_ms)
    return await site.installation.stand_ins.sweep()


async def test_the_three_oldest_are_filled_in_a_sweep_once_a_day_has_passed(settings, callers):
    async with running_site(settings) as site:
        host, matches = await callers.sign_up(site, name="Ada"), []
        for _ in range(4):
            matches.append((await host.create("reversi"))["id"])
            site.time.ms += 1

        assert await swept(site, DAY_MS - 4) == []
        assert await swept(site, 10) == matches[:3]
        assert await swept(site, 0) == matches[3:]

        match = await host.view({"id": matches[0]})
        assert (match["status"], match["rated"]) == ("playing", True)
        assert match["seats"][1]["player"]["bot"].startswith("grade-")
        await host.send(match, "resign")
        assert (await audit(host, match)).whole


async def test_only_a_seat_that_is_open_to_all_and_has_been_so_for_a_day_is_taken(
    plain_site, callers
):
    host = await callers.sign_up(plain_site)
    await host.create(seats=["me", "link"])
    await host.create("halma-party", seats=["me", {"bot": "grade-1"}, "open", "open"])
    opened_later = await host.create(seats=["me", "link"])
    await plain_site.pass_time(2 * HOUR_MS)
    await host.send(opened_later, "change_terms", open=True)

    assert await swept(plain_site, DAY_MS - HOUR_MS) == []
    assert await swept(plain_site, 2 * HOUR_MS) == [opened_later["id"]]


async def test_a_person_who_has_just_sat_down_keeps_the_seat(plain_site, callers, monkeypatch):
    host, guest = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    match = await host.create()
    await plain_site.pass_time(DAY_MS + 1)
    seeks = plain_site.services.lobby.seek_list
    listed = seeks.unanswered

    async def overtaken(*query):
        found = await listed(*query)
        assert found == [match["id"]]
        await guest.send(match, "join")
        return found

    monkeypatch.setattr(seeks, "unanswered", overtaken)

    assert await plain_site.installation.stand_ins.sweep() == []
    assert "bot" not in (await host.view(match))["seats"][1]["player"]


async def test_backgammon_gets_one_of_its_own_bots_and_is_then_unrated(plain_site, callers):
    host = await callers.sign_up(plain_site, name="Ada")
    match = await host.create("backgammon")
    assert match["rated"]

    assert await swept(plain_site, DAY_MS + 1) == [match["id"]]
    match = await host.view(match)
    assert match["seats"][1]["player"]["bot"].startswith("backgammon-")
    assert match["unrated_because"] == "backgammon bot"
    await host.send(match, "abandon")
    assert (await audit(host, match)).whole


async def test_a_player_cannot_call_a_bot_to_a_seat(plain_site, callers):
    host = await callers.sign_up(plain_site)
    match = await host.create()
    await plain_site.pass_time(DAY_MS + 1)

    assert (await host.send(match, "seat_bot", 400, bot="grade-1"))["code"] == "unknown_command"


async def test_seeks_that_no_bot_can_take_do_not_hide_those_behind_them(
    plain_site, callers, monkeypatch
):
    monkeypatch.setattr("workers.bots.stand_ins.LOOKED_AT", 2)
    host = await callers.sign_up(plain_site)
    opened_later = [await host.create(seats=["me", "link"]) for _ in range(2)]
    plain_site.time.ms += 1
    behind = await host.create()
    await plain_site.pass_time(2 * HOUR_MS)
    for match in opened_later:
        await host.send(match, "change_terms", open=True)

    assert await swept(plain_site, DAY_MS - HOUR_MS) == []
    assert await swept(plain_site, 0) == [behind["id"]]
    assert set(await swept(plain_site, 2 * HOUR_MS)) == {match["id"] for match in opened_later}

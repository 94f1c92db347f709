"""The worker knows no game, so here it plays chess, with a thinker that knows none either."""

import asyncio
from types import SimpleNamespace

import pytest
from structlog.testing import capture_logs

from domain.bots import BOTS
from domain.games.chess.rules import ChessRules
from tests.support.bots import entries_after, until_asked
from tests.support.sites import running_site
from tests.support.thinkers import scripted, thoughts
from tests.support.waiting import eventually
from workers.bots import worker
from workers.bots.backoff import Backoff
from workers.bots.lineup import THINKERS
from workers.bots.thinkers import Thinkers

BOT = BOTS[0]


@pytest.fixture
async def club(default_settings, callers, tmp_path, monkeypatch):
    monkeypatch.setattr(ChessRules, "family", BOT.families[0])
    monkeypatch.setattr(worker, "POLL_S", 3600)  # So every test also shows that it is woken.
    async with running_site(default_settings) as site:
        bots, person = site.installation.bots, await callers.sign_up(site)
        bots.thinkers = Thinkers({BOT.slug: scripted(tmp_path)}, {})

        async def start(order=""):
            match = await person.create("chess", seats=["me", {"bot": BOT.slug}])
            (tmp_path / match["id"]).write_text(order)
            return match

        working = asyncio.create_task(bots.run())
        yield SimpleNamespace(
            person=person,
            start=start,
            order=lambda match, order: (tmp_path / match["id"]).write_text(order),
            thoughts=lambda match: thoughts(tmp_path, match),
            relent=lambda match: (tmp_path / match["id"]).unlink(),
            thinkers=bots.thinkers,
        )
        working.cancel()
        await asyncio.wait([working])
        assert bots.thinkers.pids() == {}


def test_every_bot_has_a_thinker():
    assert THINKERS.keys() == {bot.slug for bot in BOTS}


async def test_no_process_starts_until_a_bot_owes_something(club):
    match = await club.start()
    assert club.thinkers.pids() == {}

    match = await until_asked(club.person, await club.person.move(match, "e2e4"))

    assert match["moves"] == 2
    assert [len(pids) for pids in club.thinkers.pids().values()] == [1]


async def test_a_bot_answers_a_draw_offer_out_of_turn_and_declines_unless_it_chooses_to_accept(
    club,
):
    for order, expected in (("", "draw_declined"), ("accept", "draw_accepted")):
        match = await club.start(order)
        offered = (await club.person.send(match, "offer_draw"))["match"]

        assert (await entries_after(club.person, offered))[0]["event"]["type"] == expected


async def test_an_answer_to_a_match_that_has_moved_on_is_dropped_and_thought_again(club):
    match = await club.person.create("backgammon", seats=[{"bot": BOT.slug}, "me"])
    match = await until_asked(club.person, match)
    if match["legal"]["decisions"]:
        match = (await club.person.send(match, "roll", expect=match["version"]))["match"]
    club.order(match, "wait")
    match = await club.person.move(match, match["legal"]["moves"][0])
    await eventually(lambda: match["version"] in club.thoughts(match), "a thought")

    with capture_logs() as logs:
        offered = (await club.person.send(match, "offer_resignation"))["match"]
        club.relent(match)

        assert (await entries_after(club.person, offered))[0]["event"][
            "type"
        ] == "resignation_accepted"
    assert logs == []


@pytest.mark.parametrize("fault", ["raise", "crash", "cheat", "wait"])
async def test_a_match_whose_turn_fails_or_stalls_holds_up_no_other_and_is_tried_again(club, fault):
    troubled = await club.person.move(await club.start(fault), "e2e4")
    await eventually(lambda: club.thoughts(troubled), "a thought")

    other = await until_asked(club.person, await club.person.move(await club.start(), "d2d4"))

    assert other["moves"] == 2
    assert (await club.person.view(troubled))["moves"] == 1
    club.relent(troubled)
    assert (await until_asked(club.person, troubled))["moves"] == 2


async def test_a_turn_that_keeps_failing_is_logged_and_retried_after_longer_and_longer(club):
    with capture_logs() as logs:
        await club.person.move(await club.start("raise"), "e2e4")
        await eventually(lambda: len(logs) >= 3, "three failures")

    assert [log["retry_s"] for log in logs[:3]] == [0.25, 0.5, 1.0]
    assert "as ordered" in logs[0]["cause"]


def test_a_pause_stops_growing_at_its_limit_and_starts_afresh_after_a_success():
    backoff = Backoff(1, 5)

    assert [backoff.fail() for _ in range(5)] == [1, 2, 4, 5, 5]
    backoff.succeed()
    assert not backoff.waiting
    assert backoff.fail() == 1


async def test_matches_of_bots_alone_leave_room_for_a_persons(
    default_settings, callers, monkeypatch
):
    monkeypatch.setattr(worker, "AT_ONCE", 2)
    monkeypatch.setattr(worker, "BOTS_ALONE_AT_ONCE", 1)
    pondering, bot = [], {"bot": "grade-1"}

    async def open_and_then_ponder(_, view):
        if view["moves"]:
            pondering.append(view["id"])
            await asyncio.Event().wait()
        return {"type": "move", "move": "e2e4"}

    async with running_site(default_settings) as site:
        bots, person = site.installation.bots, await callers.sign_up(site)
        monkeypatch.setattr(bots.thinkers, "think", open_and_then_ponder)
        for _ in range(3):
            await person.create("chess", seats=[bot, bot])
        working = asyncio.create_task(bots.run())
        try:
            await eventually(lambda: pondering, "a bot to ponder")
            match = await until_asked(person, await person.create("chess", seats=[bot, "me"]))
        finally:
            working.cancel()
            await asyncio.wait([working])

    assert (match["moves"], len(pondering)) == (1, 1)

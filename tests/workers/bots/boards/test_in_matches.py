"""The board games' bots as a player meets them."""

import asyncio
import os
from random import Random

import pytest

from domain.bots import BOTS
from tests.support.absent import installed
from tests.support.bots import after_more, play_out, until_asked
from tests.support.matches import audit
from tests.support.sites import running_site
from tests.support.sparring import Sparring
from workers.bots import engines
from workers.bots.boards import outside
from workers.bots.thinking import NICER_BY

BOT = {bot.slug: bot for bot in BOTS}


async def test_the_bots_are_listed_with_their_games(plain_site, callers):
    person = await callers.sign_up(plain_site)
    listed = {bot["id"]: bot for bot in (await person.get("/v1/bots"))["items"]}
    at_go = (await person.get("/v1/bots", game="go"))["items"]

    assert listed.keys() == BOT.keys()
    assert listed["race-specialist"]["games"] == ["halma", "chinese-checkers"]
    assert listed["grade-2"]["player"]["id"] == BOT["grade-2"].player
    assert [bot["id"] for bot in at_go] == (await person.get("/v1/games/go"))["bots"]
    assert (await person.get("/v1/bots", 404, game="goo"))["code"] == "unknown_game"
    refusal = await person.create("go", 422, seats=["me", {"bot": "five-specialist"}])
    assert refusal["code"] == "unknown_bot"


async def test_a_bot_plays_rated_games_and_tables_and_answers_offers(default_settings, callers):
    async with running_site(default_settings, workers=True) as site:
        person = await callers.sign_up(site, name="Ada")
        seats = ["me", {"bot": "grade-3"}]
        match = await person.create(seats=seats, settings={"size": 9, "resizing": True})
        match = (await person.send(match, "offer_resize", size=13))["match"]
        match = await after_more(person, match)
        assert match["state"]["grid"]["columns"] == 13
        match = (await person.send(match, "offer_draw"))["match"]
        match = await after_more(person, match)
        assert (match["status"], match["draw_offer"]) == ("playing", None)

        match = await play_out(person, match, Random(1))
        assert (match["outcome"]["winners"], match["rated"]) == ([1], True)
        assert (await audit(person, match)).whole
        latest = (await person.get("/readyz", workers=False))["position"]
        for pool, ratings in (("computer", [1620, 1580]), ("people", [])):
            ladder = await person.get("/v1/ladders/gomoku", pool=pool, min_position=latest)
            assert [row["rating"] for row in ladder["items"]] == ratings

        table = await person.create("halma-party", seats=[*[{"bot": "grade-2"}] * 3, "me"])
        assert (await until_asked(person, table))["moves"] == 3

        pid = site.installation.bots.thinkers.pids()["built-in"][0]
        assert os.getpriority(os.PRIO_PROCESS, pid) == min(19, os.nice(0) + NICER_BY)
        assert os.getsid(pid) == os.getsid(0)


async def test_healthz_names_the_engines_and_the_search_takes_over_from_one_that_fails(
    default_settings, callers, tmp_path, monkeypatch
):
    broken = tmp_path / "stockfish"
    broken.write_text(
        "#!/bin/sh\nread a; echo uciok; read a; echo readyok; exec cat 3>&1 >/dev/null\n"
    )
    broken.chmod(0o755)
    programs = {"stockfish": str(broken), "gnugo": installed("gnugo")}
    monkeypatch.setattr(engines, "_program", programs.get)
    async with running_site(default_settings, workers=True) as site:
        person = await callers.sign_up(site)
        named = {"chess": "stockfish", "go": "gnugo", "pair-go": "gnugo"}
        assert (await person.get("/healthz"))["board_engines"] == named

        async with asyncio.timeout(60):
            # A turn that comes while the engine is still starting does not wait to see it fail.
            while (health := await person.get("/healthz"))["board_engines"] == named:
                match = await person.create("chess", seats=[{"bot": "grade-5"}, "me"])
                assert (await until_asked(person, match))["moves"] == 1

        assert health["board_engines"] == named | {"chess": "built-in"}
        assert health["bot_engine"] in ("bgsage", "built-in")


@pytest.fixture
def patient(monkeypatch):
    monkeypatch.setattr(outside, "HARD_STOP_S", 60)


def test_stockfish_finds_a_mate_in_three_and_follows_a_game(patient):
    think = outside.uci(installed("stockfish"))
    start = "r5k1/5Npp/8/8/8/1Q6/5PPP/6K1 w - - 0 1"

    assert Sparring("chess", start=start).answer(think) == "f7h6"
    assert Sparring("chess").play("Nf3", "Nf6").play_on([think] * 2, 4).moves == 4


def test_gnugo_is_told_of_a_ko_and_of_handicap_stones(patient):
    think = outside.gtp(installed("gnugo"))
    ko = Sparring("go", {"size": 9}, start="black=d5,e6,e4 white=e5,f6,f4,g5 turn=black").play("f5")
    assert ko.view()["state"]["ko"] == "e5"
    odds = Sparring("go", {"size": 9, "head_start": {"colour": "black", "odds": 4}})

    for game in (ko, odds):
        assert game.answer(think) in set(game.view()["legal"]["moves"]) - {"pass"}

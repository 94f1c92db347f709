"""Every engine is the real program."""

import socket
from contextlib import closing
from dataclasses import replace

import pytest

from domain.games.backgammon.board import BAR, OPENING, Board, side_of
from domain.refusals import Refused
from scoresheet.installation import open_installation
from scoresheet.settings import CannotStartError, read_settings
from tests.support.absent import installed
from tests.support.bots import external_gnubg, sage
from tests.support.ports import free_port
from workers.bots import engines
from workers.bots.backgammon.external import External, board_line
from workers.bots.backgammon.gnubg import GnuBackgammon
from workers.bots.backgammon.situation import Situation
from workers.bots.backgammon.stakes import Score


@pytest.fixture(scope="module", params=["external", "bgsage", "gnubg"])
def engine(request):
    if request.param == "bgsage":
        yield sage()
    elif request.param == "gnubg":
        with closing(GnuBackgammon(installed("gnubg"))) as player:
            yield player
    else:
        with external_gnubg(port := free_port()), closing(External(f"127.0.0.1:{port}")) as player:
            yield player


def position(mover, opponent, away=None, **terms):
    score = {"length": 7, "score": Score(*away)} if away else {"jacoby": True}
    return Situation(Board(side_of(mover), side_of(opponent)), **score, **terms)


def test_an_engine_plays_the_opening_enters_hits_and_bears_off(engine):
    assert engine.play(Situation(OPENING), (1, 3)) == "8/5 6/5"
    assert engine.play(position({5: 1, 2: 1}, {6: 5}), (5, 2)) == "5/off 2/off"
    last_chance = position({BAR: 1, 6: 4, 5: 4, 4: 3, 3: 3}, {BAR: 1, 4: 1, 2: 2, 1: 2}, (3, 3))
    assert engine.play(last_chance, (4, 2)).startswith("bar/21")


# A race of 95 pips to 105, with the doubler on roll: about 78%.
@pytest.mark.parametrize(
    ("away", "cube", "doubles", "takes"),
    [
        ((7, 7), 2, True, True),
        ((3, 7), 2, False, True),
        ((7, 3), 2, True, False),
        ((6, 1), 1, True, False),
        ((2, 2), 1, True, False),
    ],
)
def test_an_engines_cube_follows_the_score(engine, away, cube, doubles, takes):
    terms = {"cube": cube, "owner": "centered" if cube == 1 else "player"}
    doubler = position({6: 5, 5: 5, 8: 5}, {6: 5, 5: 5, 10: 5}, away, **terms)

    assert (engine.doubles(doubler), engine.takes(doubler.turned())) == (doubles, takes)


def test_for_money_an_engine_cashes_a_long_lead_and_only_takes_where_it_could_beaver(engine):
    won = position({6: 5, 5: 5, 8: 5}, {6: 5, 5: 5, 12: 5})

    assert engine.doubles(won)
    assert not engine.takes(won.turned())
    assert not engine.doubles(Situation(OPENING, jacoby=True))
    assert engine.takes(replace(won, on_turn=False))


def test_an_engine_sees_a_gammon_coming_whoever_is_on_roll(engine):
    winning = position({2: 2, 1: 2}, {13: 5, 8: 5, 6: 5})

    for situation in (winning, replace(winning, on_turn=False), replace(winning, dice=(6, 6))):
        assert engine.chances(situation).win_gammon > 0.95


def test_the_board_line_is_the_one_that_gnubg_itself_sends_to_an_external_player():
    sides = {BAR: 1, 24: 1, 13: 5, 8: 3, 6: 5}
    on_roll = position(sides, sides, (5, 3), cube=2, owner="player")
    sent_by_gnubg = (
        "7:4:2:-1:-1:0:0:0:0:5:0:3:0:0:0:-5:5:0:0:0:-3:0:-5:0:0:0:0:1:1"
        ":1:0:0:0:0:2:1:0:0:1:-1:0:25:0:0:"
    )

    assert board_line(on_roll).startswith(f"board:scoresheet:engine:{sent_by_gnubg}")


def test_an_external_engine_that_hangs_up_or_answers_with_an_illegal_play_has_failed():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        player = External(f"127.0.0.1:{listener.getsockname()[1]}")
        with closing(player), listener.accept()[0] as served:
            served.sendall(b"24/1\n")
            served.shutdown(socket.SHUT_WR)

            with pytest.raises(Refused):
                player.play(Situation(OPENING), (3, 1))
            with pytest.raises(ConnectionError, match="hung up"):
                player.doubles(Situation(OPENING))


def test_the_engines_come_in_order_external_bgsage_gnubg_built_in(monkeypatch):
    monkeypatch.setattr(engines, "find_spec", lambda name: name)
    monkeypatch.setattr(engines, "which", lambda name, path: name)
    assert engines.choose_engine("127.0.0.1:1").name == "external"
    assert engines.choose_engine(None).name == "bgsage"
    monkeypatch.setattr(engines, "find_spec", lambda name: None)
    assert engines.choose_engine(None).name == "gnubg"
    monkeypatch.setattr(engines, "which", lambda name, path: None)
    assert engines.choose_engine(None) is None


async def test_an_engine_that_is_named_but_not_installed_stops_the_start(monkeypatch, tmp_path):
    monkeypatch.setattr(engines, "find_spec", lambda name: None)

    with pytest.raises(CannotStartError, match=r"--bot-engine .*bgsage is not installed"):
        async with open_installation(read_settings(data=tmp_path, bot_engine="bgsage")):
            pass


@pytest.mark.parametrize("text", ["localhost", ":4242", "localhost:0", "localhost:99999", "a b:1"])
def test_an_engine_setting_that_is_neither_an_address_nor_a_name_is_refused(text):
    with pytest.raises(CannotStartError, match=r"SCORESHEET_BOT_ENGINE.*HOST:PORT"):
        read_settings(bot_engine=text)

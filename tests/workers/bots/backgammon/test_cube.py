import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from domain.games.backgammon.board import OPENING
from tests.support.absent import absent
from tests.support.backgammon import playing_from, xgid
from tests.support.bots import answer
from tests.support.corpus import ROOT
from workers.bots.backgammon.chances import Chances
from workers.bots.backgammon.levels import LEVELS, BuiltIn
from workers.bots.backgammon.situation import Situation
from workers.bots.backgammon.stakes import Score

EVERY_BOT = pytest.mark.parametrize("bot", LEVELS)
NEARLY_OFF, FAR_BEHIND = {3: 3, 2: 3}, {6: 7, 5: 7}


class Believing(BuiltIn):
    """A level that is told its chances."""

    def __init__(self, name, *chances, **named):
        super().__init__(LEVELS[name], None)
        self.chances = lambda _: Chances(*chances, **named)


def at(away=0, opponent_away=0, **terms):
    return Situation(OPENING, score=Score(away, opponent_away), **terms)


def first_percent(decides):
    return next(percent for percent in range(101) if decides(percent / 100 + 1e-9))


def test_for_money_a_bot_takes_at_25_percent():
    assert first_percent(lambda win: Believing("medium", win).takes(at(cube=4))) == 25


# From the table by hand. At 2-away each, a pass leaves 32.3% and a take plays for the match.
# The last is the leader's free drop after the Crawford game.
@pytest.mark.parametrize(
    ("away", "opponent_away", "take_point"),
    [(2, 2, 0.3226), (4, 2, 0.1856), (2, 4, 0.1989), (3, 3, 0.3016), (1, 2, 0.5)],
)
def test_in_a_match_a_bot_takes_by_the_tables_take_point_at_the_score(
    away, opponent_away, take_point
):
    situation = at(away, opponent_away)

    assert situation.score.take_point(1) == pytest.approx(take_point, abs=1e-4)
    assert Believing("medium", take_point + 0.001).takes(situation)
    assert not Believing("medium", take_point - 0.001).takes(situation)


def test_each_gammon_that_a_taker_risks_costs_half_a_win():
    assert first_percent(lambda win: Believing("medium", win, lose_gammon=0.2).takes(at())) == 35


def test_easy_is_loose_it_doubles_early_and_takes_too_much():
    def doubles_at(name):
        return first_percent(lambda win: Believing(name, win).doubles(at()))

    assert (doubles_at("easy"), doubles_at("medium")) == (55, 69)
    assert first_percent(lambda win: Believing("easy", win).takes(at())) == 13


def test_a_bot_that_is_too_good_plays_on_unless_the_jacoby_rule_denies_it_the_gammon():
    crushing = Believing("medium", 0.95, 0.6)

    assert not crushing.doubles(at(jacoby=True, cube=2, owner="player"))
    assert crushing.doubles(at(jacoby=True))


@EVERY_BOT
def test_after_the_crawford_game_the_trailer_doubles_at_once_and_the_leader_never(bot):
    assert answer(bot, playing_from(xgid(score=(3, 6)))) == {"type": "double"}
    assert answer(bot, playing_from(xgid(NEARLY_OFF, FAR_BEHIND, score=(6, 3)))) == {"type": "roll"}


@EVERY_BOT
def test_a_bot_rolls_when_the_cube_is_not_its_to_turn(bot):
    winning = {"zero": NEARLY_OFF, "one": FAR_BEHIND}

    assert answer(bot, playing_from(xgid(**winning))) == {"type": "double"}
    assert answer(bot, playing_from(xgid(**winning, cube=2, owner=1))) == {"type": "roll"}
    crawford = xgid(**winning, score=(3, 6), crawford=True)
    assert answer(bot, playing_from(crawford)) == {"type": "roll"}


@EVERY_BOT
@pytest.mark.parametrize(("score", "expected"), [((0, 0), "pass"), ((6, 0), "take")])
def test_a_bot_passes_a_lost_game_unless_that_would_lose_the_match(bot, score, expected):
    game = playing_from(xgid(NEARLY_OFF, FAR_BEHIND, score=score))
    game.send(0, "double")

    assert answer(bot, game) == {"type": expected}


@EVERY_BOT
def test_a_bot_never_beavers(bot):
    game = playing_from(xgid(FAR_BEHIND, NEARLY_OFF, length=0, beavers=True))
    game.send(0, "double")

    assert {"type": "beaver"} in game.legal(1).decisions
    assert answer(bot, game) == {"type": "take"}


@EVERY_BOT
@pytest.mark.parametrize(
    ("sides", "expected"), [((NEARLY_OFF, FAR_BEHIND), "take"), ((FAR_BEHIND, NEARLY_OFF), "pass")]
)
def test_a_bot_answers_a_beaver_by_its_chances_and_never_raccoons(bot, sides, expected):
    game = playing_from(xgid(*sides, length=0, beavers=True))
    game.send(0, "double")
    game.send(1, "beaver")

    assert answer(bot, game) == {"type": expected}


def test_the_shipped_table_is_kazaross_xg2_with_its_notice():
    original = Path("/usr/share/gnubg/met/Kazaross-XG2.xml")
    if not original.exists():
        absent("gnubg-data is missing")
    shipped = json.loads((ROOT / "workers/bots/backgammon/data/kazaross-xg2.json").read_text())
    _, pre, post = (
        [[float(equity.text) for equity in row] for row in table.iter("row")]
        for table in ElementTree.parse(original).getroot()
    )

    assert (shipped["pre_crawford"], [shipped["post_crawford"]]) == (pre, post)
    notice = " ".join(" ".join(shipped["notice"]).split())
    assert notice.startswith("Copyright")
    assert notice.endswith("without any warranty.")
    assert notice in " ".join(original.read_text().split())

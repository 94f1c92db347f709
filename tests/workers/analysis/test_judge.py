"""The judge, on positions whose answers are known from arithmetic or from every textbook."""

import pytest

from domain.aids.analysis import POINT, loss_of
from domain.catalogue import standard_catalogue
from domain.referee import referee

Judge = pytest.importorskip("workers.analysis.judge").Judge

RULES = standard_catalogue().game("backgammon")
OPENING = "XGID=-b----E-C---eE---c-e----B-:0:0:1:00:0:0:0:0:10"
# The last roll of the game. A checker on the 6 point comes off with 27 rolls of the 36, and
# checkers on the 4 and 3 points with 17.
THREE_IN_FOUR = "XGID=------A-----------------a-:0:0:1:00:0:0:0:0:10"
BEHIND = "XGID=---AA-------------------a-:0:0:1:00:0:0:2:0:10"


def judged(start, *moves, seat=0, **act):
    state = RULES.view(referee(RULES, {}, start, moves).state, ())
    return Judge("2ply", "2ply").answer(
        {"version": 9, "game": 1, "seat": seat, "state": state} | act
    )


def equities(found):
    return {choice: equity / POINT for choice, equity in found["decision"]["choices"]}


def test_an_opening_three_one_makes_the_five_point():
    decision = judged(OPENING, "31:", act="play", played="6/3 3/2")["decision"]

    assert decision["choices"][0][0] == "8/5 6/5"
    assert (decision["choices"][-1][0], len(decision["choices"])) == ("6/3 3/2", 5)
    assert loss_of(decision) > 0.25 * POINT


def test_holding_the_cube_on_the_last_roll_loses_what_the_dice_say():
    found = judged(THREE_IN_FOUR, act="roll", dice=[6, 1], opening=False, may_double=True)

    assert equities(found) == pytest.approx({"double": 1.0, "no double": 0.5}, abs=0.002)
    assert (found["decision"]["played"], found["decision"]["counted"]) == ("no double", True)
    assert found["roll"]["luck"] / POINT == pytest.approx(1 - 0.5, abs=0.002)


def test_a_double_from_behind_is_a_beaver_and_then_no_raccoon():
    cubeless = (17 - 19) / 36
    answer = {"act": "answer", "played": "take", "may_beaver": True}

    double = judged(BEHIND, act="double")
    beaver = judged(BEHIND, "double", seat=1, **answer)
    raccoon = judged(BEHIND, "double", "beaver", **answer)

    close = {"abs": 0.004}
    assert equities(double) == pytest.approx(
        {"no double": cubeless, "double": 4 * cubeless}, **close
    )
    assert equities(beaver) == pytest.approx(
        {"beaver": -4 * cubeless, "take": -2 * cubeless, "pass": -1}, **close
    )
    assert equities(raccoon) == pytest.approx(
        {"take": 2 * cubeless, "beaver": 4 * cubeless, "pass": -1}, **close
    )


def test_a_cube_that_is_nowhere_near_a_double_is_no_decision():
    found = judged(OPENING, act="roll", dice=[2, 1], opening=False, may_double=True)

    assert (loss_of(found["decision"]), found["decision"]["counted"]) == (0, False)

"""Reading a play as people write it."""

from contextlib import suppress
from random import Random

import pytest

from domain.games.backgammon.board import BAR, OPENING
from domain.games.backgammon.meaning import meant
from domain.games.backgammon.notation import listed, spell
from domain.refusals import Refused
from tests.support.backgammon import refusal, seen, xgid

OPENING_ROLLS = {"65": xgid(dice=(6, 5)), "31": xgid(dice=(3, 1)), "33": xgid(dice=(3, 3))}
ENTERING = xgid({BAR: 1, 13: 2}, {6: 2}, dice=(3, 1))
BEARING_OFF = xgid({6: 1, 4: 2, 2: 1}, {1: 2}, dice=(6, 5))


def played(start, text):
    return seen(OPENING_ROLLS.get(start, start), text)["last_play"]["move"]


@pytest.mark.parametrize(
    ("start", "text", "canonical"),
    [
        ("65", "24/13", "24/18 18/13"),
        ("65", "24/18/13", "24/18 18/13"),
        ("65", "18/13 24/18", "24/18 18/13"),
        ("65", "13/8 8/2", "13/7 7/2"),
        ("31", "6/5, 8/5", "8/5 6/5"),
        ("31", "  8 / 5 ,6/5\n", "8/5 6/5"),
        ("31", "8-5 6-5", "8/5 6/5"),
        ("33", "8/5*(2) 6/3 (2)", "8/5 8/5 6/3 6/3"),
        ("33", "13/7(2)", "13/10 13/10 10/7 10/7"),
        ("33", "24/15 6/3", "24/21 21/18 18/15 6/3"),
        (ENTERING, "25/22 13/12", "bar/22 13/12"),
        (ENTERING, "13/12 BAR/22", "bar/22 13/12"),
        (ENTERING, "Bar/21", "bar/22 22/21"),
        (BEARING_OFF, "4/0 6/0", "6/off 4/off"),
        (BEARING_OFF, "6/OFF 4/Off", "6/off 4/off"),
    ],
)
def test_the_common_spellings_are_read_as_the_canonical_one(start, text, canonical):
    assert played(start, text) == canonical


def test_a_merged_hop_hits_nothing_on_the_way_if_it_need_not():
    start = xgid({24: 2}, {7: 1, 13: 2}, dice=(6, 5))

    assert played(start, "24/13") == "24/19 19/13"
    assert played(start, "24/18*/13") == played(start, "24/18 18/13") == "24/18 18/13"


def test_a_merged_hop_hits_on_the_way_if_that_is_the_only_way():
    assert seen(xgid({24: 2}, {7: 1, 6: 2}, dice=(6, 5)), "24/13")["bar"] == [0, 1]


@pytest.mark.parametrize(("blots", "text"), [({7: 1, 6: 1}, "24/13"), ({7: 1}, "24/13*")])
def test_a_merged_hop_whose_hit_is_in_doubt_is_refused_with_the_choices(blots, text):
    refused = refusal(xgid({24: 2}, blots, dice=(6, 5)), text)

    assert refused.code == "ambiguous_move"
    assert refused.facts["candidates"] == ["24/19 19/13", "24/18 18/13"]


def test_the_last_checker_may_be_written_off_in_one_step():
    start = xgid({3: 1}, {1: 1}, dice=(6, 1), length=1)

    assert played(start, "3/off") == "3/2 2/off"


@pytest.mark.parametrize(
    ("start", "text", "reason", "hint"),
    [
        ("31", "8/5", "dice_left", "both dice of 3-1, as in `8/5"),
        ("33", "8/5(2) 6/3", "dice_left", "4 steps"),
        ("31", "5/8", "backwards", "5/8"),
        ("31", "7/4 6/5", "no_checker", "your 7 point"),
        ("31", "bar/22 6/5", "no_checker", "the bar"),
        ("31", "13/11 11/9", "wrong_dice", "13/11 cannot be played with 3-1"),
        ("31", "8/5 6/3", "wrong_dice", "6/3 cannot be played with 1"),
        ("31", "8/4 6/5", "wrong_dice", "further than the dice"),
        ("65", "24/19 19/13", "point_blocked", "your 19 point"),
        ("65", "13/8 6/off", "not_all_home", "home"),
        (ENTERING, "13/10 13/12", "enter_first", "bar"),
        (BEARING_OFF, "6/off 2/off", "higher_checker", "your 4 point"),
        (xgid({24: 1}, {12: 2}, dice=(6, 5)), "24/19", "higher_die", "`24/18`"),
        (xgid({BAR: 1}, {6: 2}, dice=(6, 6)), "bar/19", "no_play", "6-6"),
    ],
)
def test_an_illegal_play_is_refused_with_the_rule_that_it_breaks(start, text, reason, hint):
    refused = refusal(OPENING_ROLLS.get(start, start), text)

    assert (refused.code, refused.facts["reason"]) == ("illegal_move", reason)
    assert hint in refused.detail


@pytest.mark.parametrize(
    "text", ["", "8", "8/", "26/23", "8/5(0)", "8/5(5)", "8/5(3) 6/5(2)", "٨/٥", "8/5 and 6/5"]
)
def test_text_that_is_no_play_is_unreadable(text):
    assert refusal(OPENING_ROLLS["31"], text).code == "unreadable_move"


def test_whatever_is_accepted_moves_the_checkers_as_written():
    chooser, accepted = Random(1), 0
    for _ in range(4000):
        dice = chooser.randint(1, 6), chooser.randint(1, 6)
        starts = chooser.choices((24, 13, 8, 6), k=chooser.randint(1, 3))
        lengths = (*dice, sum(dice), chooser.randint(1, 12))
        hops = [(start, max(0, start - chooser.choice(lengths))) for start in starts]
        with suppress(Refused):
            move = meant(OPENING, dice, spell(hops))
            assert listed(OPENING, dice)[move].board == OPENING.after(hops)
            accepted += 1
    assert accepted > 200

"""XGIDs, GNU Backgammon's IDs and the stateless referee."""

import pytest

from domain.games.backgammon.board import BAR, Board, side_of
from domain.games.backgammon.gnubg import position_id
from domain.rules import Outcome
from tests.support.backgammon import after, refusal, seen, xgid

START = "XGID=-b----E-C---eE---c-e----B-"
START_ID = "4HPwATDgc/ABMA"
CLOSED = dict.fromkeys(range(1, 7), 2)

# Every ID on the right was written by GNU Backgammon.
PAIRS = [
    (f"{START}:0:0:1:31:0:0:0:7:10", f"{START_ID}:cInlAAAAAAAE"),
    ("XGID=-aa--CCBCa--ca---a-c-bb-CA:1:1:1:52:2:1:0:5:10", "bE7oCChwtwMAXA:UYmqABAAEAAE"),
    ("XGID=aaBAABa-BA--cB--Bb-cc-B-a-:0:0:-1:42:0:0:1:0:10", "VmNhDAzhzuBAUA:MAEKAAAAAAAA"),
    ("XGID=-aD-a-C-----aFAa---cabcaaA:1:-1:1:00:0:1:1:0:10", "desQASIeDvgFQA:QQkAABAAAAAA"),
    ("XGID=aa----F-B---dEa--c-e--A-A-:0:0:-1:00:0:0:1:1:10", "4GfwASTgc+QBUA:MAEgAAAAAAAE"),
    (f"{START}:0:0:1:D:0:0:3:0:10", f"{START_ID}:cBEAAAAAAAAA"),
    (f"{START}:1:-1:1:B:0:0:3:0:10", f"{START_ID}:QRkAAAAAAAAA"),
    (f"{START}:2:-1:1:R:0:0:3:0:10", f"{START_ID}:QhEAAAAAAAAA"),
]


@pytest.mark.parametrize(("named", "gnubg_id"), PAIRS)
def test_an_xgid_and_a_gnubg_id_name_the_same_position(named, gnubg_id):
    beavers = named.endswith(":3:0:10")

    assert seen(named)["gnubg_id"] == gnubg_id
    assert seen(gnubg_id, length=0, beavers=beavers)["xgid"] == named


def test_a_gnubg_id_can_hold_a_resignation():
    start = f"{START_ID}:Q0ETAAAAAAAA"

    assert seen(start)["resignation"] == {"seat": 0, "value": "gammon"}
    assert seen(start)["gnubg_id"] == start
    assert seen(start, "accept")["score"] == [0, 16]


def test_an_xgid_is_read_without_its_prefix_or_last_field_and_with_stray_spaces():
    whole = PAIRS[1][0]

    for text in (whole[5:], whole[:-3], f" xgid= {whole[5:]}\n"):
        assert seen(text)["xgid"] == whole


def test_a_position_id_alone_has_seat_0_to_roll_at_the_length_in_the_settings():
    assert seen(START_ID, length=5)["xgid"] == f"{START}:0:0:1:00:0:0:0:5:10"


def test_a_position_keeps_a_length_or_a_score_that_play_would_not_give():
    for start in (f"{START}:0:0:-1:00:23:17:0:25:10", f"{START}:20:1:1:00:99999:0:0:0:20"):
        assert seen(start)["xgid"] == start
    assert seen(start)["gnubg_id"] is None


@pytest.mark.parametrize(
    ("start", "cause"),
    [
        ("", "neither an XGID"),
        ("XGID=-b----E-C", "not an XGID"),
        (f"{START}:0:0:1:70:0:0:0:7:10", "not an XGID"),
        (f"{START.replace('C', 'D')}:0:0:1:00:0:0:0:7:10", "gives one 16"),
        ("XGID=Ab----E-C---eE---c-e----A-:0:0:1:00:0:0:0:7:10", "lower-case bar"),
        ("XGID=-b------------------------:0:0:1:00:0:0:0:7:10", "no checkers left"),
        (xgid({BAR: 1} | CLOSED, {BAR: 1} | CLOSED), "closed board"),
        (f"{START}:0:0:1:00:0:0:0:26:10", "at most 25"),
        (f"{START}:0:0:1:00:7:0:0:7:10", "already over"),
        (f"{START}:0:0:1:00:3:0:1:7:10", "nobody needs"),
        (f"{START}:0:0:1:00:0:0:2:7:10", "0 or 1"),
        (f"{START}:1:1:1:00:6:0:1:7:10", "in the Crawford game"),
        (f"{START}:21:1:1:00:0:0:0:0:10", "no higher"),
        (f"{START}:1:-1:1:D:0:0:0:7:10", "opponent's cube"),
        (f"{START}:1:-1:1:B:0:0:0:7:10", "money game"),
        ("//////////////", "more than 15"),
        (position_id(Board(side_of({6: 2}), side_of({19: 2}))), "Both players"),
        (f"{START_ID}:cInl", "not a Match ID"),
        (f"{START_ID}:cIn/AAAAAAAE", "cannot exist"),
        (f"{START_ID}:cIrlAAAAAAAE", "already over"),
        (f"{START_ID}:cJHlAAAAAAAE", "after a roll"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(start, cause):
    refused = refusal(start)

    assert refused.code == "bad_start"
    assert cause in refused.detail


def test_with_no_start_seat_0_is_to_roll_in_the_opening_position():
    position = after(None)

    assert seen(None)["xgid"] == f"{START}:0:0:1:00:0:0:0:3:10"
    assert (position.turn, position.legal.decisions[0]) == ((0,), {"type": "roll"})


def test_the_referee_rolls_no_dice():
    assert refusal(None, "8/5 6/5").code == "not_rolled"
    assert seen(xgid(dice=(3, 1)), "8/5 6/5")["dice"] is None


def test_a_refereed_move_may_bring_its_dice_and_dice_alone_list_their_plays():
    position = after(None, "31: 8/5 6/5", "6-5: 24/13", "21:")

    assert position.turn == (0,)
    assert "13/11 6/5" in position.legal.moves
    assert seen(None, "31:", "13: 8/5 6/5") == seen(None, "31: 8/5 6/5")
    assert refusal(None, "31:", "42: 8/4 6/4").facts == {"reason": "wrong_dice", "index": 1}


def test_the_referee_plays_no_forced_move():
    start = xgid({24: 1}, {2: 1})

    assert after(xgid({24: 1}, {2: 1}, dice=(6, 5))).legal.moves == ["24/18 18/13"]
    assert after(start, "65:").legal.moves == ["24/18 18/13"]


def test_an_unplayable_roll_lists_no_moves_and_is_passed_by_an_empty_one():
    start = xgid({BAR: 1}, CLOSED, dice=(6, 5))

    assert (after(start).turn, after(start).legal.moves) == ((0,), [])
    assert after(start, "").turn == after(xgid({BAR: 1}, CLOSED), "65:").turn == (1,)


def test_the_referee_follows_the_cube_and_the_score_to_the_end_of_the_match():
    moves = ["31: 8/5 6/5", "Double", "take", "65: 24/13", "double", "pass"]

    assert seen(None, *moves)["xgid"] == f"{START}:0:0:1:00:2:0:1:3:10"
    assert refusal(None, *moves[:2], "65: 24/13").code == "double_unanswered"
    won = after(xgid({1: 1}, {6: 15}, score=(5, 0)), "21: 1/off")
    assert won.outcome == Outcome((0,), "points", (7, 0))

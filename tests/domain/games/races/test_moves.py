"""Steps, jumps and how they are written."""

from random import Random

import pytest

from domain.refusals import Refused
from tests.support.boards import Refereed, board_of, refusal

CHAIN = "black=a1,b2 white=c4,d5,h1"


def ends(slug, start, origin):
    moves = (move.split("-") for move in Refereed(slug, start=start).moves)
    return sorted(end for at, end in moves if at == origin)


def test_a_piece_steps_eight_ways_in_halma_and_six_on_the_star():
    assert ends("halma", "black=d4", "d4") == ["c3", "c4", "c5", "d3", "d5", "e3", "e4", "e5"]
    assert ends("chinese-checkers", "black=i9", "i9") == ["h8", "h9", "i10", "i8", "j10", "j9"]


def test_no_piece_steps_or_jumps_off_the_star():
    assert ends("chinese-checkers", "black=m17", "m17") == ["l16", "m16"]
    assert ends("chinese-checkers", "black=l16 white=m17,m16", "l16") == ["k15", "l15"]


def test_a_chain_jumps_either_colour_turns_corners_and_may_stop_anywhere():
    assert ends("halma", CHAIN, "a1") == ["a2", "b1", "c3", "c5", "e5"]


def test_nothing_is_captured_and_the_distance_follows_the_piece():
    view = Refereed("halma", "a1-e5", CHAIN).view

    assert view["diagram"] == "black=b2,e5 white=c4,d5,h1 turn=white"
    assert view["distances"] == Refereed("halma", start=view["diagram"]).view["distances"]


def test_a_ring_of_jumps_lists_each_end_once_and_never_its_start():
    start = "black=a1 white=a2,b1,b3,c2"

    assert ends("halma", start, "a1") == ["a3", "b2", "c1", "c3"]
    assert refusal("halma", "a1-a3-c3-c1-a1", start).facts["reason"] == "no_movement"
    assert Refereed("halma", "a1-a3-c3-c1-a1-a3", start).view["last_move"] == "a1-a3"


def test_on_the_star_the_front_row_has_eight_first_steps_and_the_second_six_jumps():
    rows = [move.split("-")[0][1:] for move in Refereed("chinese-checkers").moves]

    assert sorted(rows) == ["14"] * 8 + ["15"] * 6


@pytest.mark.parametrize(
    "spelling",
    ["a1-e5", "A1-E5", " a1 - e5 ", "a1e5", "a1 e5", "a1xe5", "a1-c3-c5-e5", "a1:c3:c5:e5"],
)
def test_a_move_is_recorded_as_its_start_and_end(spelling):
    assert Refereed("halma", [spelling], CHAIN).view["last_move"] == "a1-e5"


@pytest.mark.parametrize(
    ("move", "reason", "says"),
    [
        ("c4-c3", "no_piece", "no black piece on c4"),
        ("a5-a6", "no_piece", "no black piece on a5"),
        ("a1-a1", "no_movement", "where it began"),
        ("a1-b2", "point_occupied", "b2 is not empty"),
        ("a1-a3", "cannot_reach", "It can go to: c5, e5, c3, a2, b1."),
        ("a1-d3", "cannot_reach", "on a1 to d3"),
        ("a1-c3-d3", "step_in_chain", "c3-d3 is a step"),
        ("a1-a2-c2", "step_in_chain", "a1-a2 is a step"),
        ("a1-c3-e5", "not_a_jump", "c3-e5"),
    ],
)
def test_an_illegal_move_is_told_the_rule_that_it_breaks(move, reason, says):
    refused = refusal("halma", move, CHAIN)

    assert (refused.code, refused.facts["reason"]) == ("illegal_move", reason)
    assert says in refused.detail


@pytest.mark.parametrize("text", ["j14", "j14-", "14-13", "j14--j13", "a1-a2", "j14-j18", "pass"])
def test_what_is_no_move_on_the_star_is_unreadable(text):
    assert refusal("chinese-checkers", text).code == "unreadable_move"


@pytest.mark.parametrize(
    ("start", "says"),
    [
        ("", "no piece"),
        ("black=a1", "not a point"),
        ("red=i9", "no part"),
        ("black=i9 white=i9", "two"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_the_cause(start, says):
    refused = refusal("chinese-checkers", start=start)

    assert refused.code == "bad_start"
    assert says in refused.detail


@pytest.mark.parametrize(("slug", "seats"), [("halma-party", 4), ("chinese-checkers-party", 6)])
def test_the_moves_accepted_are_exactly_those_listed(slug, seats):
    board, chooser = board_of(slug, seats), Random(slug)
    position = board.start()
    for _ in range(6):
        for _ in range(51):
            position = board.play(position, chooser.choice(board.moves(position)))
        accepted = []
        for origin in board.diagram(position).layers[board.colours[position.turn]]:
            for end in board.grid.cells:
                try:
                    board.check(position, (origin, end))
                except Refused:
                    continue
                accepted.append((origin, end))

        assert accepted == sorted(board.moves(position))

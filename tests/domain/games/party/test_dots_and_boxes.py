from random import Random

import pytest

from domain.catalogue import standard_catalogue
from domain.lobby.sequels import rematch_of
from domain.referee import referee
from domain.refusals import Refused
from tests.support.playing import Playing
from tests.support.tables import Seated

RULES = standard_catalogue().game("dots-and-boxes")


def after(moves, seats=2, size=3):
    game = Seated("dots-and-boxes", seats, {"size": size})
    game.play(*moves.split())
    return game


@pytest.mark.parametrize(("size", "lines"), [(3, 24), (4, 40), (5, 60), (6, 84)])
def test_a_board_has_a_line_between_every_two_neighbouring_dots(size, lines):
    assert len(after("", size=size).moves()) == lines


def test_a_line_runs_rightwards_or_upwards_from_its_dot():
    game = after("a1h a1v a2h b1v c4h d3v")

    assert RULES.draw(game.view(), 0).splitlines()[:-1] == [
        "4 +   +   +---+",
        "              |",
        "3 +   +   +   +",
        "",
        "2 +---+   +   +",
        "  | 1 |",
        "1 +---+   +   +",
        "  a   b   c   d",
    ]


def test_a_line_that_closes_nothing_passes_the_turn_to_the_left():
    assert after("a1h b1h", seats=3).turn == [2]


def test_the_fourth_side_claims_the_box_and_obliges_another_line():
    game = after("a1h a1v a2h", seats=3)

    _, claimed = game.play("b1v")

    assert (claimed.seat, claimed.boxes, game.turn) == (0, ("a1",), [0])
    assert game.refusal("pass").code == "unreadable_move"


def test_one_line_can_close_two_boxes_and_earns_one_more_line():
    game = after("a1h a1v a2h b1h b2h c1v b1v c3h")

    assert (game.view()["scores"], game.view()["last"], game.turn) == ([2, 0], ["b1v", "c3h"], [1])


@pytest.mark.parametrize(
    ("move", "reason"),
    [(" A1 H", "line_drawn"), ("d1h", "off_board"), ("a4v", "off_board"), ("e1v", "off_board")],
)
def test_a_line_must_be_unused_and_on_the_board(move, reason):
    assert after("a1h").why_not(move) == reason


def test_the_game_ends_with_the_last_line_and_most_boxes_wins():
    game = after("")
    *others, last = game.moves()
    game.play(*others)
    assert game.outcome is None

    game.play(last)

    score = game.outcome.score
    assert (sum(score), game.outcome.winners) == (9, (score.index(max(score)),))


def test_a_diagram_gives_the_same_position_back():
    game = after("a1h a1v a2h b1v c3h", seats=3)
    diagram = game.view()["diagram"]

    position = referee(RULES, {"size": 3}, diagram.upper(), seats=3)

    assert diagram == "lines=a1h,a1v,a2h,b1v,c3h boxes=a1:0 turn=1"
    assert (position.state.scores, position.turn) == ((1, 0, 0), (1,))
    assert position.legal.moves == game.moves()


@pytest.mark.parametrize(
    ("start", "clue"),
    [
        ("lines=z9h", "no line 'z9h'"),
        ("lines=a1h,a1v,a2h,b1v", "each closed box and no other: a1"),
        ("lines=a1h boxes=a1:0", "no other: none"),
        ("lines=a1h,a1v,a2h,b1v boxes=a1:2", "not a seat"),
        ("turn=0,1", "not a seat"),
        ("dots=a1", "no part of a diagram"),
    ],
)
def test_a_diagram_that_cannot_be_is_refused(start, clue):
    with pytest.raises(Refused) as refusal:
        referee(RULES, start=start)

    assert (refusal.value.code, clue in refusal.value.detail) == ("bad_start", True)


def test_in_a_rematch_the_next_seat_starts():
    game = Playing("dots-and-boxes", {"size": 3}, seats=3)
    game.play_out(Random(0))
    first, second, third = (seat.player for seat in game.match.seats)

    seats = rematch_of(game.match, first)["seats"]

    assert (seats, after("", seats=3).turn) == ([{"player": second}, {"player": third}, "me"], [0])

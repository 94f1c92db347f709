import random

from domain.games.backgammon.board import OPENING, Board, side_of
from domain.games.backgammon.notation import listed, steps_of
from domain.games.backgammon.partial_plays import partial_plays


def ways(stages, at=0, made=()):
    if not stages[at]["steps"]:
        yield " ".join(made), stages[at]["move"]
    for step in stages[at]["steps"]:
        yield from ways(stages, step["to"], (*made, step["step"]))


def test_a_move_is_reached_in_any_order_and_by_either_road():
    found = dict(ways(partial_plays(OPENING, (4, 2))))

    assert found["8/4 6/4"] == found["6/4 8/4"] == "8/4 6/4"
    assert found["24/20 20/18"] == found["24/22 22/18"]


def test_a_die_that_would_leave_the_other_unplayable_is_not_offered():
    # Only the back checker can play the 6, and not once it has played the 1.
    board = Board(side_of({24: 1, 5: 2}), side_of({8: 2}))

    assert {way for way, _ in ways(partial_plays(board, (6, 1)))} == {"24/18 5/4", "5/4 24/18"}


def test_a_roll_that_cannot_be_played_has_no_stages():
    assert partial_plays(Board(side_of({25: 1}), side_of({6: 2})), (6, 6)) == []


def test_every_way_ends_in_the_move_that_it_names_and_every_move_has_a_way():
    chance = random.Random(1)
    for _ in range(3):
        board = OPENING
        while board.opponent[0] < 15:
            dice = chance.randint(1, 6), chance.randint(1, 6)
            moves, stages = listed(board, dice), partial_plays(board, dice)
            found = dict(ways(stages)) if stages else {}

            assert set(found.values()) == set(moves)
            assert all(board.after(steps_of(way)) == moves[found[way]].board for way in found)
            board = (chance.choice(list(moves.values())).board if moves else board).turned()

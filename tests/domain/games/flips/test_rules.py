from random import Random

import pytest

from domain.games.flips import GAMES
from tests.support.boards import Refereed, board_of, pictured, refusal, why_illegal
from tests.support.playing import Playing, types

GRID = board_of("reversi").grid
WIPEOUT = "e6 f4 e3 f6 g5 d6 e7 f5 c5"
# After black's c1, white has nothing to flank, and black still has c8.
WHITE_WILL_BE_STUCK = "black=a1,a8 white=b1,b8"


def test_the_fixed_start_has_white_on_the_long_diagonal_and_rows_count_from_the_top():
    game = Refereed("reversi")

    assert game.view["diagram"] == "black=d5,e4 white=d4,e5 turn=black"
    assert game.moves == ["d3", "c4", "f5", "e6"]
    assert GRID.names[0] == "a1"


@pytest.mark.parametrize(
    ("slug", "settings", "white"),
    [
        ("mini-reversi", {}, ["b2", "c3"]),
        ("mini-reversi", {"size": 6}, ["c3", "d4"]),
        ("grand-reversi", {}, ["e5", "f6"]),
        ("classic-reversi", {"centre": "fixed"}, ["d4", "e5"]),
    ],
)
def test_every_square_board_has_the_same_fixed_start(slug, settings, white):
    assert Refereed(slug, **settings).view["points"]["white"] == white


def test_white_can_open_from_the_same_start():
    game = Refereed("reversi", opener="white")

    assert (game.turn, game.view["colours"]) == ((0,), ["white", "black"])
    assert game.moves == ["e3", "f4", "c5", "d6"]


def test_every_flanked_run_turns_and_a_turned_disc_turns_no_more():
    start = pictured(
        GRID,
        """
        X . X . .
        O O . . .
        . O O X .
        O O . . .
        O X . . .
        """,
    )

    points = Refereed("reversi", "a6", start).view["points"]

    # b7 now lies between b6 and b8, but only the new disc flanks.
    assert points["white"] == ["a7", "a8", "b7"]
    assert points["black"] == ["a4", "a5", "a6", "b5", "b6", "b8", "c4", "c6", "d6"]


def test_a_run_does_not_go_round_the_edge():
    assert Refereed("reversi", start="black=g1,d5 white=h1,d4").moves == ["d3"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [("d4", "point_occupied"), ("a1", "nothing_flanked"), ("Pass", "cannot_pass")],
)
def test_a_refusal_names_the_rule_and_the_moves_there_are(move, reason):
    refused = refusal("reversi", move)

    assert refused.facts["reason"] == reason
    assert refused.detail.endswith("You can play c4, d3, e6 or f5.")


def test_a_move_is_read_in_any_case_and_with_stray_spaces():
    assert Refereed("reversi", [" F 5 "]).view["last_move"] == "f5"


def test_a_colour_with_no_move_is_skipped_and_the_skip_adds_no_ply():
    game = Refereed("reversi", "c1", WHITE_WILL_BE_STUCK)

    assert (game.turn, game.moves, game.view["plies"]) == ((0,), ["c8"], 1)
    assert game.view["passes"] == [{"seat": 1, "reason": "no-move"}]


def test_one_colour_can_appear_twice_in_a_row_in_the_record():
    game = Playing("reversi")
    game.play("d3", "c3", "b3", "b2", "f5", "a3", "a1")

    events = game.play("c1") + game.play("e3")

    assert types(events) == ["move_played", "turn_skipped", "move_played"]
    assert [event["seat"] for event in events] == [1, 0, 1]
    assert game.view()["plies"] == 9


def test_when_neither_can_move_discs_are_counted_and_empty_cells_go_to_nobody():
    game = Refereed("reversi", WIPEOUT)

    assert (game.result, game.outcome.score) == (((0,), "count"), (13, 0))
    assert game.view["discs"] == {"black": 13, "white": 0}
    assert game.view["passes"] == []


def test_the_score_is_by_seat():
    game = Refereed("reversi", start="black=a1,a2 white=h8", opener="white")

    assert (game.outcome.winners, game.outcome.score) == ((1,), (1, 2))


def test_fewer_discs_win_anti_reversi():
    game = Refereed("anti-reversi", WIPEOUT)

    assert (game.result, game.outcome.score) == (((1,), "count"), (13, 0))


@pytest.mark.parametrize("slug", ["reversi", "anti-reversi"])
def test_equal_counts_are_a_draw(slug):
    game = Refereed(slug, start="black=a1 white=h8")

    assert (game.result, game.outcome.score) == (((), "equal-count"), (1, 1))


@pytest.mark.parametrize(
    ("slug", "settings"), [("classic-reversi", {}), ("reversi", {"centre": "laid"})]
)
def test_a_laid_centre_is_filled_first_in_any_arrangement(slug, settings):
    empty, three, laid = (
        Refereed(slug, moves, **settings) for moves in ("", "d4 d5 e4", "d4 d5 e4 e5")
    )

    assert (empty.moves, three.moves) == (["d4", "e4", "d5", "e5"], ["e5"])
    assert why_illegal(slug, "d4 d5 d6", **settings) == "centre_first"
    assert laid.view["diagram"] == "black=d4,e4 white=d5,e5 turn=black"
    assert (three.view["laying"], laid.view["laying"]) == (True, False)
    assert laid.moves == ["c6", "d6", "e6", "f6"]


def test_a_disc_laid_in_the_centre_turns_nothing():
    game = Refereed("classic-reversi", "d4", "black=f4 white=e4")

    assert game.view["points"]["white"] == ["e4"]


@pytest.mark.parametrize(("size", "cells"), [(7, 36), (9, 60), (11, 90), (13, 126)])
def test_a_honeycomb_is_a_hexagon_less_its_centre(size, cells):
    points = set(board_of("honeycomb", size=size).grid.points)
    points -= set(Refereed("honeycomb", size=size).view["points"]["rocks"])

    full = Refereed("honeycomb", start=f"black={','.join(points)}", size=size)

    assert full.outcome.score == (cells, 0)


def test_the_colours_alternate_round_the_honeycombs_rock():
    diagram = Refereed("honeycomb").view["diagram"]

    assert diagram == "black=e7,f5,g6 white=e6,f7,g5 rocks=f6 turn=black"


def test_no_run_crosses_the_rock_or_follows_the_square_diagonal():
    assert Refereed("honeycomb", start="black=a6,b6,c6,d6 white=e6,g6").outcome.score == (4, 2)
    assert Refereed("honeycomb", start="black=f2 white=g3").result == ((), "equal-count")
    assert why_illegal("honeycomb", "f6") == "point_occupied"
    assert "inside the hexagon" in refusal("honeycomb", "a1").detail


@pytest.mark.parametrize("start", ["black=f6", "rocks=f5"])
def test_a_start_cannot_move_the_rock(start):
    assert refusal("honeycomb", start=start).code == "bad_start"


def flanked(grid, own, theirs, cell):
    """The rule as it is said, one cell at a time."""
    turned = set()
    for direction in grid.directions:
        run, at = set(), grid.step(cell, direction)
        while at in theirs:
            run, at = run | {at}, grid.step(at, direction)
        if at in own:
            turned |= run
    return turned


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_bitboards_agree_with_walking_the_board(rules):
    board, chooser = rules.board(), Random(rules.slug)
    position = board.start()

    def sides(position, colour):
        layers = board.diagram(position).layers
        return set(layers[board.colours[colour]]), set(layers[board.colours[1 - colour]])

    while not position.verdict:
        own, theirs = sides(position, colour := position.turn)
        taken = {cell for cells in board.diagram(position).layers.values() for cell in cells}
        turns = {c: flanked(board.grid, own, theirs, c) for c in board.grid.cells if c not in taken}
        moves = board.moves(position)
        if not board.view(position)["laying"]:
            assert moves == [cell for cell in turns if turns[cell]]
        if not moves:
            position = board.passed(position)
            continue
        position = board.play(position, move := chooser.choice(moves))
        assert sides(position, colour) == (own | turns[move] | {move}, theirs - turns[move])


def test_only_a_laid_centre_can_start_with_no_discs():
    assert refusal("reversi", start="").code == "bad_start"
    assert len(Refereed("classic-reversi", start="").moves) == 4

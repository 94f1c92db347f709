from random import Random

import pytest

from domain.games.pieces import GAMES
from tests.support.boards import Refereed, board_of, refusal, why_illegal
from tests.support.shuffled_play import check_random_match

TEE = "black_pieces=bwb/.w."
GRID = board_of("domino-five", size=13).grid


def domino(moves, start, **settings):
    return Refereed("domino-five", moves, start, **settings)


def block(moves, start, **settings):
    return Refereed("block-five", moves, start, **settings)


def full_but_for(*empty):
    """A 13×13 board on which no colour has three in a row."""
    sides = ([], [])
    for name, cell in GRID.points.items():
        row, column = GRID.place(cell)
        if name not in empty:
            sides[(row + column // 2) % 2].append(name)
    return f"black={','.join(sides[0])} white={','.join(sides[1])}"


@pytest.mark.parametrize(
    ("slug", "piece", "placements"),
    [
        ("domino-five", "bb", 2 * 15 * 14),
        ("domino-five", "bw", 4 * 15 * 14),
        ("block-five", "bwwb", 2 * 15 * 12),
        ("block-five", "bw/wb", 2 * 14 * 14),
        ("block-five", "bwb/.w.", 4 * 14 * 13),
        ("block-five", "..b/bww", 8 * 14 * 13),
    ],
)
def test_each_different_turn_or_flip_is_listed_once_at_each_place(slug, piece, placements):
    moves = Refereed(slug, start=f"black_pieces={piece}").moves

    assert len({move for move in moves if "," in move}) == placements
    assert len(moves) == placements + 225 * (slug == "block-five")


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_the_bare_board_has_the_same_moves_as_the_list(rules):
    game = Refereed(rules.slug, start="black=h8 white=a1,b2", star_blocks=True)
    board = game.state.stage.board

    assert [board.write(move) for move in board.moves(game.state.position)] == game.moves


def test_colours_move_with_their_cells_and_are_the_same_for_both_players():
    game = block("a1b,a2w,a3b,b2w h8b,i8w,i9w,j8b", f"{TEE} white_pieces=bwb/.w.")

    assert game.view["points"] == {
        "black": ["a1", "a3", "h8", "j8"],
        "white": ["a2", "b2", "i8", "i9"],
    }


@pytest.mark.parametrize(
    "text",
    [
        "C1B B1W A1B B2W",
        "a1=black, b1=white, b2=white, c1=black",
        "a1b-b1w-b2w-c1b",
        "a1 b1 b2 c1",
        "a1 b b1 w b2 c1",
    ],
)
def test_other_spellings_are_read_and_colours_that_leave_no_doubt_may_be_left_out(text):
    assert block([text], TEE).view["last_move"] == "a1b,b1w,b2w,c1b"


def test_colours_that_could_lie_either_way_must_be_given():
    refused = refusal("domino-five", "h8,i8", "black_pieces=bw")

    assert refused.code == "ambiguous_move"
    assert set(refused.facts["candidates"]) == {"h8b,i8w", "h8w,i8b"}
    assert domino("h8w,i8", "black_pieces=bw").view["last_move"] == "h8w,i8b"


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a1b,b1w,c1b,d1w", "wrong_shape"),
        ("a1,b1,c1", "wrong_shape"),
        ("a1b,a1w,b1w,c1b", "wrong_shape"),
        ("n2b,o2w,a1b,o1w", "wrong_shape"),
        ("a1w,b1b,c1w,b2b", "wrong_colours"),
        ("a1w,b1,c1,b2", "wrong_colours"),
        ("a1w", "wrong_colours"),
        ("g8b,h8w,i8b,h9w", "point_occupied"),
        ("h8", "point_occupied"),
    ],
)
def test_a_refusal_names_the_rule(move, reason):
    assert why_illegal("block-five", move, f"white=h8 {TEE}") == reason


def test_a_refusal_of_the_colours_shows_how_the_piece_lies_there():
    assert "a1b,b1w,b2w,c1b" in refusal("block-five", "a1w,b1b,c1w,b2b", TEE).detail


def test_a_piece_cannot_hang_over_the_edge():
    refused = refusal("domino-five", "o8b,p8b", "black_pieces=bb")

    assert refused.code == "unreadable_move"
    assert "'p8' is off the board" in refused.detail


def test_a_single_is_of_the_movers_colour_and_there_are_six():
    singles = [f"{letter}{row}" for letter in "acegik" for row in (1, 3)]

    game = block(singles, None)

    assert game.view["points"]["white"] == singles[1::2]
    assert game.view["singles"] == {"black": 0, "white": 0}
    assert all("," in move for move in game.moves)
    assert why_illegal("block-five", [*singles, "h8"]) == "no_singles"
    assert why_illegal("domino-five", "h8") == "no_singles"


@pytest.mark.parametrize(
    ("piece", "move", "result"),
    [
        ("bb", "e1b,f1b", ((0,), "line")),
        ("ww", "e2w,f2w", ((1,), "line")),
        ("bw", "e1b,e2w", ((), "both-lines")),
        ("bw", "e1w,e2b", None),
    ],
)
def test_five_or_more_wins_for_its_colour_whoever_laid_it(piece, move, result):
    start = f"black=a1,b1,c1,d1 white=a2,b2,c2,d2 black_pieces={piece}"

    assert domino(move, start).result == result


def test_a_tetromino_can_make_both_lines_and_a_single_can_win():
    start = "black=a1,b1,c1 white=a2,b2,c2 black_pieces=ww/bb"

    assert block("d1b,e1b,d2w,e2w", start).result == ((), "both-lines")
    assert block("c3", "black=a1,b2,d4,e5").view["decisive"] == ["a1", "b2", "c3", "d4", "e5"]


def test_laying_is_compulsory_even_if_it_loses():
    start = full_but_for("a1", "b1", "c1", "d1", "e1").replace("white=", "white=c1,d1,e1,")

    game = domino((), f"{start} black_pieces=ww", size=13)

    assert game.moves == ["a1w,b1w"]
    assert domino(game.moves, game.view["diagram"], size=13).result == ((1,), "line")


def test_two_passes_draw_domino_five_with_empty_cells_left():
    game = domino("g7,h7", f"{full_but_for('a1', 'm13', 'g7', 'h7')} black_pieces=ww", size=13)

    assert game.result == ((), "no-moves")
    assert [passed["seat"] for passed in game.view["passes"]] == [1, 0]


def test_a_player_with_no_singles_and_no_room_passes_while_the_other_lays_singles():
    start = f"{full_but_for('a1', 'a13', 'm13', 'm1')} singles=0,3"

    stuck, once, spent = (block(moves, start, size=13) for moves in ("", "a1", "a1 m1 m13"))

    assert (stuck.turn, stuck.moves) == ((1,), ["a13", "m13", "a1", "m1"])
    assert (once.turn, once.view["plies"], once.outcome) == ((1,), 3, None)
    assert spent.result == ((), "no-moves")


def test_a_full_board_is_a_draw():
    assert block("a1", full_but_for("a1"), size=13).result == ((), "board-full")


def test_star_blocks_take_no_piece_and_break_a_line():
    start = "black=a4,b4,c4,e4 black_pieces=bb"

    assert Refereed("block-five", star_blocks=True).view["points"]["rocks"] == [
        "d4",
        "d12",
        "l4",
        "l12",
    ]
    assert why_illegal("domino-five", "d4,d5", start, star_blocks=True) == "point_occupied"
    assert domino("f4,g4", start, star_blocks=True).outcome is None


@pytest.mark.parametrize(
    ("slug", "start"),
    [
        ("domino-five", "black_pieces=bwb"),
        ("domino-five", "black_pieces=bb,bb,bb,bb,bb"),
        ("domino-five", "singles=1,1"),
        ("block-five", "white_pieces=bbbw"),
        ("block-five", "singles=7,0"),
        ("block-five", "laid=1"),
    ],
)
def test_a_start_with_an_impossible_hand_is_refused(slug, start):
    assert refusal(slug, start=start).code == "bad_start"


@pytest.mark.parametrize("rules", GAMES, ids=lambda rules: rules.slug)
def test_random_play_with_random_settings_ends_replays_and_verifies(rules):
    chooser = Random(rules.slug)
    for _ in range(6):
        check_random_match(rules, chooser)

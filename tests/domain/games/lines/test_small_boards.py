import pytest

from tests.support.boards import Refereed, board_of, pictured, refusal, why_illegal
from tests.support.playing import Playing

FIVE = board_of("square-four").grid
PLACED = "black=a1,b1,a2,c3 white=e5,e3,c5,a5"


def test_seat_0_is_x_and_starts():
    game = Playing("tic-tac-toe")
    game.play("b2", "a3")

    assert game.match.rules.draw(game.view(), 0).splitlines() == [
        " 3 O . .",
        " 2 . X .",
        " 1 . . .",
        "   a b c",
        "After ply 2: seat 0 is black (X), seat 1 is white (O); black is next.",
    ]


def test_a_line_made_with_the_last_cell_wins_rather_than_draws():
    assert Refereed("tic-tac-toe", "a1 b1 c1 a2 c2 b2 b3 a3 c3").result == ((0,), "line")
    assert Refereed("tic-tac-toe", "a1 b1 c1 b2 a2 c2 b3 a3 c3").result == ((), "board-full")


def test_of_two_moves_sent_for_one_turn_only_the_first_stands():
    game = Playing("tic-tac-toe")
    seen = game.match.version
    game.send(0, "move", move="a3", expect=seen)

    assert game.refused(0, "move", move="b3", expect=seen).code == "stale"
    assert game.refused(0, "move", move="b3").code == "not_your_turn"
    assert game.view()["points"]["black"] == ["a3"]


def test_whoever_completes_three_of_either_colour_wins_wild_tic_tac_toe():
    assert Refereed("wild-tic-tac-toe", "a1=white b1=white c1=white").result == ((0,), "line")
    assert Refereed("wild-tic-tac-toe", "a1=b a3=w b1=b c1=b").result == ((1,), "line")


@pytest.mark.parametrize("spelling", ["b2=white", "B2 white", "b2:w", "b2o"])
def test_the_record_holds_the_mover_and_the_colour(spelling):
    (event,) = Playing("wild-tic-tac-toe").play(spelling)

    assert (event["seat"], event["data"]) == (0, {"move": "b2=white"})


@pytest.mark.parametrize("move", ["b2", "b2=red", "d4=black"])
def test_a_wild_move_needs_a_point_and_a_colour(move):
    assert refusal("wild-tic-tac-toe", move).code == "unreadable_move"


def test_every_notakto_stone_is_black_and_the_third_in_a_row_loses():
    game = Refereed("notakto", "a1 b1 a3 c1")

    assert game.view["points"]["white"] == []
    assert game.result == ((0,), "trap")
    assert Refereed("notakto", start=game.view["diagram"]).result == game.result
    assert refusal("notakto", start="white=a1").code == "bad_start"


def test_the_maker_wins_when_the_breaker_completes_a_white_five():
    game = Refereed("maker-and-breaker", "e1=white", "white=a1,b1,c1,d1 turn=white")

    assert game.result == ((0,), "line")


def test_the_breaker_wins_a_full_board():
    picture = """
        . O X X O O
        X X O O X X
        O O X X O O
        X X O O X X
        O O X X O O
        X X O O X X
    """
    start = pictured(board_of("maker-and-breaker").grid, picture)

    assert Refereed("maker-and-breaker", "a6=black", start).result == ((1,), "full")


def test_exactly_three_loses_trap_three():
    assert Refereed("trap-three", "c1", "black=a1,b1").result == ((1,), "trap")


def test_a_stone_that_makes_four_and_three_wins_trap_three():
    game = Refereed("trap-three", "c1", "black=a1,b1,d1,c2,c3")

    assert game.result == ((0,), "line")
    assert Refereed("trap-three", start=game.view["diagram"]).result == game.result


def test_square_four_places_four_pieces_each_and_then_slides_them():
    placing = "a1 e5 b1 e3 a2 c5 c3 a5"

    assert len(Refereed("square-four", placing.split()[:6]).moves) == 19
    assert why_illegal("square-four", "a1 e5 a1-a2") == "must_place"
    assert why_illegal("square-four", f"{placing} d1") == "must_slide"
    slides = Refereed("square-four", placing).moves
    assert sum(move.startswith("c3-") for move in slides) == 8


@pytest.mark.parametrize(
    ("move", "reason"),
    [("c3-c1", "not_adjacent"), ("e5-d4", "not_your_piece"), ("a1-b1", "point_occupied")],
)
def test_a_slide_takes_ones_own_piece_to_an_empty_neighbour(move, reason):
    assert why_illegal("square-four", move, PLACED) == reason


def test_a_square_or_a_line_wins_in_either_phase():
    assert Refereed("square-four", "c3-b2", PLACED).result == ((0,), "square")
    assert Refereed("square-four", "b2", "black=a1,b1,a2").result == ((0,), "square")
    assert Refereed("square-four", "d2d1", "black=a1,b1,c1,d2").result == ((0,), "line")


def test_a_piece_that_has_slid_away_no_longer_counts():
    assert Refereed("square-four", "a1-b2", PLACED).result is None


def test_square_four_is_drawn_after_4000_plies_of_sliding_unless_the_last_wins():
    assert Refereed("square-four", "c3-d2", f"{PLACED} slides=3998").result is None
    assert Refereed("square-four", "c3-d2", f"{PLACED} slides=3999").result == ((), "length")
    assert Refereed("square-four", "forfeit", f"{PLACED} slides=3999").result == ((), "length")
    assert Refereed("square-four", "c3-b2", f"{PLACED} slides=3999").result == ((0,), "square")


def test_a_diagram_cannot_hold_a_fifth_piece():
    assert refusal("square-four", start=pictured(FIVE, "X . X . X\nX . X . .")).code == "bad_start"

"""Entries, answers, help and points, in a real run."""

import pytest

from domain.grids.board import UNDO_STEPS
from domain.grids.puzzle import GridPuzzle
from tests.support.grids import KINDS, grid_in, playing

#   1 . . 4
#   . 4 1 .
#   2 . . .
#   . . . 1
SUDOKU = {"givens": "1..4.41.2......1", "answer": "1234341221434321"}
#   2 . 2
#   . . .
#   2 . 2
CORNERS = {
    "givens": "....",
    "answer": "1111",
    "clues": {
        "islands": [{"cell": cell, "bridges": 2} for cell in (0, 2, 14, 16)],
        "connections": [[0, 2], [0, 14], [2, 16], [14, 16]],
    },
}


def sudoku(**settings):
    return playing("sudoku", SUDOKU, **settings)


def refusal(game, move):
    version, refused = game.match.version, game.refused(0, "move", move=move)
    assert (game.match.version, game.match.status) == (version, "playing")
    return refused.facts.get("reason", refused.code), refused.detail


def test_entries_and_pencil_marks_are_undone_a_move_at_a_time():
    game = sudoku()
    game.play("b1~322", " B1 = 3, c1=2", "b1=.", "b1=0")
    assert (game.view(0)["cells"][:4], game.view(0)["notes"][1]) == ("1.24", "23")

    game.play("undo")
    assert game.view(0)["cells"][:4] == "1324"
    game.play("undo", "undo")

    seen = game.view(0)
    assert (seen["cells"], seen["notes"], seen["can_undo"]) == (seen["givens"], [""] * 16, False)
    assert refusal(game, "undo")[0] == "nothing_to_undo"


def test_a_run_remembers_only_its_last_steps():
    game = sudoku()
    board, puzzle = game.match.state.by_seat[0].board, game.match.rules.puzzle
    for n in range(UNDO_STEPS + 5):
        board = puzzle.after_entry(board, puzzle.enter(board, f"b1={2 + n % 2}"))
    assert len(board.steps) == UNDO_STEPS


@pytest.mark.parametrize(
    ("move", "reason", "detail"),
    [
        ("a1=2", "fixed", "a1 is given"),
        ("b1=2 a1~2", "fixed", "a1 is given"),
        ("e1=2", "off_the_grid", "from a1 to d4"),
        ("a1-a2=1", "off_the_grid", "no cell a1-a2"),
        ("b1=5", "unreadable_move", "has no '5'. Use: 1 2 3 4 ."),
        ("b1~15", "unreadable_move", "has no '5'"),
        ("b1=22", "unreadable_move", "such as `b3=4`"),
        ("answer 1234", "unreadable_move", "has 16 symbols, and this has 4"),
        ("answer 1234/3412/2143/432z", "unreadable_move", "has no 'z'"),
        ("answer 2134/3421/1243/4312", "fixed", "a1 is given as 1"),
        ("answer 1324/3412/2143/4321", "repeat_in_column", "Column b has 3 twice"),
        ("answer 1234/3412/2143/43.1", "unfinished", "not finished"),
    ],
)
def test_a_bad_move_is_refused_with_its_reason_and_the_run_goes_on(move, reason, detail):
    game = sudoku()
    assert refusal(game, move)[0] == reason
    assert detail in refusal(game, move)[1]

    game.play("answer 1234 3412 2143 4321")
    assert (game.match.outcome.reason, game.match.outcome.score) == ("solved", (50,))


def test_a_grid_that_is_full_and_wrong_says_which_rules_it_breaks():
    game = sudoku()
    game.play("b1=2 c1=3 a2=3 d2=2 b3=1 c3=4 d3=3 a4=4 b4=3 c4=3")
    assert game.match.status == "playing"
    assert game.view(0)["faults"][0] == {
        "reason": "repeat_in_row",
        "detail": "Row 4 has 3 twice.",
        "places": [13, 14],
    }
    game.play("c4=2")
    assert game.match.outcome.reason == "solved"


def test_sixteen_takes_letters_in_either_case():
    game = playing("sudoku", size=16)
    name = grid_in(game).cell_name(cell := grid_in(game).givens.index("."))
    game.play(f"{name}=g {name}~A9")
    assert (game.view(0)["cells"][cell], game.view(0)["notes"][cell]) == ("G", "9A")


def test_check_counts_and_show_marks_until_the_cells_change():
    game = sudoku(checks=3)
    game.play("b1=3 c1=2 a2=3")
    game.send(0, "check")
    assert (game.view(0)["wrong"], game.view(0)["shown"]) == (2, [])
    game.send(0, "show")
    game.play("d2~2")
    assert (game.view(0)["wrong"], game.view(0)["shown"]) == (2, [1, 2])

    game.play("b1=2")

    assert ("wrong" in game.view(0), game.view(0)["shown"]) == (False, [2])
    assert game.view(0)["runs"][0]["checks_left"] == 1


def test_a_hint_goes_where_most_is_right_and_cannot_be_undone():
    game = sudoku(hints=True)
    game.play("a2=2")

    game.send(0, "hint")

    # a2 and d2 each have four right cells in their row and column, and a2 is first.
    seen = game.view(0)
    assert (seen["hinted"], seen["cells"][4], seen["can_undo"]) == ([4], "3", False)
    assert refusal(game, "a2=2") == ("fixed", "a2 was set by a hint, and cannot be changed.")


def test_a_hint_at_hidden_stones_goes_to_the_row_with_most_crossed_out():
    game = playing("hidden-stones", hints=True)
    grid = grid_in(game)
    stones = [cell for cell, symbol in enumerate(grid.answer) if symbol == "o"]
    game.play("a2=x a4=x b4=x")
    for _ in range(3):
        game.send(0, "hint")
    assert game.view(0)["hinted"] == [stones[3], stones[1], stones[0]]

    extra, crossed = [cell for cell in grid.row(3) if cell != stones[3]][-2:]
    game.play(f"{grid.cell_name(extra)}=o {grid.cell_name(crossed)}=x")
    game.send(0, "hint")
    assert (game.view(0)["hinted"][-1], game.view(0)["cells"][extra]) == (extra, "x")


def test_bridges_are_named_by_their_islands_and_too_many_are_wrong():
    game = playing("bridges", CORNERS, hints=True)
    assert refusal(game, "a1-c3=1") == (
        "no_such_connection",
        "a1-c3 is not two islands that face each other, as a1-c1 is.",
    )
    assert refusal(game, "a1-c1~1")[0] == "unreadable_move"
    assert refusal(game, "answer 2..2")[0] == "sealed_off"
    game.play("a3-a1=1 a3-c3=2")
    game.send(0, "show")
    assert game.view(0)["shown"] == [3]

    game.send(0, "hint")

    assert game.view(0)["cells"] == ".1.1"


@pytest.mark.parametrize("slug", ["picture-logic", "hidden-stones"])
def test_blank_cells_need_no_cross_but_a_cross_can_be_wrong(slug):
    game = playing(slug)
    grid = grid_in(game)
    game.play(f"{grid.cell_name(next(c for c, s in enumerate(grid.answer) if s != 'x'))}=x")
    game.send(0, "check")
    assert game.view(0)["wrong"] == 1

    game.play(f"answer {grid.answer.replace('x', '.')}")

    assert game.match.outcome.score == (5 * 25 - 50,)


@pytest.mark.parametrize("slug", KINDS)
def test_hints_alone_solve_it_and_cost_all_its_points(slug):
    game = playing(slug, hints=True)
    while game.match.status == "playing":
        game.send(0, "hint")
    assert (game.match.outcome.reason, game.match.outcome.score) == ("solved", (0,))
    assert game.verify().whole


@pytest.mark.parametrize("slug", KINDS)
def test_a_solve_earns_five_points_a_unit_and_giving_up_nothing(slug):
    game, given_up = playing(slug), playing(slug)
    grid = grid_in(game)
    units = grid.givens.count(".")
    if slug == "bridges":
        units = sum(island["bridges"] for island in grid.clues["islands"])

    game.play(f"answer {grid.answer}")
    given_up.send(0, "resign")

    assert (game.match.outcome.score, given_up.match.outcome.score) == ((5 * units,), (0,))
    assert given_up.view(0)["answer"] == grid.answer
    assert "The answer:" in given_up.match.rules.draw(given_up.view(0), 0)


@pytest.mark.parametrize("solver", [0, 1])
def test_after_a_race_the_answer_is_drawn_for_just_the_racer_who_missed_it(solver):
    race = playing("sudoku", seats=2)
    for seat in (0, 1):
        race.send(seat, "start")

    race.send(solver, "move", move=f"answer {grid_in(race).answer}")
    race.send(1 - solver, "resign")

    drawn = [race.match.rules.draw(race.view(seat), seat) for seat in (solver, 1 - solver)]
    assert ["The answer:" in text for text in drawn] == [False, True]


@pytest.mark.parametrize(
    ("slug", "size", "level", "price"),
    [
        ("sudoku", 9, "medium", 110),
        ("sudoku", 16, "hard", 150),
        ("jigsaw-sudoku", 7, "easy", 90),
        ("killer-sudoku", 6, "hard", 75),
        ("skyscrapers", 6, "easy", 105),
        ("hidden-stones", 10, "hard", 135),
        ("black-and-white", 8, "medium", 90),
        ("bridges", 9, "easy", 85),
        ("picture-logic", 15, "easy", 110),
    ],
)
def test_prices(slug, size, level, price):
    kind = KINDS[slug]
    assert GridPuzzle(kind).price(kind.settings_form(size=size, level=level)).points == price


def test_a_terminal_shows_boxes_marks_and_faults():
    game = sudoku()
    game.play("b1=4 c1~23")
    assert game.match.rules.draw(game.view(0), 0).splitlines()[:8] == [
        "         a   b   c   d",
        " 1       1   4 | .   4",
        " 2       .   4 | 1   .",
        "         -   -   -   -",
        " 3       2   . | .   .",
        " 4       .   . | .   1",
        "Pencil marks: c1~23",
        "Row 1 has 4 twice.",
    ]

import json
from random import Random

import pytest

from domain.boards.colours import BLACK
from domain.boards.stones import EMPTY, HOTSPOT, ROCK
from domain.games.lines import shapes
from domain.games.lines.board import Stones
from domain.games.lines.codes import Strictness
from tests.support.boards import Refereed, board_of, diagram, pictured, why_illegal
from tests.support.corpus import corpus

GRID = board_of("renju").grid
CROSS = [(7, 8), (7, 9), (8, 7), (9, 7)]


def at_the_centre(black, white=(), slug="renju"):
    start = diagram(GRID, black=black, white=white)
    return Refereed(slug, start=start).view["forbidden"].get("h8")


@pytest.mark.parametrize("name", ["published", "generated"])
def test_every_corpus_position_gives_exactly_its_forbidden_points(name):
    cases = corpus(f"renju/forbidden-{name}.jsonl").read_text().splitlines()
    assert cases
    for case in map(json.loads, cases):
        start = f"black={','.join(case['black'])} white={','.join(case['white'])}"

        game = Refereed("renju", start=start)

        assert game.view["forbidden"] == case["kinds"]
        unplayable = {*case["black"], *case["white"], *case["forbidden"]}
        assert set(game.moves) == set(GRID.points) - unplayable


def test_a_three_that_only_an_overline_would_open_is_no_three():
    column = [(4, 6), (5, 6), (6, 6), (8, 6), (9, 6)]

    assert at_the_centre(CROSS, [(7, 11)]) == "double-three"
    assert at_the_centre(CROSS + column, [(7, 11)]) is None


def test_two_fours_on_one_row_are_forbidden():
    assert at_the_centre([(7, 4), (7, 6), (7, 8), (7, 10)]) == "double-four"


def test_an_open_four_is_one_four():
    assert at_the_centre([(7, 4), (7, 5), (7, 6)]) is None


def test_a_four_with_a_three_is_legal():
    assert at_the_centre([(7, 4), (7, 5), (7, 6), (8, 7), (9, 7)]) is None


def test_an_exact_five_outranks_an_overline():
    row, column = [(7, 3), (7, 4), (7, 5), (7, 6)], [(4, 7), (5, 7), (6, 7), (8, 7), (9, 7)]

    assert Refereed("renju", "h8", diagram(GRID, black=row + column)).result == ((0,), "line")


def test_renju_binds_black_alone_and_omok_both_colours():
    start = diagram(GRID, "white", white=CROSS)

    assert Refereed("renju", "h8", start).view["last_move"] == "h8"
    assert why_illegal("omok", "h8", start) == "double_three"
    assert at_the_centre(CROSS, slug="omok") == "double-three"


def test_omok_allows_a_double_four():
    assert at_the_centre([(7, 4), (7, 6), (7, 8), (7, 10)], slug="omok") is None


def test_a_colour_whose_only_empty_points_are_forbidden_passes():
    picture = """
        O O X X O O X X O
        X X O O X X O O X
        O O X X O O X X O
        X X O O X X O O X
        O O X X O O X X O
        X X O O X X O O X
        O O X X O O X X O
        O X O O X O O O X
        X X X . X X O X O
    """
    start = pictured(board_of("renju", size=9).grid, picture)

    game = Refereed("renju", start=start, size=9)

    assert (game.turn, game.moves) == ((1,), ["d1"])
    assert game.view["passes"] == [{"seat": 0, "reason": "no-move"}]


def test_two_passes_for_want_of_a_move_draw():
    picture = """
        X X O O X X O O X
        X O O O O X X O X
        X X X O O O O X O
        O O X O O X X O X
        O X X X . X X X O
        X X O X O O O O X
        X O O X O X O X X
        O O O O X X O O O
        X X O X X X X O O
    """
    grid, handicap = board_of("renju", size=9).grid, {"colour": "white", "no_overline": True}

    game = Refereed("renju", start=pictured(grid, picture), size=9, handicap=handicap)

    assert game.result == ((), "no-moves")
    assert game.view["plies"] == 2


def test_threes_tangled_on_purpose_cost_a_bounded_number_of_tests(monkeypatch):
    board = board_of("omok", size=19)
    places = [
        (row, column)
        for row in range(19)
        for column in range(19)
        if (column - row // 2) % 5 in ((0, 1, 2) if row % 2 else (4,))
    ]
    position = board.read_start(diagram(board.grid, black=places))
    made, tests = shapes.Shapes._made, []
    monkeypatch.setattr(shapes.Shapes, "_made", lambda *a: tests.append(1) or made(*a))

    board.moves(position)

    assert position.verdict is None
    empty = position.cells.count(EMPTY)
    assert 20 * empty < len(tests) <= (shapes.MAX_NESTED_TESTS + 1) * empty


class ByTheBook:
    """The definitions followed word for word, on a dictionary of (row, column)."""

    AXES = ((0, 1), (1, 0), (1, 1), (1, -1))

    def __init__(self, code):
        self.code = code

    def run(self, board, point, axis):
        """The run through a point, and the two points just beyond it."""
        run, ends = [point], []
        for sign in (1, -1):
            here = (point[0] + sign * axis[0], point[1] + sign * axis[1])
            while board.get(here) in (BLACK, HOTSPOT):
                run.append(here)
                here = (here[0] + sign * axis[0], here[1] + sign * axis[1])
            ends.append(here)
        return run, ends

    def wins(self, board, point, axis, holding=None):
        run, ends = self.run(board, point, axis)
        shut = all(board.get(end) in (1 - BLACK, ROCK) for end in ends)
        return (holding or point) in run and {
            Strictness.AT_LEAST: len(run) >= self.code.line,
            Strictness.EXACT: len(run) == self.code.line,
            Strictness.EXACT_OPEN: len(run) == self.code.line and not shut,
        }[self.code.strictness]

    def gaps(self, board, point, axis):
        along = ((point[0] + n * axis[0], point[1] + n * axis[1]) for n in range(-7, 8))
        return [other for other in along if board.get(other) == EMPTY]

    def fours(self, board, point, axis):
        count = sum(self.wins(board, gap, axis, point) for gap in self.gaps(board, point, axis))
        solid = len(self.run(board, point, axis)[0]) == self.code.line - 1
        return min(count, 1) if solid else count

    def is_three(self, board, point, axis):
        for gap in self.gaps(board, point, axis):
            run, ends = self.run(board, gap, axis)
            if len(run) == self.code.line - 1 and point in run:
                four = board | {gap: BLACK}
                is_open = all(four.get(end) == EMPTY and self.wins(four, end, axis) for end in ends)
                if is_open and self.made(board, gap) is None:
                    return True
        return False

    def made(self, board, point):
        code, board = self.code, board | {point: BLACK}
        if any(self.wins(board, point, axis) for axis in self.AXES):
            return "line"
        longest = max(len(self.run(board, point, axis)[0]) for axis in self.AXES)
        if code.no_overline and longest > code.line:
            return "overline"
        if code.no_double_four and sum(self.fours(board, point, a) for a in self.AXES) > 1:
            return "double-four"
        if code.no_double_three and sum(self.is_three(board, point, a) for a in self.AXES) > 1:
            return "double-three"
        return None


@pytest.mark.parametrize("line", [4, 5, 6])
@pytest.mark.parametrize("rule", ["no_double_four", "exact_line", "no_overline", "open_line"])
def test_shapes_follow_the_definitions_for_every_line_rule_among_rocks_and_hotspots(line, rule):
    handicap = {"colour": "black", "no_double_three": True, "no_double_four": True, rule: True}
    board = board_of("obstacle-five", size=9, line=line, handicap=handicap)
    book, chooser, found = ByTheBook(board.codes[BLACK]), Random(f"{line}/{rule}"), 0
    for _ in range(8):
        contents = chooser.choices([BLACK, 1, ROCK, HOTSPOT, EMPTY], [6 * line, 4, 2, 2, 60], k=81)
        by_place = {board.grid.place(cell): content for cell, content in enumerate(contents)}
        made = {
            board.grid.names[board.grid.at(*place)]: book.made(by_place, place)
            for place in by_place
            if by_place[place] == EMPTY
        }

        forbidden = board.view(Stones(bytes(contents), BLACK))["forbidden"]

        assert forbidden == {name: made[name] for name in made if made[name] not in (None, "line")}
        found += len(forbidden)
    assert found

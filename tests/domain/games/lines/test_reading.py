"""The classes of threat, the outlook that they give, and the two warnings."""

from random import Random

import pytest

from domain.games.lines.reading import read
from tests.support.boards import Refereed, board_of

TWO_TWOS = "g8,f8,h9,h10"
ONE_FORK = "b1,c1,d1,f2,f3"
"""With a stone on a1 against it, f1 alone makes a four and an open three."""
TWO_FORKS = f"{TWO_TWOS},b3,c3,d4,d5"


def reading(start, slug="gomoku", **settings):
    board = board_of(slug, **settings)
    return board.grid, read(board, board.read_start(start))


def classes(start, slug="gomoku", **settings):
    grid, found = reading(start, slug, **settings)
    return {grid.names[cell]: made for cell, made in found.own.classes.items()}


@pytest.mark.parametrize(
    ("start", "point", "made"),
    [
        ("black=d8,e8,g8,h8", "f8", "five"),
        ("black=f8,g8,h8", "i8", "open-four"),
        pytest.param("black=b1,c1,d1,e2,e3,e4 white=a1,e6", "e1", "open-four", id="two fours"),
        pytest.param(f"black={ONE_FORK} white=a1", "f1", "four", id="the edge shuts the three"),
        pytest.param("black=e8,f8,g8,h9,h10 white=d8", "h8", "double-threat", id="four-three"),
        pytest.param(f"black={TWO_TWOS}", "h8", "double-threat", id="three-three"),
        ("black=f8,g8,h8 white=e8", "i8", "four"),
        ("black=g8,h8", "i8", "open-three"),
        pytest.param("black=g8,h8", "j8", "open-three", id="a split three"),
        pytest.param("black=g8,h8 white=f8", "i8", None, id="a shut three"),
    ],
)
def test_a_point_takes_the_first_class_that_fits(start, point, made):
    assert classes(start).get(point) == made


def test_only_points_that_could_be_played_now_count():
    assert "h8" not in classes(f"black={TWO_TWOS}", "renju")
    assert "five" not in classes("black=b2,c2,d2 white=b1,c1,d1", "drop-four").values()
    assert classes("black=b2,c2,d2,e1 white=b1,c1,d1", "drop-four")["e2"] == "five"


ROWS = {
    1: ("black=a1,b1,c1,d1 white=b5,c5,d5,e5", "winning", "lost", True, "e1"),
    2: ("white=b1,c1,d1,e1 black=g8,h8,i8", "lost", "winning", True, "a1 f1"),
    3: ("white=a1,b1,c1,d1 black=g8,h8,i8", "danger", "ahead", False, "e1"),
    4: ("black=g8,h8,i8 white=c3,d3,e3", "winning", "critical", True, "f8 j8"),
    5: ("black=e8,f8,g8,h9,h10 white=d8", "winning", "critical", True, "h8"),
    6: ("white=g8,h8,i8", "danger", "ahead", False, "f8 j8"),
    7: (f"white={TWO_FORKS}", "lost", "winning", True, None),
    8: ("white=e8,f8,g8,h9,h10 black=d8,i11,e7", "critical", "ahead", False, "h8"),
    9: ("black=g8,h8 white=a1", "ahead", "even", False, "e8 f8 i8 j8"),
    10: ("black=g8,h8 white=c3,d3", "even", "even", False, ""),
}


@pytest.mark.parametrize("row", ROWS)
def test_the_first_row_that_fits_gives_the_outlook(row):
    start, mover, opponent, decided, forced = ROWS[row]

    grid, found = reading(start)

    assert (found.outlook_of(0), found.outlook_of(1)) == (mover, opponent)
    assert found.finding.decided is decided
    if forced is None:
        assert {"h8", "d3"} <= set(grid.named(found.finding.forced))
    else:
        assert grid.named(found.finding.forced) == forced.split()


def test_a_side_that_can_force_keeps_double_threats_from_deciding():
    against_one = reading("black=e8,f8,g8,h9,h10 white=d8,a1,b1,c1")[1].finding
    against_two = reading(f"white={TWO_FORKS} black=m1,n1,o1")[1].finding

    assert (against_one.mover, against_one.decided) == ("ahead", False)
    assert (against_two.mover, against_two.decided) == ("critical", False)


def test_the_only_side_with_an_open_three_in_reach_is_ahead_out_of_turn_too():
    assert reading("white=g8,h8 black=a1")[1].finding[:2] == ("even", "ahead")


@pytest.mark.parametrize("slug", ["ninuki-renju", "sannuki-renju"])
@pytest.mark.parametrize("row", [1, 2, 4, 5, 7])
def test_where_stones_are_captured_only_a_win_at_once_decides(slug, row):
    start, mover, *_ = ROWS[row]

    finding = reading(start, slug)[1].finding

    softened = ("ahead", "critical") if mover == "winning" else ("critical", "ahead")
    assert finding[:2] == (("winning", "lost") if row == 1 else softened)
    assert finding.decided is (row == 1)


def test_in_connect6_a_second_stone_is_a_defence():
    assert reading("white=b1,c1,d1,e1,f1", "connect6")[1].finding[:2] == ("critical", "ahead")
    assert reading("black=b1,c1,d1,e1,f1", "connect6")[1].finding.decided


@pytest.mark.parametrize("row", ROWS)
def test_a_mover_in_danger_or_critical_is_told_to_answer(row):
    assert reading(ROWS[row][0])[1].needs_an_answer is (row in (3, 6, 8))


def test_something_is_forming_only_while_nothing_is_forced():
    assert reading("white=g8,h8")[1].is_forming
    assert reading(ROWS[10][0])[1].is_forming
    assert not reading("black=g8,h8")[1].is_forming
    assert not reading("white=g8,h8,i8,c3,d3")[1].is_forming


def test_a_finished_game_is_won_and_lost_or_even():
    assert reading("black=a1,b1,c1,d1,e1 turn=white")[1].finding[:2] == ("lost", "winning")
    drawn = reading("black=a1,b1,c2,a3,b3 white=c1,a2,b2,c3", "tic-tac-toe")[1]
    assert drawn.finding[:2] == ("even", "even")


def positions_of(slug, count, **settings):
    """From random play near the centre, where the threats are."""
    chooser, start = Random(slug), Refereed(slug, **settings).state
    board, positions = start.stage.board, []
    while len(positions) < count:
        position = start.position
        while not position.verdict and (moves := board.moves(position)):
            positions.append(position)
            position = board.play(position, min(chooser.choices(moves, k=4), key=board.grid.ring))
    return board, positions[:count]


@pytest.mark.parametrize(
    "slug",
    ["renju", "caro", "connect6", "ninuki-renju", "obstacle-five", "hot-drop", "trap-three"],
)
def test_the_outlook_calls_decided_just_what_stops_a_seat_swap(slug):
    board, positions = positions_of(slug, 60)

    decided = [read(board, position).finding.decided for position in positions]

    assert decided == list(map(board.decided, positions))
    assert set(decided) == {True, False}


AXES = ((0, 1), (1, 0), (1, 1), (1, -1))


def by_definition(own, empty, point):
    """The class of a point in gomoku, with sets of places and none of the engine's short cuts."""

    def along(place, axis, steps):
        return [(place[0] + n * axis[0], place[1] + n * axis[1]) for n in steps]

    def lacking(stones, place, axis):
        windows = (set(along(place, axis, range(n - 4, n + 1))) - stones for n in range(5))
        return [gaps for gaps in windows if gaps <= empty]

    def winning(stones, place, axis):
        return {gaps.pop() for gaps in lacking(stones, place, axis) if len(gaps) == 1}

    stones = own | {point}
    if any(not gaps for axis in AXES for gaps in lacking(stones, point, axis)):
        return "five"
    wins = set().union(*(winning(stones, point, axis) for axis in AXES))
    threes = sum(
        any(
            len(winning(stones | {other}, point, axis)) > 1
            for other in empty.intersection(along(point, axis, range(-4, 5)))
        )
        for axis in AXES
        if not winning(stones, point, axis)
    )
    if len(wins) > 1:
        return "open-four"
    if len(wins) + threes > 1:
        return "double-threat"
    return "four" if wins else "open-three" if threes else None


def test_gomoku_is_read_as_the_definitions_say():
    board, positions = positions_of("gomoku", 90, size=9)
    place, seen = board.grid.place, set()
    for position in positions[::5]:
        own, empty = (
            {place(cell) for cell, content in enumerate(position.cells) if content == wanted}
            for wanted in (position.turn, 255)
        )
        found = {place(cell): made for cell, made in read(board, position).own.classes.items()}
        if "five" not in found.values():
            expected = {point: by_definition(own, empty, point) for point in empty}
            assert found == {point: made for point, made in expected.items() if made}
        seen |= set(found.values())
    assert seen >= {"open-four", "double-threat", "four", "open-three"}

from random import Random

import pytest

from domain.games.number_link import GAMES
from domain.games.number_link.board import Board
from domain.games.number_link.levels import LEVELS
from domain.refusals import Refused
from scoresheet.record.chain import BrokenRecordError
from tests.support.levels import strokes
from tests.support.playing import Playing

(RULES,) = GAMES
BRIDGES, STROKES, BOOMS, BLASTS = 15, 111, 127, 128


def drawn_on(ends, **twists):
    """A board of side 3, or as given."""
    return Playing("number-link", puzzle={"board": {"size": 3, "ends": ends, **twists}})


def at_level(number, **settings):
    level = LEVELS.level("7x7", number)
    return Playing("number-link", {"size": 7, "number": number, **settings}), strokes(level)


def test_joining_every_pair_is_not_enough_until_the_board_is_full():
    run = drawn_on([[0, 2], [3, 5]])

    run.play("a1-b1-c1", "a2-b2-c2")
    assert run.match.outcome is None
    run.play("a2 a3 b3 c3 c2")
    assert run.match.outcome is None
    run.play("a1-b1-b2", "B1 - C1", "a3-b3-b2-c2", "b3-c3-c2")
    assert run.view(0)["lines"] == [[0, 1, 2], [3, 6, 7, 8, 5]]
    assert run.view(0)["joined"] == 2


def test_drawing_into_another_line_cuts_it_back_and_one_cell_cuts_its_own():
    run = drawn_on([[0, 2], [6, 8]])

    run.play("a1-a2-b2-c2-c1", "a3-b3-b2")
    assert run.view(0)["lines"] == [[0, 3], [6, 7, 4]]
    run.play("b3", "a1")
    assert run.view(0)["lines"] == [[], [6, 7]]
    run.play("restart")
    assert (run.view(0)["lines"], run.view(0)["strokes"]) == ([[], []], 0)


@pytest.mark.parametrize(
    ("move", "twists", "reason"),
    [
        ("b2-b1", {}, "no_line"),
        ("a1", {}, "no_change"),
        ("restart", {}, "no_change"),
        ("a1-b2", {}, "not_adjacent"),
        ("a1-c1", {}, "not_adjacent"),
        ("a1-a2-a3", {}, "other_pair"),
        ("a1-b1-c1-c2", {}, "past_the_end"),
        ("a1-b1-b2-a2-a1", {}, "crosses_itself"),
        ("a1-b1", {"walls": [[0, 1]]}, "wall"),
        ("a1-b1", {"blocked": [1]}, "blocked"),
        ("a1-b1", {"waypoints": [[1, 1]]}, "other_pair"),
        ("a1-b1-b2-c2", {"bridges": [4]}, "turn_on_bridge"),
        ("a1-b2", {"hexagon": True}, "not_adjacent"),
        ("answer a1-b1-c1", {}, "unjoined"),
        ("answer a1-b1-c1 a3-b3-c3", {}, "unfilled"),
        ("answer a1-b1-c1 c1-b1-a1", {}, "twice"),
        ("answer a1-a2-b2-b1-c1 a3-b3-b2-c2-c3", {}, "shared"),
        ("answer a1-b1-c1", {"strokes": 5}, "stroke_by_stroke"),
        ("answer", {}, None),
        ("a1-d1", {}, None),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason_and_the_run_goes_on(move, twists, reason):
    run = drawn_on([[0, 2], [6, 8]], **twists)

    refusal = run.refused(0, "move", move=move)

    assert refusal.code == ("illegal_move" if reason else "unreadable_move")
    assert refusal.facts.get("reason") == reason
    assert run.view(0)["runs"][0]["status"] == "going"


def test_two_lines_cross_a_bridge_and_both_are_needed():
    run = drawn_on([[0, 2], [6, 8]], bridges=[4])
    run.play("a3-b3-b2-b1", "a1-a2-b2-c2-c1")

    assert run.view(0)["lines"] == [[0, 3, 4, 5, 2], [6, 7, 4, 1]]
    assert run.refused(0, "move", move="b2-b1").facts["reason"] == "two_lines"
    assert run.refused(0, "move", move="answer a1-b1-c1 a3-a2-b2-c2-c3").detail.endswith(
        "b2 is not filled."
    )


def test_edges_join_and_hexagons_have_six_neighbours():
    wrapped, slanted = drawn_on([[0, 8]], wrap=True), drawn_on([[0, 8]], hexagon=True)

    wrapped.play("a1-c1-c3")
    slanted.play("a1-a2-b1-b2-c3")

    assert wrapped.view(0)["joined"] == slanted.view(0)["joined"] == 1


def test_a_solve_earns_five_for_each_cell_that_was_empty_and_checks_are_free():
    run, moves = at_level(BRIDGES)
    run.play(moves[0])

    run.send(0, "check")
    assert run.view(0)["told"] == {"unjoined": list(range(1, len(moves)))}
    run.play(*moves[1:])

    assert run.match.outcome.score == (5 * (49 - 2 * len(moves)),)
    assert run.view(0)["runs"][0]["checks"] == 0
    assert run.verify(0).whole


def test_cheating_draws_a_right_line_and_makes_the_solve_assisted():
    run, moves = at_level(1)
    for joined in range(len(moves)):
        assert run.view(0)["joined"] == joined
        run.send(0, "cheat")

    (ended,) = run.view(0)["runs"]
    assert (ended["status"], ended["assisted"], ended["points"]) == ("solved", "cheated", 0)
    assert run.verify(0).whole


def test_a_race_has_no_cheating():
    race = Playing("number-link", seats=2)
    race.send(0, "start")

    assert race.refused(0, "cheat").code == "no_cheating"


def test_a_stroke_past_the_limit_starts_the_level_again():
    run, moves = at_level(STROKES)
    spare = run.view(0)["stroke_limit"] - len(moves)
    wasted = [moves[0], moves[0][:2]] * 2

    run.play(*wasted[: spare + 1], *moves)
    seen = run.view(0)
    assert (seen["strokes"], seen["told"], any(seen["lines"])) == (0, {"restarted": True}, False)
    run.play(*moves)

    assert run.match.outcome.reason == "solved"


@pytest.mark.parametrize("number", [BOOMS, BLASTS])
def test_an_explosion_comes_every_nth_stroke_and_is_the_same_for_everyone(number):
    (run, moves), (other, _) = at_level(number), at_level(number)
    every, whole = run.view(0)["explosions"]["every"], LEVELS.level("7x7", number).answer
    run.play(*moves[: every - 1])
    assert run.view(0)["told"] == {}

    run.play(moves[every - 1])
    other.play(*moves[:every])

    seen = run.view(0)
    halves = {pair: whole[pair][: len(whole[pair]) // 2] for pair in seen["told"]["hit"]}
    left = [half if len(half) > 1 else [] for half in halves.values()]
    assert len(left) == (1 if number == BOOMS else 2)
    assert [seen["lines"][pair] for pair in halves] == (left if number == BOOMS else [[], left[1]])
    assert seen["joined"] == every - len(left)
    assert other.view(0)["lines"] == seen["lines"]


def test_the_solving_stroke_sets_off_nothing():
    run = drawn_on([[0, 8]], explosions={"kind": "blast", "every": 1})

    run.play("a1-b1-c1-c2-b2-a2-a3-b3-c3")

    assert run.match.outcome.reason == "solved"


def test_every_level_with_explosions_can_be_outdrawn():
    levels = [one for size in LEVELS.counts for one in LEVELS.levels(size)]
    for level in (one for one in levels if "explosions" in one.twists):
        board, moves = Board.set_out(level.setting(), "on"), strokes(level)
        while board.wrong and board.strokes < 4 * len(moves):
            board = board.after(board.enter(moves[board.wrong[0]]))
        assert board.is_solved, (level.size, level.number)


@pytest.mark.parametrize(
    ("strength", "cheats", "assisted"),
    [
        ("soft", False, "explosions-soft"),
        ("soft", True, "cheated"),
        ("off", True, "explosions-off"),
    ],
)
def test_only_the_strongest_assistance_is_recorded(strength, cheats, assisted):
    run, _ = at_level(BLASTS, explosions=strength)
    every = LEVELS.level("7x7", BLASTS).board["explosions"]["every"]
    softened = {"kind": "boom", "every": 2 * every} if strength == "soft" else None
    assert run.view(0)["explosions"] == softened
    if cheats:
        run.send(0, "cheat")

    run.play_out(Random(1))

    assert (run.view(0)["runs"][0]["assisted"], run.match.outcome.score) == (assisted, (0,))


def test_settings_name_a_level_that_exists():
    settings, notices = RULES.settle({"explosions": "off"})

    assert (settings.explosions, notices) == ("on", ["This level has no explosions."])
    with pytest.raises(Refused, match="from 1 to 64"):
        RULES.settle({"size": 11, "number": 65})


def test_a_record_whose_board_is_not_the_level_that_it_names_fails():
    run = drawn_on([[0, 8]])
    run.send(0, "resign")

    with pytest.raises(BrokenRecordError, match="not that of level 1 of 5x5"):
        run.verify(0)

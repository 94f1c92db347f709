from dataclasses import replace
from itertools import pairwise
from random import Random

import magiccube
import pytest

from domain.games.cube import guide, notation
from domain.games.cube.board import MOST_MOVES, Board, scramble
from domain.games.cube.turning import is_solved, solved, turned
from domain.refusals import Refused
from scoresheet.record.chance import Chance
from tests.support.playing import Playing


def vocabulary(side):
    layers = [*"UDLRFBxyz", *("MES" if side % 2 else "")]
    layers += [f"{n}{face}" for face in "UDLRFB" for n in range(2, side + 1)]
    layers += [f"{n}{face}w" for face in "UDLRFB" for n in ("", *range(3, side + 1))]
    return [layer + suffix for layer in layers for suffix in ("", "'", "2")]


@pytest.mark.parametrize("side", [2, 3, 4, 5])
def test_stickers_go_where_magiccube_puts_them(side):
    theirs, ours = magiccube.Cube(side), solved(side)
    for word in Random(side).sample(vocabulary(side), len(vocabulary(side))):
        theirs.rotate(word.upper() if word[0] in "xyz" else word)
        turns = notation.read(word, side)
        ours = turned(ours, side, turns)

        assert ours == theirs.get_kociemba_facelet_colors().lower(), word
        assert notation.read(notation.write(turns, side), side) == turns


@pytest.mark.parametrize("side", [2, 3])
def test_the_guide_solves_200_random_scrambles_stage_by_stage(side):
    order = [stage.name for stage in guide.STAGES[side]]
    seen = set()
    for seed in range(200):
        turns = scramble(side, 25, Chance(seed.to_bytes(32), ""))
        cube, stages = Board.scrambled(side, notation.write(turns, side)), []
        while not is_solved(cube.stickers):
            entry = cube.enter("guide apply")
            cube = cube.after(entry)
            stages.append(entry["stage"])
            assert len(stages) <= 17
        made = [order.index(stage) for stage in stages if stage != guide.HOLD]
        assert made == sorted(made)
        seen |= {*stages}
    assert seen == {guide.HOLD, *order}


def test_a_scramble_changes_axis_at_every_turn_and_never_leaves_the_cube_solved():
    for seed in range(100):
        turns = scramble(2, 3, Chance(seed.to_bytes(32), ""))
        assert all(one.axis != other.axis for one, other in pairwise(turns))
        assert len(turns) == 3
    assert len(scramble(3, 0, Chance(bytes(32), ""))) == 1


@pytest.mark.parametrize(
    ("side", "move", "why"),
    [(4, "M", "no_such_layer"), (3, "4R", "no_such_layer"), (4, "guide", "no_guide")]
    + [(3, text, None) for text in ("R Q", "R''", "R3", "r", "0R", "R " * 201)],
)
def test_what_is_no_turn_of_this_cube_is_refused(side, move, why):
    with pytest.raises(Refused) as caught:
        Board.scrambled(side, "R").enter(move)
    assert caught.value.facts.get("reason") == why


def test_a_run_holds_ten_thousand_moves():
    full = replace(Board.scrambled(3, "R"), moves=MOST_MOVES - 1)
    assert full.after(full.enter("x U y")).moves == MOST_MOVES
    with pytest.raises(Refused, match="at most 10,000"):
        full.enter("U U")


def test_it_is_solved_any_way_up_and_pays_by_the_length_of_its_scramble():
    game = Playing("cube", puzzle={"scramble": "R U"})
    game.play("U'x", "M\N{RIGHT SINGLE QUOTATION MARK}L'")
    assert (game.match.outcome.score, game.view(0)["turns"]) == ((10,), 3)


def test_one_request_makes_the_solve_guided():
    game = Playing("cube", puzzle={"scramble": "R"})
    game.play("guide")
    assert game.view(0)["advice"] == {"stage": "hold", "turns": "z2"}

    game.play("R'")

    (run,) = game.view(0)["runs"]
    assert (run["status"], run["assisted"], run["points"]) == ("solved", "guided", 0)
    assert game.verify().match == game.match


def test_a_race_has_no_guide():
    game = Playing("cube", seats=2)
    game.send(0, "start")
    assert game.refused(0, "move", move="guide apply").facts == {"reason": "no_guide"}

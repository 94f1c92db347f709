from itertools import product
from statistics import mean

import pytest

from domain.games.pipes import GAMES
from domain.games.pipes.checker import Layout, fault, flow
from domain.games.pipes.grading import AIMS, GENERATED_SIDES
from domain.games.pipes.levels import LEVELS
from domain.refusals import Refused
from domain.runs.puzzle import Commission
from tests.support.level_proofs import pipes_answers
from tests.support.playing import Playing

(RULES,) = GAMES
GLYPHS = " ╵╶└╷│┌├╴┘─┴┐┤┬┼"


def digits(*rows):
    return "".join(f"{GLYPHS.index(glyph):x}" for row in rows for glyph in row)


def judged(*rows, pumps=(0,), **twists):
    layout = Layout(len(rows[0]), len(rows), pumps, **twists)
    pieces = [int(digit, 16) for digit in digits(*rows)]
    return fault(layout, pieces, flow(layout, pieces))


def small_run(settings=None, **extras):
    board = {"width": 3, "height": 2, "pumps": [0], "pieces": digits("╷─└", " ╶└"), **extras}
    return Playing("pipes", settings, puzzle={"board": board, "answer": digits("╶─┐", " ╶┘")})


def test_a_plain_board_needs_every_piece_wet_and_no_leak():
    assert judged("╶─┐", " ╶┘") is None
    assert judged("╶╴╷", " ╶┘") == ("dry", "No water reaches c1.")


@pytest.mark.parametrize(
    ("rows", "twists", "detail"),
    [
        (["╶─┘", " ╶┘"], {}, "c1 leaks to the north."),
        (["╶─┐", " ╶┐"], {}, "c1 leaks to the south."),
        (["╶─┐", " ─┘"], {}, "b2 leaks to the west."),
        (["╶─┐", " ╶┘"], {"walls": [[2, 5]]}, "c1 leaks to the south."),
    ],
)
def test_water_leaks_at_an_edge_a_closed_side_a_bare_cell_and_a_wall(rows, twists, detail):
    assert judged(*rows, **twists) == ("leak", detail)


def test_twists_change_what_is_solved():
    assert judged("╶╴┼", "┼┼┼", drains=[1]) is None
    assert judged("╶╴╷", "┼┼┼", drains=[1, 2])[0] == "dry"
    assert judged("╶╴╷", " ╶┘", pumps=[0, 4]) is None
    assert judged("╴╶─", wrap=True) is None
    assert judged("╴╶─")[0] == "leak"


@pytest.mark.parametrize("move", ["a1' c1 c1 c2'", "A1=E, c1=ws c2=nw", "answer 2ac 029"])
def test_pieces_turn_either_way_or_are_set(move):
    run = small_run()

    run.play(move)

    assert (run.match.outcome.reason, run.match.outcome.score) == ("solved", (25,))


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("a2", "bare"),
        ("b1", "locked"),
        ("a1=ns", "other_shape"),
        ("a1 a1'", "no_change"),
        ("answer 2a9029", "leak"),
        ("answer fffff0", "other_shape"),
        ("answer 2ac", None),
        ("d1", None),
        ("a1=up", None),
    ],
)
def test_a_wrong_move_is_refused_with_its_reason_and_the_run_goes_on(move, reason):
    run = small_run(locked=[1])

    refusal = run.refused(0, "move", move=move)

    assert refusal.code == ("illegal_move" if reason else "unreadable_move")
    assert refusal.facts.get("reason") == reason
    assert run.view(0)["runs"][0]["status"] == "going"


def test_help_counts_marks_and_turns_wrong_pieces():
    run = small_run({"hints": True})
    told = []
    for kind in ("check", "show", "hint"):
        run.send(0, kind)
        told.append(run.view(0)["told"])

    assert told == [{"wrong": 3}, {"wrong": 3, "cells": [0, 2, 5]}, {"hinted": 0}]
    assert run.view(0)["wet"] == [0, 1]
    run.play("c2'")
    assert run.view(0)["told"] == {}


def test_a_solve_earns_five_a_piece_less_its_help():
    run, level = Playing("pipes", {"size": "5x7", "number": 1}), LEVELS.level("5x7", 1)
    run.send(0, "check")

    run.play(f"answer {level.answer}")

    assert run.match.outcome.score == (5 * (35 - level.answer.count("0")) - 50,)


def test_a_fixed_level_has_no_hint_countdown_or_daily_edition():
    settings, notices = RULES.settle(
        {"size": "6x6", "number": 3, "hints": True, "countdown": "fox"}
    )

    assert (settings.size, settings.hints, settings.countdown) == (6, False, "none")
    assert len(notices) == 2
    for asked in ({"number": 1, "daily": True}, {"size": 6}, {"number": 257}, {"size": "7x5"}):
        with pytest.raises(Refused) as caught:
            RULES.settle(asked)
        assert caught.value.code == "bad_settings"


@pytest.mark.parametrize(("size", "drains"), list(product(GENERATED_SIDES, (False, True))))
def test_generated_boards_have_one_answer_and_ranks_near_their_levels(size, drains):
    misses = []
    for level, aim in AIMS.items():
        settings = RULES.settle({"size": size, "drains": drains, "level": level})[0]
        made = RULES.puzzle.make(settings, Commission(bytes(32)))

        assert pipes_answers(made.sealed["board"]) == [made.sealed["answer"]]
        assert ("drains" in made.sealed["board"]) == drains
        misses.append(abs(made.public["rank"] - aim))
    assert mean(misses) <= 12


def test_a_daily_board_is_the_same_for_everyone():
    daily, fresh = (
        {Playing("pipes", {"size": 5, "daily": on}, seed=n).view(0)["pieces"] for n in range(3)}
        for on in (True, False)
    )

    assert (len(daily), len(fresh)) == (1, 3)

from domain.rules import Outcome


def test_hints_must_be_allowed_at_the_start(run):
    game = run()
    assert game.refused(0, "hint").code == "no_hints"
    assert {"type": "hint"} not in game.legal(0).options


def test_each_help_costs_fifty_points(run):
    game = run(hints=True)
    game.play("0=1", "1=9")
    game.send(0, "check")
    assert game.view(0)["told"] == {"wrong": 1}
    game.send(0, "show")
    assert game.view(0)["told"] == {"cells": [1]}
    game.send(0, "hint")

    game.play("2=3", "3=4")

    assert game.match.outcome.score == (50,)
    assert game.events("run_ended")[0]["data"].items() >= {"hints": 1, "checks": 2}.items()
    assert game.verify().match == game.match


def test_a_hint_can_finish_the_board(run):
    game = run(hints=True)
    game.play("0=1", "1=2", "2=3")
    game.send(0, "hint")
    assert game.match.outcome == Outcome((0,), "solved", (150,))


def test_check_and_show_share_an_allowance_and_running_out_ends_nothing(run):
    game = run(checks=3)
    for kind in ("check", "show", "check"):
        game.send(0, kind)

    assert game.refused(0, "show").code == "no_checks_left"
    assert game.view(0)["runs"][0]["checks_left"] == 0
    assert {"type": "check"} not in game.legal(0).options
    assert game.match.status == "playing"


def test_help_starts_the_clock(run):
    game = run(hints=True)
    game.send(0, "hint")
    game.wait(500)
    assert game.view(0)["runs"][0]["elapsed_ms"] == 500


def test_an_assisted_solve_counts_but_has_no_points(run):
    game = run(answer="9999")
    game.play("0=9", "1=9", "2=9", "3=9")
    assert game.match.outcome == Outcome((0,), "solved", (0,))
    assert game.view(0)["runs"][0]["assisted"] == "guided"

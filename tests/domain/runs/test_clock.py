import pytest

from domain.match.lapses import minds_outages, next_lapse
from domain.refusals import Refused
from domain.rules import Outcome
from tests.support.digits import WITH_DIGITS
from tests.support.playing import Playing, types


def standing(game):
    return game.view(0)["runs"][0]


def test_the_clock_starts_at_the_first_entry(run):
    game = run()
    game.wait(40_000)
    assert (standing(game)["elapsed_ms"], standing(game)["ticking"]) == (0, False)

    game.play("0=1")
    game.wait(7000)

    assert (standing(game)["elapsed_ms"], standing(game)["ticking"]) == (7000, True)


def test_a_solve_records_its_time_and_points_in_public(run):
    game = run()
    game.play("0=1")
    game.wait(7000)

    ending = game.play("1=2", "2=3", "3=4")[-2:]

    assert ending[0]["data"] == {
        "reason": "solved",
        "elapsed_ms": 7000,
        "entries": 4,
        "points": 200,
    }
    assert game.match.outcome == Outcome((0,), "solved", (200,))
    assert standing(game)["status"] == "solved"


def test_paused_time_is_left_out_and_the_board_is_withheld(run):
    game = run(countdown="rabbit")
    game.play("0=1")
    game.wait(5000)
    game.send(0, "pause")
    game.wait(3_600_000)

    assert "cells" not in game.view(0)
    assert standing(game)["status"] == "paused"
    assert game.legal(0).decisions == [{"type": "resume"}]
    assert game.refused(0, "move", move="1=2").code == "run_paused"
    assert game.refused(0, "check").code == "run_paused"
    assert next_lapse(game.match) is None

    game.send(0, "resume")
    game.wait(1000)

    assert game.view(0)["cells"] == "1..."
    assert (standing(game)["elapsed_ms"], standing(game)["remaining_ms"]) == (6000, 54_000)


def test_there_is_nothing_to_pause_or_resume_before_the_first_entry(run):
    assert run().refused(0, "pause").code == "clock_not_running"
    assert run().refused(0, "resume").code == "not_paused"


@pytest.mark.parametrize(
    ("name", "ms"), [("tortoise", 300_000), ("fox", 180_000), ("rabbit", 60_000)]
)
def test_at_zero_the_run_ends_as_it_stood(run, name, ms):
    game = run(countdown=name)
    game.play("0=1")
    game.wait(ms - 1)
    assert game.timeout() == []
    game.play("1=2")

    game.wait(9000)
    assert game.refused(0, "move", move="2=3").code == "out_of_time"
    assert types(game.timeout()) == ["forfeited", "run_ended", "match_ended"]

    assert game.match.outcome == Outcome((), "time", (0,))
    assert game.view(0)["cells"] == "12.."
    assert (standing(game)["status"], standing(game)["elapsed_ms"]) == ("ended", ms)
    assert game.verify().match == game.match == game.replayed()


def test_an_outage_is_not_counted_down(run):
    game = run(countdown="rabbit")
    assert not minds_outages(game.match)
    game.play("0=1")
    assert minds_outages(game.match)
    game.outages.append((game.now + 10_000, game.now + 310_000))
    game.wait(320_000)

    assert types(game.play("1=2")) == ["clocks_credited", "move_played"]

    assert standing(game)["remaining_ms"] == 40_000
    game.play("2=3", "3=4")
    assert game.verify().match == game.match


def test_a_run_takes_no_match_clock():
    with pytest.raises(Refused, match="keeps its own time"):
        Playing("digits", catalogue=WITH_DIGITS, clock="blitz")


def test_the_settings_cannot_change_once_the_puzzle_is_set(run):
    refusal = run().refused(0, "change_terms", settings={"daily": True})
    assert refusal.code == "puzzle_is_set"

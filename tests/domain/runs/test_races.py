import pytest

from domain.refusals import Refused
from domain.rules import Outcome
from domain.runs.state import RACE_LIMIT_MS, START_WITHIN_MS


def solve(game, racer, ms):
    game.send(racer, "start")
    game.wait(ms)
    for move in ("0=1", "1=2", "2=3", "3=4"):
        game.send(racer, "move", move=move)


def statuses(game):
    return [run["status"] for run in game.view()["runs"]]


def test_a_racer_sees_the_puzzle_only_after_start(run):
    game = run(seats=2)
    assert "cells" not in game.view(0)
    assert game.refused(0, "move", move="0=1").code == "run_not_started"

    game.send(0, "start")

    assert game.view(0)["cells"] == "...."
    assert "cells" not in game.view(1)
    assert game.view(1)["rival"] == {}
    assert statuses(game) == ["solving", "waiting"]
    assert game.refused(0, "start").code == "already_started"


def test_the_faster_wins_however_late_they_began(run):
    game = run(seats=2)
    solve(game, 0, 9000)
    assert (statuses(game), game.match.turn) == (["finished", "waiting"], [1])
    assert game.refused(0, "resign").code == "run_over"

    solve(game, 1, 8999)

    assert game.match.outcome == Outcome((1,), "faster", (200, 200))
    assert game.verify().match == game.match == game.replayed()


def test_equal_times_have_no_winner(run):
    game = run(seats=2)
    solve(game, 0, 9000)
    solve(game, 1, 9000)
    assert game.match.outcome.winners == ()


def test_a_finisher_beats_one_who_gave_up(run):
    game = run(seats=2)
    game.send(0, "resign")
    assert "answer" not in game.view(0)
    solve(game, 1, 60_000)
    assert (game.match.outcome.winners, statuses(game)) == ((1,), ["gave-up", "finished"])
    assert game.view(0)["answer"] == "1234"


def test_if_both_give_up_nobody_wins(run):
    game = run(seats=2)
    game.send(0, "resign")
    game.send(1, "resign")
    assert game.match.outcome == Outcome((), "unsolved", (0, 0))


def test_a_seat_unfinished_more_than_two_hours_after_its_start_has_given_up(run):
    game = run(seats=2)
    game.send(0, "start")
    game.wait(RACE_LIMIT_MS)
    assert game.timeout() == []
    game.wait(1)
    game.timeout()
    assert statuses(game) == ["gave-up", "waiting"]


def test_a_racer_who_never_starts_gives_up_after_a_week(run):
    game = run(seats=2)
    solve(game, 0, 1000)
    game.wait(START_WITHIN_MS)
    game.timeout()
    assert game.match.outcome.winners == (0,)


def test_one_racers_entry_does_not_make_the_others_stale(run):
    game = run(seats=2)
    game.send(0, "start")
    game.send(1, "start")
    version = game.match.version
    game.send(0, "move", move="0=1", expect=version)
    game.send(1, "move", move="0=5", expect=version)
    assert (game.view(0)["cells"], game.view(1)["cells"]) == ("1...", "5...")


def test_a_race_has_no_pause_no_countdown_and_no_hints(run):
    game = run(seats=2, countdown="fox", hints=True)
    game.send(0, "start")
    assert game.match.terms.notices == ("A race has no countdown.", "A race has no hints.")
    assert game.refused(0, "pause").code == "no_pause_in_a_race"
    assert game.refused(0, "hint").code == "no_hints"
    assert game.view(0)["runs"][0]["remaining_ms"] is None


def test_a_daily_edition_cannot_be_raced(run):
    with pytest.raises(Refused, match="puzzle of its own"):
        run(seats=2, daily=True)


@pytest.mark.parametrize("seats", [["me", "me"], ["link"], ["open", "open"]])
def test_the_host_holds_exactly_one_seat(run, seats):
    with pytest.raises(Refused) as refusal:
        run(seats=seats)
    assert refusal.value.code == "bad_seats"

"""The cube is the puzzle that has an inspection."""

from domain.match.lapses import next_lapse
from tests.support.playing import START, Playing


def clock(game, seat=0):
    run = game.view(seat)["runs"][seat]
    return run.get("inspection_ms"), run["elapsed_ms"], run["ticking"]


def test_the_clock_starts_by_itself_after_fifteen_seconds():
    game = Playing("cube", puzzle={"scramble": "R"})
    game.wait(14_999)
    assert clock(game) == (1, 0, False)
    assert game.refused(0, "pause").code == "clock_not_running"

    game.wait(2001)
    assert clock(game) == (None, 2000, True)
    game.send(0, "pause")
    game.wait(5000)
    game.send(0, "resume")
    game.play("R'")

    assert game.events("run_ended")[0]["data"]["elapsed_ms"] == 2000
    assert game.replayed() == game.verify().match == game.match


def test_a_counted_turn_starts_it_sooner_and_a_look_round_the_cube_does_not():
    game = Playing("cube")
    game.wait(3000)
    game.play("x y")
    game.wait(1000)
    assert clock(game) == (11_000, 0, False)

    game.play("R")
    game.wait(500)
    assert clock(game) == (None, 500, True)


def test_a_countdown_follows_the_inspection_with_no_move_at_all():
    game = Playing("cube", {"countdown": "rabbit"})
    assert next_lapse(game.match).at == START + 75_000

    game.wait(90_000)
    game.timeout()

    assert (game.match.outcome.reason, clock(game)) == ("time", (None, 60_000, False))


def test_each_racer_inspects_from_their_own_start():
    game = Playing("cube", seats=2)
    game.send(0, "start")
    game.wait(20_000)
    game.send(1, "start")
    game.wait(1000)

    assert (clock(game, 0), clock(game, 1)) == ((None, 6000, True), (14_000, 0, False))

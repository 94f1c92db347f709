from domain.match.lapses import next_lapse
from domain.time_controls import HOUR_MS, MINUTE_MS
from schemas.presenting import match_view
from tests.support.playing import Playing, player_id, types

FIVE_MINUTES = {"kind": "increment", "reserve_ms": 5 * MINUTE_MS, "increment_ms": 0}


def at_one_screen():
    return Playing("gomoku", seats=["me", "me"], clock=FIVE_MINUTES)


def clock(game):
    return match_view(game.match, game.sheet.head, player_id(0), {}, game.now)["clock"]


def test_two_idle_minutes_at_one_screen_pause_the_clock_until_somebody_responds():
    game = at_one_screen()

    game.wait(HOUR_MS)

    assert (clock(game)["remaining_ms"][0], clock(game)["running"]) == (3 * MINUTE_MS, [])
    assert clock(game)["deadline"] is None
    assert game.timeout() == []
    assert game.play("h8")[-1]["next"]["remaining_ms"] == [3 * MINUTE_MS, 5 * MINUTE_MS]


def test_a_response_lets_the_clock_run_on_to_its_flag():
    game = at_one_screen()
    game.wait(HOUR_MS)
    assert {"type": "resume_clock", "seat": 0} in game.legal(0).options
    for _ in range(2):
        assert types(game.send(0, "resume_clock")) == ["clock_resumed"]
        assert game.refused(0, "resume_clock").code == "too_early"
        game.wait(90_000)

    game.timeout()

    assert (game.match.outcome.reason, game.match.outcome.winners) == ("time", (1,))
    assert game.verify().whole


def test_a_clock_between_two_devices_never_pauses():
    game = Playing("gomoku", clock=FIVE_MINUTES)
    game.wait(3 * MINUTE_MS)

    assert game.refused(0, "resume_clock").code == "never_paused"
    assert next_lapse(game.match).at == game.now + 2 * MINUTE_MS

"""How a match ends when nobody ends it: expiry, absence and the limit on its length."""

from dataclasses import replace

from domain.rules import Outcome
from domain.time_controls import DAY_MS
from tests.support.playing import types
from tests.support.tally import TallyRules, TurnSkipped, tally


def lapses_after(game, wait_ms):
    game.wait(wait_ms - 1)
    assert game.timeout() == []
    game.wait(1)
    assert types(game.timeout())[-1] == "match_ended"
    assert game.replayed() == game.verify().match == game.match
    return game.match.status, game.match.outcome


def test_an_idle_match_expires_with_no_result_and_is_not_rated():
    game = tally(TallyRules(expires_after_ms=DAY_MS))
    game.wait(DAY_MS - 1)
    game.play("on")

    assert lapses_after(game, DAY_MS) == ("expired", Outcome((), "expired"))
    assert game.match.unrated


def test_a_match_with_a_clock_does_not_expire():
    game = tally(TallyRules(expires_after_ms=1_000), clock="blitz")

    assert lapses_after(game, 210_000) == ("finished", Outcome((1,), "time"))


def test_with_no_clock_and_no_custom_a_match_waits_for_ever():
    game = tally()
    game.wait(4000 * DAY_MS)

    assert game.timeout() == []
    assert game.leave(0) == []


def test_an_abandoned_match_is_aborted():
    game = tally(TallyRules(abandoned_after_ms=DAY_MS))

    assert lapses_after(game, DAY_MS) == ("aborted", Outcome((), "abandoned"))


def test_staying_away_forfeits_once_play_has_begun_and_aborts_before():
    begun, unbegun = (tally(TallyRules(away_grace_ms=60_000)) for _ in range(2))
    begun.play("on")
    for game in (begun, unbegun):
        assert types(game.leave(1)) == ["seat_left"]
        assert game.leave(1) == []

    assert lapses_after(begun, 60_000) == ("finished", Outcome((0,), "away"))
    assert lapses_after(unbegun, 60_000) == ("aborted", Outcome((), "no-show"))


def test_a_player_who_acts_is_no_longer_away():
    game = tally(TallyRules(away_grace_ms=60_000))
    game.leave(0)

    assert types(game.play("on")) == ["seat_returned", "move_played"]
    game.wait(DAY_MS)
    assert game.timeout() == []


class Long(TallyRules):
    """Plays its first turns by itself, to reach the limit without 20,000 commands."""

    def __init__(self, turns):
        super().__init__()
        self._turns = turns

    def follow_up(self, state, table):
        return [TurnSkipped()] if state.turns < self._turns else []

    def as_it_stands(self, state, reason):
        return replace(super().as_it_stands(state, reason), score=(state.turns, 0))


def test_the_twenty_thousandth_event_ends_a_match_as_it_stands():
    game = tally(Long(19_993))
    assert (game.match.version, game.match.status) == (19_997, "playing")

    assert types(game.play("on", "on")) == ["move_played", "move_played", "match_ended"]
    assert (game.match.version, game.match.status) == (20_000, "finished")
    assert game.match.outcome == Outcome((), "length", (19_995, 0))


def test_the_limit_also_stops_rules_that_would_run_on_by_themselves(monkeypatch):
    monkeypatch.setattr("domain.match.decide.MAX_EVENTS", 50)

    game = tally(Long(10**9))

    assert (game.match.version, game.match.outcome.reason) == (50, "length")
    assert game.verify().whole


def test_a_win_on_the_last_event_is_a_win(monkeypatch):
    monkeypatch.setattr("domain.match.decide.MAX_EVENTS", 6)
    game = tally()

    game.play("stop")

    assert (game.match.version, game.match.outcome) == (6, Outcome((0,), "stopped"))

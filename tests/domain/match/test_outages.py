"""Time for which the server was down counts against nobody."""

import pytest

from tests.support.playing import START, types
from tests.support.tally import TallyRules, tally

ONE_MINUTE = {"kind": "increment", "reserve_ms": 60_000, "increment_ms": 0}


def down(game, *spans_s, now_s):
    game.outages += [[START + start * 1000, START + end * 1000] for start, end in spans_s]
    game.now = START + now_s * 1000
    return game


def test_the_next_command_begins_with_the_credit_and_gets_it_once():
    game = down(tally(clock=ONE_MINUTE), (10, 310), now_s=315)

    credit, move = game.play("on")

    assert (credit["type"], credit["data"]) == ("clocks_credited", {"credit_ms": 300_000})
    assert credit["command"]["move"] == "on"
    assert move["next"]["remaining_ms"] == [45_000, 60_000]
    assert types(game.play("on")) == ["move_played"]
    game.play("stop")
    assert game.replayed() == game.verify().match == game.match


def test_a_timeout_that_the_outage_caused_only_puts_the_deadline_off():
    game = down(tally(clock=ONE_MINUTE), (10, 310), now_s=310)

    (credit,) = game.timeout()

    assert (credit["type"], credit["next"]["due"]) == ("clocks_credited", START + 360_000)


def test_a_flag_that_fell_before_the_outage_stays_fallen():
    game = down(tally(clock=ONE_MINUTE), (61, 310), now_s=310)

    assert game.refused(0, "move", move="on").code == "out_of_time"
    assert types(game.timeout()) == ["clocks_credited", "forfeited", "match_ended"]


@pytest.mark.parametrize(
    ("spans_s", "credit_s"),
    [
        pytest.param([(-100, 8)], 8, id="begun before the last event"),
        pytest.param([(45, 500)], 5, id="ending after now"),
        pytest.param([(0, 10), (20, 30)], 20, id="two apart"),
    ],
)
def test_each_lost_moment_since_the_last_event_is_credited_once(spans_s, credit_s):
    game = down(tally(clock=ONE_MINUTE), *spans_s, now_s=50)

    assert game.timeout()[0]["data"] == {"credit_ms": credit_s * 1000}


def test_a_refused_command_leaves_the_credit_for_the_next():
    game = down(tally(clock=ONE_MINUTE), (0, 100), now_s=100)

    assert game.refused(0, "move", move="off").code == "illegal_move"
    assert game.send(1, "join") == []
    assert types(game.play("on")) == ["clocks_credited", "move_played"]


def test_an_outage_does_not_use_up_an_absent_players_grace():
    game = tally(TallyRules(away_grace_ms=60_000), clock="classical")
    game.leave(1)

    (credit,) = down(game, (10, 310), now_s=310).timeout()

    assert credit["next"]["due"] == START + 360_000


def test_no_credit_follows_the_end_of_a_match():
    game = tally(clock=ONE_MINUTE)
    game.play("stop")

    assert down(game, (10, 310), now_s=310).timeout() == []

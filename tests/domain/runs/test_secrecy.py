import orjson
import pytest

from domain.runs.editions import day_at, end_of

SOLUTION = ("0=1", "1=2", "2=3", "3=4")


def opened(game, reader):
    return orjson.dumps([entry.get("opened") for entry in game.record(reader)])


def test_a_player_reads_their_own_entries_but_not_the_answer(run):
    game = run()
    game.play("0=7")
    assert b"0=7" in opened(game, 0)
    assert b"answer" not in opened(game, 0)
    assert "answer" not in game.view(0)
    assert not any("opened" in entry for entry in game.record(1))
    assert "cells" not in game.view(1)


def test_a_puzzle_made_for_one_run_opens_to_all_at_the_end(run):
    game = run()
    game.play(*SOLUTION)
    assert game.view(1)["answer"] == "1234"
    assert game.verify(1).whole


def test_a_daily_edition_opens_to_others_only_when_its_day_is_over(run):
    game = run(daily=True)
    game.play(*SOLUTION)
    assert game.verify(0).whole

    game.now = end_of(day_at(game.now)) - 1
    assert not any("opened" in entry for entry in game.record(1))
    assert "answer" not in game.view(1)
    assert not game.verify(1).whole

    game.wait(1)
    assert game.verify(1).whole


def test_an_earlier_days_edition_opens_at_once(run):
    game = run(day="2026-12-02")
    game.play(*SOLUTION)
    assert game.match.terms.settings.daily
    assert game.verify(1).whole


@pytest.mark.parametrize("reader", [0, 1, None])
def test_a_running_race_verifies_as_far_as_each_reader_can_see(run, reader):
    game = run(seats=2)
    game.send(0, "start")
    game.send(0, "move", move="0=1")
    game.send(1, "resign")
    audit = game.verify(reader)
    assert audit.undecided
    assert not audit.whole

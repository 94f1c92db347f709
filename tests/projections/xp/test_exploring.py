import pytest

from tests.support.chronicle import Chronicle

GAMES = {"gomoku": "Lines", "renju": "Lines", "chess": "Chess"}


@pytest.fixture
def log():
    return Chronicle(GAMES)


def test_first_game_pays_once_ever_first_play_per_game_and_first_in_family_per_family(log):
    for game in ("gomoku", "gomoku", "renju", "chess"):
        log.play("two", "one", game=game)

    assert log.earned("one", "first") == {
        "first_game": 250,
        "first_play": 3 * 50,
        "first_in_family": 2 * 150,
    }


def test_a_first_win_pays_once_at_each_game(log):
    for game in ("gomoku", "gomoku", "renju"):
        log.play("one", "two", game=game)

    assert log.paid("one", "first_win") == [10, 10]


def test_winning_every_game_in_a_family_of_two_or_more_pays_once(log):
    log.play("one", "two", game="chess")
    log.play("one", "two", game="gomoku")
    log.play("two", "one", game="renju")
    assert log.paid("one", "family_won") == []

    log.play("one", "two", game="renju", times=2)
    assert log.paid("one", "family_won") == [300]


def test_a_family_of_puzzles_cannot_be_won(log):
    log.offer({"sudoku": "Puzzles", "bridges": "Puzzles"})
    for game in ("sudoku", "bridges"):
        log.play("one", "two", game=game)

    assert log.paid("one", "family_won") == []


def test_every_family_and_then_every_game_played_each_pay_once(log):
    log.play("two", "one", game="gomoku")
    assert log.earned("one", "every") == {}
    log.play("two", "one", game="chess")
    assert log.earned("one", "every") == {"every_family": 2000}
    log.play("two", "one", game="renju", times=2)
    assert log.earned("one", "every") == {"every_family": 2000, "every_game": 5000}


def test_every_game_means_those_on_offer_at_the_time(log):
    for game in GAMES:
        log.play("early", "two", game=game)
    log.offer(GAMES | {"omok": "Lines"})
    for game in GAMES:
        log.play("late", "two", game=game)
    assert (log.paid("early", "every_game"), log.paid("late", "every_game")) == ([5000], [])

    log.offer(GAMES)
    log.play("late", "two")
    assert log.paid("late", "every_game") == [5000]

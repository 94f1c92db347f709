from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from domain.games.backgammon.board import BAR, OPENING, Board, side_of
from domain.games.backgammon.notation import listed
from domain.games.backgammon.plays import plays
from tests.support.bots import sage
from workers.bots.backgammon import ranking
from workers.bots.backgammon.evaluator import chances_after
from workers.bots.backgammon.levels import LEVELS, BuiltIn
from workers.bots.backgammon.situation import Situation
from workers.bots.backgammon.stakes import Score

START = Situation(OPENING)


def position(mover, opponent, **terms):
    return Situation(Board(side_of(mover), side_of(opponent)), **terms)


def places_played(name):
    """How often a level plays from each place of a ranking, in 4,000 moves."""
    level = replace(LEVELS[name], rank=lambda *_: list(range(20)))
    player = BuiltIn(level, Random(1))
    return Counter(player.play(START, (3, 1)) for _ in range(4000))


@pytest.mark.parametrize(("name", "share", "places"), [("easy", 0.55, 8), ("medium", 0.12, 3)])
def test_easy_slips_on_55_percent_up_to_8_places_and_medium_on_12_up_to_3(name, share, places):
    played = places_played(name)

    assert 1 - played[0] / 4000 == pytest.approx(share, abs=0.02)
    assert set(played) == set(range(places + 1))


def test_hard_never_slips():
    assert set(places_played("hard")) == {0}


@pytest.fixture
def searched(monkeypatch):
    """Each board and roll for which replies are looked at."""
    searched = []

    def noting(board, dice):
        searched.append((board.turned(), dice))
        return plays(board, dice)

    monkeypatch.setattr(ranking, "plays", noting)
    return searched


def test_easy_does_not_look_ahead(searched):
    assert BuiltIn(LEVELS["easy"], Random(1)).play(START, (4, 3)) in listed(OPENING, (4, 3))
    assert searched == []


def test_medium_takes_the_heuristics_best_8_and_then_one_ply_over_all_rolls(searched):
    best = ranking.at_a_glance(START, (4, 3))[:8]

    assert BuiltIn(LEVELS["medium"], Random(1)).play(START, (4, 3)) in best
    assert Counter(board for board, _ in set(searched)) == {
        listed(OPENING, (4, 3))[move].board: 21 for move in best
    }


@pytest.mark.parametrize("rank", [ranking.at_a_glance, ranking.looking_ahead])
@pytest.mark.parametrize(
    ("dice", "play"),
    [((3, 1), "8/5 6/5"), ((4, 2), "8/4 6/4"), ((6, 1), "13/7 8/7"), ((6, 5), "24/18 18/13")],
)
def test_the_heuristic_finds_the_opening_plays_that_everybody_agrees_on(rank, dice, play):
    assert rank(START, dice)[0] == play


@pytest.mark.parametrize("rank", [ranking.at_a_glance, ranking.looking_ahead])
def test_a_play_that_wins_at_once_comes_first_even_with_contact(rank):
    assert rank(position({5: 1, 2: 1}, {BAR: 1, 6: 14}), (5, 2))[0] == "5/off 2/off"


def test_a_lost_race_is_played_to_save_the_gammon():
    lost = position({7: 1, 6: 10, 5: 4}, {1: 2}, length=7, score=Score(7, 2))

    assert ranking.at_a_glance(lost, (6, 1))[0].endswith("/off")


def test_in_random_games_the_estimates_are_chances_and_are_close_to_those_of_bgsage():
    judge, chooser, errors = sage("1ply"), Random(1), []
    for _ in range(8):
        board = OPENING
        while any(board.opponent[1:]):
            win, gammon, backgammon, lose_gammon, lose_backgammon = chances_after(board.turned())
            assert 0 <= backgammon <= gammon <= win <= 1
            assert 0 <= lose_backgammon <= lose_gammon <= 1 - win
            judged = judge.chances_after(board.turned())
            errors.append((abs(win - judged.win), abs(gammon - judged.win_gammon)))
            dice = chooser.randint(1, 6), chooser.randint(1, 6)
            if legal := listed(board, dice):
                board = legal[BuiltIn(LEVELS["easy"], chooser).play(Situation(board), dice)].board
            board = board.turned()

    assert all(sum(column) / len(errors) < 0.05 for column in zip(*errors, strict=True))

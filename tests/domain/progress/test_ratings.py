import pytest

from domain.progress.ratings import Rating, rated
from domain.progress.rounding import half_up


def established(rating):
    return Rating(rating, wins=20)


@pytest.mark.parametrize(
    ("first", "second", "winner", "after"),
    [
        (Rating(), Rating(), 0, [1620, 1580]),
        (established(2000), established(1600), 0, [2002, 1598]),
        (established(2001), established(1600), 0, [2001, 1598]),
        (established(2001), established(1600), None, [1993, 1608]),
    ],
)
def test_the_worked_exchanges(first, second, winner, after):
    assert [standing.rating for standing in rated(first, second, winner)] == after


def test_a_player_out_of_reach_still_loses_points_and_the_game_counts():
    strong, weak = rated(established(2001), established(1600), 1)

    assert (strong.rating, strong.games, weak.rating) == (1983, 21, 1618)


def test_each_player_uses_their_own_k():
    assert [s.rating for s in rated(Rating(), established(1600), 0)] == [1620, 1590]


@pytest.mark.parametrize(
    ("games", "tier", "gain"),
    [(3, "unrated", 20), (4, "provisional", 20), (19, "provisional", 20), (20, "established", 10)],
)
def test_tiers_go_by_the_games_before_this_one(games, tier, gain):
    before = Rating(draws=games)

    assert (before.tier, before.after(1600, 1).rating - 1600) == (tier, gain)


def test_a_rating_has_no_floor():
    assert Rating(5).after(5, 0).rating == -15


def test_a_streak_runs_either_way_and_a_draw_ends_it():
    standing, streaks = Rating(), []
    for score in (1, 1, 0, 0, 0.5, 1):
        standing = standing.after(1600, score)
        streaks.append(standing.streak)

    assert streaks == [1, 2, -1, -2, 0, 1]
    assert (standing.wins, standing.losses, standing.draws) == (3, 2, 1)


def test_halves_round_up():
    assert [half_up(n) for n in (0.5, 2.5, -0.5, 0.35 * 90, 2.4999)] == [1, 3, 0, 32, 2]

import pytest

from domain.progress.outings import upset_by
from domain.progress.ratings import Rating


@pytest.mark.parametrize(
    ("winner", "loser", "paid"),
    [
        (1600, 1699, None),
        (1600, 1700, ("upset", 100)),
        (1600, 1799, ("upset", 100)),
        (1600, 1800, ("big_upset", 250)),
        (1600, 1899, ("big_upset", 250)),
        (1600, 1900, ("giant_killed", 750)),
        (1400, 1700, ("giant_killed", 750)),
        (1300, 1699, ("big_upset", 250)),
    ],
)
def test_only_the_highest_band_that_fits_is_considered(winner, loser, paid):
    award = upset_by(Rating(winner, wins=4), Rating(loser, wins=20))
    assert (award and (award.name, award.points)) == paid


def test_the_opponent_must_be_established_and_the_winner_at_least_provisional():
    assert upset_by(Rating(1600, wins=3), Rating(2000, wins=20)) is None
    assert upset_by(Rating(1600, wins=4), Rating(2000, wins=19)) is None

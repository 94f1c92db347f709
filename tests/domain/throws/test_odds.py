from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb

import pytest

from domain.throws.odds import chance_of_a_tie, odds_of, ways


@pytest.mark.parametrize(
    ("total", "dice", "exactly"), [(7, 2, Fraction(1, 6)), (10, 3, Fraction(1, 8))]
)
def test_the_well_known_odds_of_six_sided_dice(total, dice, exactly):
    assert odds_of(total, dice, 6).exactly == exactly


@pytest.mark.parametrize(("dice", "sides"), [(1, 100), (2, 20), (3, 12), (4, 6), (6, 4)])
def test_the_odds_are_those_of_listing_every_throw(dice, sides):
    totals = Counter(map(sum, product(range(1, sides + 1), repeat=dice)))

    for total, count in totals.items():
        at_least = sum(n for other, n in totals.items() if other >= total)
        at_most = sum(n for other, n in totals.items() if other <= total)
        expected = tuple(Fraction(part, totals.total()) for part in (count, at_least, at_most))
        assert odds_of(total, dice, sides) == expected


def test_ten_d100_agree_with_de_moivres_formula():
    def by_formula(total):
        terms = range((total - 10) // 100 + 1)
        return sum((-1) ** k * comb(10, k) * comb(total - 100 * k - 1, 9) for k in terms)

    assert ways(10, 100) == list(map(by_formula, range(10, 1001)))


@pytest.mark.parametrize(("players", "dice", "sides"), [(2, 2, 6), (4, 1, 6), (3, 2, 4), (8, 1, 2)])
def test_the_chance_of_a_tie_is_that_of_listing_every_throw(players, dice, sides):
    throws = list(product(map(sum, product(range(sides), repeat=dice)), repeat=players))
    ties = sum(totals.count(max(totals)) > 1 for totals in throws)

    assert chance_of_a_tie(players, dice, sides) == Fraction(ties, len(throws))

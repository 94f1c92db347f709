import pytest

from tests.support.table_contests import contest
from tests.support.tables import GAMES, about

WITH_CHOICES = [rules for rules in GAMES if about(rules, "CONTEST", "missing")]


@pytest.mark.parametrize("rules", WITH_CHOICES, ids=lambda rules: rules.slug)
@pytest.mark.slow
def test_the_computer_clearly_beats_random_players(rules):
    assert contest(rules, **about(rules, "CONTEST")).deviations >= 3

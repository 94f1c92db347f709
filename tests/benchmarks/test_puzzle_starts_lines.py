import pytest

from domain.catalogue import standard_catalogue
from domain.runs.rules import RunRules
from tests.benchmarks.puzzle_starts import lines_of, percentile

PUZZLES = {rules.slug: rules for rules in standard_catalogue() if isinstance(rules, RunRules)}


@pytest.mark.parametrize("slug", PUZZLES)
def test_every_puzzle_is_timed(slug):
    assert lines_of(PUZZLES[slug])


def test_each_size_and_level_has_a_line_of_its_own():
    assert [*lines_of(PUZZLES["hidden-stones"])] == [
        f"{size} {level}" for size in (5, 7, 9, 10) for level in ("easy", "hard")
    ]
    assert {line.split()[0] for line in lines_of(PUZZLES["hidden-word"])} == set("34567")


def test_one_slow_start_in_twenty_is_within_p95_and_two_are_not():
    assert [percentile([9] * slow + [1] * (20 - slow), 0.95) for slow in (1, 2)] == [1, 9]

from collections import Counter

import pytest

from domain.catalogue import standard_catalogue
from domain.runs.rules import RunRules
from tests.benchmarks.puzzle_starts import lines_in, lines_of, percentile

PUZZLES = {rules.slug: rules for rules in standard_catalogue() if isinstance(rules, RunRules)}


def test_every_puzzle_is_timed_in_every_size_and_level():
    lines = Counter(slug for slug, _ in lines_in([]))

    assert set(lines) == set(PUZZLES)
    assert lines["pipes"] == 4 * 3 * 2 + 13
    assert lines["number-link"] == lines["cube"] == lines["mahjong-solitaire"] == 12
    # Drawing three with one pass is never winnable.
    assert lines["klondike"] == 2 * 3 * 2 - 1


def test_some_lines_can_be_timed_alone_but_a_misspelt_name_does_not_pass():
    assert [*lines_in(["pipes 5 hard", "number-link 4"])] == [
        ("number-link", "4 fixed"),
        ("pipes", "5 hard"),
        ("pipes", "5 hard drains"),
    ]
    with pytest.raises(SystemExit, match="No line begins with 'pipe'"):
        lines_in(["pipe"])


def test_each_size_and_level_has_a_line_of_its_own():
    assert [*lines_of(PUZZLES["hidden-stones"])] == [
        f"{size} {level}" for size in (5, 7, 9, 10) for level in ("easy", "hard")
    ]
    assert {line.split()[0] for line in lines_of(PUZZLES["hidden-word"])} == set("34567")


def test_one_slow_start_in_twenty_is_within_p95_and_two_are_not():
    assert [percentile([9] * slow + [1] * (20 - slow), 0.95) for slow in (1, 2)] == [1, 9]

import pytest

from tests.benchmarks.read_models import judge_memory, judge_query, judge_speed


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        (judge_speed([20_000, 15_000]), "meets 15,000 or more"),
        (judge_speed([20_000, 14_999]), "MISSES 15,000 or more"),
        (judge_memory([140, 150]), "meets flat (within a quarter)"),
        (judge_memory([140, 280]), "MISSES flat (within a quarter)"),
        (judge_query("/v1/matches", [4, 9]), "meets under 20 ms, MISSES at most twice as slow"),
        (judge_query("/v1/matches", [15, 21]), "MISSES under 20 ms, meets at most twice as slow"),
        (judge_query("/v1/matches?search=member+1", [15, 150]), "meets under 200 ms"),
        (judge_query("/v1/matches?search=member+1", [15, 201]), "MISSES under 200 ms"),
    ],
)
def test_each_line_says_which_targets_it_meets(line, verdict):
    assert str(line).endswith(f": {verdict}")

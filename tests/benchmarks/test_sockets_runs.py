import pytest

from tests.benchmarks import sockets


@pytest.mark.slow
def test_the_socket_benchmark_plays_its_longest_game_to_the_end():
    figures = sockets.main(["--matches", "2", "--moves", str(len(sockets.MOVES)), "--runs", "1"])

    assert 0 < figures["p50 ms"] <= figures["p99 ms"]

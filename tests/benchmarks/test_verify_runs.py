import pytest

from tests.benchmarks import verify


@pytest.mark.slow
def test_the_benchmark_runs(capsys):
    verify.main(["--records", "2", "--events", "300"])

    assert capsys.readouterr().out.count("events/s") == 3

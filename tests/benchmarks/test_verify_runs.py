from tests.benchmarks import verify


def test_the_benchmark_runs(capsys):
    verify.main(["--records", "2", "--events", "300"])

    assert capsys.readouterr().out.count("events/s") == 3

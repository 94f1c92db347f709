from tests.benchmarks import rules


def test_the_rules_benchmark_plays_games_with_and_without_dice():
    games = ["backgammon", "pair-go"]

    figures = rules.main([*games, "--commands", "1", "--positions", "1", "--runs", "1"])

    assert list(figures) == [*games, *(f"renju/{stones}" for stones in rules.CROWDS)]
    assert all(max(costs) > 0 for costs in figures.values())


def test_left_to_itself_it_takes_the_games_whose_moves_are_listed():
    slugs = {game.slug for game in rules.games_with_opponents()}

    assert {"chess", "gomoku", "hearts"} <= slugs
    assert not slugs & {"cube", "hidden-word"}

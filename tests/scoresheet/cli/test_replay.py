import json
import re
from random import Random

import pytest
from typer.testing import CliRunner

from domain.catalogue import standard_catalogue
from scoresheet.cli import app
from tests.support.backgammon import concede, move, to_the_first_move
from tests.support.forging import forged, record_file
from tests.support.playing import Playing

CLOCK = {"kind": "increment", "reserve_ms": 60_000, "increment_ms": 1_000}


@pytest.fixture
def replay(tmp_path):
    def replay(entries, *flags, keys=None):
        (path := tmp_path / "record.json").write_text(json.dumps(record_file(entries)))
        line = ["replay", str(path), *map(str, flags)]
        result = CliRunner().invoke(app, line, input=keys, catch_exceptions=False)
        return result.exit_code, result.output

    return replay


@pytest.fixture
def chess():
    """Versions 5 to 8 are the moves, ten seconds apart."""
    game = Playing("chess", clock=CLOCK)
    for played in ("f3", "e5", "g4", "Qh4"):
        game.wait(10_000)
        game.play(played)
    return game.record()


def versions(output):
    return [int(version) for version in re.findall(r"── Version (\d+)", output)]


def test_a_version_shows_the_board_and_clocks_as_they_were(replay, chess):
    then = Playing("chess")
    then.play("f3", "e5", "g4")

    status, output = replay(chess, "--at", 7)

    assert (status, versions(output)) == (0, [7])
    assert then.match.rules.draw(then.view(), 0) in output
    assert "White (seat 0) 0:42   Black (seat 1) 0:51" in output


def test_a_move_is_counted_among_all_or_among_one_seats(replay, chess):
    assert versions(replay(chess, "--move", 2)[1]) == [6]
    assert versions(replay(chess, "--move", 2, "--seat", 1)[1]) == [8]
    assert re.search(r"\n +7 +3 +2 .* White \(seat 0\) plays g2g4", replay(chess, "--list")[1])


def test_with_no_terminal_every_step_is_printed(replay, chess):
    output = replay(chess)[1]

    assert versions(output) == [4, 5, 6, 7, 8, 9]
    assert output.endswith("Won by Black (seat 1): checkmate.\n")


def test_stepping_goes_on_and_back_and_jumps(replay, chess):
    status, output = replay(chess, "--step", keys="\n\nb\nmove 3\nv 2\n99\nwhat\ne\n\nq\n\n")

    assert (status, versions(output)) == (0, [4, 5, 6, 5, 7, 2, 9])
    assert "The record has 4 moves." in output
    assert "no further" in output


def test_backgammon_shows_dice_cube_and_score_game_by_game(replay):
    game = to_the_first_move(Playing("backgammon", {"length": 5}))
    move(game)
    doubler = game.on_turn
    game.send(doubler, "double")
    game.send(1 - doubler, "take")
    roll = game.send(doubler, "roll")[0]
    concede(game, 0)
    second_games_first = move(game)[0]["version"]

    rolled = replay(game.record(), "--at", roll["version"])[1]
    later = replay(game.record(), "--game", 2, "--move", 1)[1]

    assert "Cube 2" in rolled
    assert all(f"[{die}]" in rolled for die in roll["data"]["dice"])
    assert (
        versions(later) == versions(replay(game.record(), "--move", 2)[1]) == [second_games_first]
    )
    assert "O: score 2" in later


def test_a_word_shows_only_as_far_as_the_record_opens_it(replay):
    game = Playing("hidden-word", {"daily": True}, puzzle={"words": ["until"]})
    game.play("crane", "until")

    own, others = replay(game.record(0), "--move", 1), replay(game.record())

    assert (own[0], "plays crane" in own[1], "until" in own[1]) == (0, True, True)
    assert not re.search("crane|until", others[1])
    assert (others[0], "keeps sealed" in others[1]) == (2, True)


@pytest.mark.parametrize("rules", list(standard_catalogue()), ids=lambda rules: rules.slug)
@pytest.mark.slow
def test_every_game_replays(replay, rules):
    game, chooser = Playing(rules.slug), Random(1)
    while game.match.status == "playing" and game.match.moves < 3:
        game.play_one_at_random(chooser)
    if rules.has_secrets:
        game.play_out(chooser)

    status, output = replay(game.record(0))

    assert (status, versions(output)[-1]) == (0, game.match.version)
    assert replay(game.record(0), "--at", 1)[0] == 0


@pytest.mark.parametrize(
    ("flags", "clue"),
    [
        (["--at", 10], "versions 1 to 9"),
        (["--at", 0], "versions 1 to 9"),
        (["--move", 3, "--seat", 0], "2 moves by seat 0"),
        (["--seat", 2], "seats 0 to 1"),
        (["--game", 2], "has 1 game"),
        (["--at", 1, "--move", 1], "one of"),
    ],
)
def test_a_moment_that_is_not_there_exits_2_with_what_is(replay, chess, flags, clue):
    status, output = replay(chess, *flags)

    assert (status, clue in output) == (2, True)


def test_a_damaged_record_is_shown_as_far_as_it_goes(replay, chess):
    status, output = replay(forged(chess, 7, {"data.move": "nowhere"}))

    assert (status, versions(output)) == (1, [4, 5, 6])
    assert "version 7 cannot be replayed" in output
    assert replay([])[0] == replay([7])[0] == 2

"""Published move counts, and games from tournaments."""

import re

import pytest

from domain.games.draughts import GAMES
from tests.benchmarks.perft import SERIES, Series, main
from tests.support.boards import Refereed
from tests.support.corpus import corpus
from tests.support.playing import Playing

DRAUGHTS = [series for series in SERIES if series.game in {rules.slug for rules in GAMES}]
MOST_LEAVES = 90_000
TOURNAMENTS = [
    ("checkers", "english-oca.pdn", 43),
    ("international-draughts", "international-wk2003.pdn", 23),
    ("russian-draughts", "russian-ussr1947.pdn", 153),
]


def games_in(name):
    """Each game's FEN tag, if it has one, and its moves."""
    text = corpus(f"draughts/{name}").read_text(encoding="utf-8")
    for tags, body in re.findall(r"((?:^\[.*\n)+)([^\[]+)", text, re.MULTILINE):
        *moves, _result = (word for word in body.split() if not word.endswith("."))
        fen = re.search(r"\[FEN .*\]", tags)
        yield fen and fen[0], moves


def ends(move):
    first, *_, last = re.split("[-x:]", move)
    return first, last, "-" in move


@pytest.mark.parametrize("series", DRAUGHTS, ids=str)
def test_the_moves_counted_are_those_published(series):
    published = [figure for figure in series.published if figure <= MOST_LEAVES]

    assert len(published) >= 5
    assert [series.count(depth + 1) for depth in range(len(published))] == published


def test_the_perft_command_fails_on_a_mismatch_in_a_game_that_it_was_asked_for(capsys):
    series = [Series("checkers", "7 49 303"), Series("pool-checkers", "7 49 302")]

    assert main(["--depth", "2"], series) == 0
    assert main(["--depth", "9", "--game", "pool-checkers"], series) == 0
    assert main(["--depth", "3"], series) == 1
    assert "MISMATCH: 303 is published" in capsys.readouterr().out


@pytest.mark.parametrize(("slug", "name", "count"), TOURNAMENTS)
def test_tournament_games_replay_to_their_last_move(slug, name, count):
    games = list(games_in(name))

    assert len(games) == count
    for fen, moves in games:
        view = Refereed(slug, moves, fen).view
        assert view["plies"] == len(moves)
        assert ends(view["last_move"]) == ends(moves[-1])


def test_a_tournament_game_is_recorded_with_every_landing_square_and_verifies():
    _, moves = next(games_in("russian-ussr1947.pdn"))
    game = Playing("russian-draughts")

    game.play(*moves)
    game.send(1, "resign")

    recorded = [event["data"]["move"] for event in game.events("move_played")]
    assert (moves[-2], recorded[-2]) == ("c5:g5", "c5xe3xg5")
    assert list(map(ends, recorded)) == list(map(ends, moves))
    assert game.verify().match == game.match

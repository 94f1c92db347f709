"""Files that other programs wrote, against answers that we did not."""

import csv
import io
import re

import chess.pgn
import pytest

from domain.files.decoding import decoded
from domain.files.formats import likeliest_formats
from domain.files.transcript import FaultError
from tests.support.corpus import corpus
from tests.support.files import Imported, fault_in, one, read

ILLEGAL_PLAYS = {"gammonview-07.mat": 25, "gammonview-08.mat": 71}
FIRST_SIDE_WINS = {"1-0": (0,), "0-1": (1,), "1/2-1/2": ()}


def rows_of(name):
    return list(csv.DictReader(corpus(name).read_text().splitlines(), delimiter="\t"))


def test_every_match_file_comes_to_the_score_that_gnu_backgammon_reads():
    rows = rows_of("backgammon/matches/expected.tsv")

    assert len(rows) == 15
    for row in rows:
        data = corpus(f"backgammon/matches/{row['file']}").read_bytes()
        if row["holds_an_illegal_play"] == "yes":
            fault = fault_in("backgammon", data)
            assert (fault.line, fault.code) == (ILLEGAL_PLAYS[row["file"]], "illegal_move")
            continue
        game = one("backgammon", data)
        found = game.match.terms.settings.length, len(game.view["games"]), game.match.status
        assert found == (int(row["length"]), int(row["games"]), "finished"), row
        assert "{}-{}".format(*game.match.outcome.score) == row["score"], row


def test_the_title_games_agree_with_python_chess():
    text = corpus("chess/wcc2023.pgn").read_text()
    stream, games = io.StringIO(text), read("chess", text)

    assert len(games) == 3
    for game in games:
        theirs = chess.pgn.read_game(stream)
        assert game.view["fen"] == theirs.end().board().fen()
        assert game.heading.players == [theirs.headers["White"], theirs.headers["Black"]]
        assert game.match.outcome.winners == FIRST_SIDE_WINS[theirs.headers["Result"]]


def test_every_lichess_game_reaches_its_position():
    rows = rows_of("chess/lichess-games.tsv")

    games = read("chess", "".join(f"{row['san']} *\n\n" for row in rows))

    assert [game.view["fen"] for game in games] == [row["final_fen"] for row in rows]
    decided = [game.match.status == "finished" for game in games]
    assert decided == [row["board_ending"] != "-" for row in rows]


@pytest.mark.parametrize(
    ("slug", "name", "count"),
    [
        ("checkers", "english-oca.pdn", 43),
        ("international-draughts", "international-wk2003.pdn", 23),
        ("russian-draughts", "russian-ussr1947.pdn", 153),
    ],
)
def test_every_draughts_game_keeps_its_moves_and_its_result(slug, name, count):
    text = corpus(f"draughts/{name}").read_text(encoding="utf-8")
    bodies = re.findall(r"(?:^\[.*\n)+([^\[]+)", text, re.MULTILINE)

    games = read(slug, text)

    assert [game for game in games if isinstance(game, FaultError)] == []
    assert len(games) == count
    for game, body in zip(games, bodies, strict=True):
        *moves, result = (word for word in body.split() if not word.endswith("."))
        assert (game.match.moves, game.result[0]) == (len(moves), FIRST_SIDE_WINS[result])


def test_every_go_record_reaches_its_count_and_keeps_its_result():
    winners = {}
    for row in rows_of("go/final-counts.tsv"):
        name, *counts = row.values()
        game = one("go", corpus(f"go/{name}").read_bytes())
        black, white = game.view["area"].values()
        stones = map(len, game.view["points"].values())
        assert [game.match.moves, *stones, black - white] == list(map(int, counts)), name
        winners[name] = [game.heading.players[seat] for seat in game.result[0]], game.result[1]

    assert winners.pop("20160313-AlphaGo-vs-Lee-Sedol.sgf") == (["Lee Sedol"], "resign")
    assert winners.pop("0196-00-00.sgf") == ([], "unfinished")
    assert winners.pop("ab_aw.sgf") == (["Another Immortal"], "declared")
    assert list(winners.values()) == [(["AlphaGo"], "resign")] * 4


def test_every_othello_game_is_counted_as_the_tournament_counted_it():
    games = read("reversi", corpus("othello/WTH_2021.pgn").read_bytes())

    assert [type(game) for game in games] == [Imported] * 320
    for game in games:
        said, discs = map(int, game.heading.tags["Result"].split("-")), game.match.outcome.score
        assert game.result[1] in ("count", "equal-count")
        assert min(discs) == min(said) or discs[0] == discs[1]


@pytest.mark.parametrize(
    ("pattern", "slug"),
    [
        ("backgammon/matches/*.mat", "backgammon"),
        ("chess/*.pgn", "chess"),
        ("draughts/english*", "checkers"),
        ("draughts/international*", "international-draughts"),
        ("draughts/russian*", "russian-draughts"),
        ("go/*.sgf", "go"),
        ("othello/*.pgn", "reversi"),
    ],
)
def test_a_file_shows_which_game_it_is_of_without_its_name(pattern, slug):
    texts = (decoded(path.read_bytes()) for path in corpus("").glob(pattern))

    assert {likeliest_formats(text)[0].rules.slug for text in texts} == {slug}

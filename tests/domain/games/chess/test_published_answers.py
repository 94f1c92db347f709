"""Real games, and the move counts of chessprogramming.org/Perft_Results."""

import csv

import chess.pgn
import pytest

from domain.commands import Move
from tests.support.chess import CHESS, after
from tests.support.corpus import corpus
from tests.support.playing import Playing

PERFT = {
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1": (3, 8902),
    "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1": (2, 2039),
    "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1": (3, 2812),
    "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1": (3, 9467),
    "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8": (2, 1486),
    "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10": (2, 2079),
}


def perft(state, depth):
    nodes = 0
    for seat in CHESS.duties(state):
        for move in CHESS.legal(state, seat).moves:
            (played,) = CHESS.decide(state, seat, Move(move=move), None)
            assert played.move == move
            nodes += perft(CHESS.evolve(state, played), depth - 1) if depth > 1 else 1
    return nodes


@pytest.mark.parametrize("fen", PERFT)
def test_the_moves_counted_are_those_published(fen):
    depth, nodes = PERFT[fen]

    assert perft(after(fen=fen).state, depth) == nodes


def test_five_hundred_lichess_games_reach_their_positions_and_endings():
    with corpus("chess/lichess-games.tsv").open() as file:
        games = list(csv.DictReader(file, delimiter="\t"))

    assert len(games) == 500
    for game in games:
        end = after(game["san"])
        view = CHESS.view(end.state, [])
        assert view["fen"] == game["final_fen"]
        assert view["moves"] == game["san"].split()
        ending = end.outcome.reason.replace("-", "_") if end.outcome else "-"
        assert ending == game["board_ending"]


def test_the_third_title_game_of_2023_ends_in_a_repetition_that_can_be_claimed():
    with corpus("chess/wcc2023.pgn").open() as file:
        third = [chess.pgn.read_game(file) for _ in range(3)][-1]
    game = Playing("chess")

    game.play(*(node.san() for node in third.mainline()))
    game.send(0, "claim_draw")

    assert game.match.outcome.reason == "threefold-repetition"
    assert game.verify().match == game.match

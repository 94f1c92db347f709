import re

from tests.support.boards import Refereed, board_of, perft
from tests.support.corpus import corpus


def test_perft_matches_the_published_series():
    board = board_of("reversi")

    counts = [perft(board, board.start(), depth) for depth in range(1, 8)]

    assert counts == [4, 12, 56, 244, 1396, 8200, 55092]


def as_tournaments_count(black, white):
    """They give the empty cells to the winner, and share them in a draw."""
    if black == white:
        return 32, 32
    return (64 - white, white) if black > white else (black, 64 - black)


def test_every_tournament_game_replays_to_its_count():
    records = corpus("othello/WTH_2021.pgn").read_text(encoding="utf-8").split("[Event ")[1:]

    assert len(records) == 320
    for record in records:
        result = tuple(map(int, re.search(r'\[Result "(\d+)-(\d+)"\]', record).groups()))
        game = Refereed("reversi", re.findall(r"[A-H][1-8]", record.rpartition("]")[2]))
        assert as_tournaments_count(*game.outcome.score) == result, record
        assert game.outcome.winners == tuple(seat for seat in (0, 1) if result[seat] > 32)

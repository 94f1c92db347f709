"""Published move counts."""

from collections import Counter
from functools import cache

import pytest

from domain.boards.colours import BLACK, WHITE
from tests.support.boards import board_of, perft


def test_tic_tac_toe_has_255168_games_over_5478_positions():
    board = board_of("tic-tac-toe")

    @cache
    def endings(position):
        if position.verdict:
            return Counter([position.verdict.winners])
        return sum((endings(board.play(position, m)) for m in board.moves(position)), Counter())

    games = endings(board.start())

    assert games == {(BLACK,): 131_184, (WHITE,): 77_904, (): 46_080}
    assert games.total() == 255_168
    assert endings.cache_info().currsize == 5_478


def sequences_by_depth(board, depth):
    """Perft for every depth at once, with transpositions counted and not played again."""
    reached, counts = Counter([board.start()]), []
    for _ in range(depth):
        playing = [(position, n) for position, n in reached.items() if not position.verdict]
        counts.append(sum(n * len(board.moves(position)) for position, n in playing))
        reached = Counter()
        for position, n in playing if len(counts) < depth else ():
            for move in board.moves(position):
                reached[board.play(position, move)] += n
    return counts


@pytest.mark.parametrize(
    ("slug", "settings", "published"),
    [
        ("tic-tac-toe", {}, [9, 72, 504, 3024, 15120, 54720, 148176, 200448, 127872]),
        ("drop-four", {"rows": 6}, [7, 49, 343, 2401, 16807, 117649, 823536, 5673234]),
    ],
)
def test_perft_is_as_published(slug, settings, published):
    board = board_of(slug, **settings)

    assert sequences_by_depth(board, len(published)) == published
    assert perft(board, board.start(), 4) == published[3]

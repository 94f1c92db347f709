"""Board games without a match around them: bare boards, pictures and the referee."""

import pytest

from domain.catalogue import standard_catalogue
from domain.referee import referee
from domain.refusals import Refused

_PICTURED = {"X": "black", "O": "white", "#": "rocks", "*": "hotspots", "@": "mouths"}


def board_of(slug, seats=None, **settings):
    return standard_catalogue().game(slug).board(settings, seats)


def perft(board, position, depth):
    """The move sequences of exactly this length. A colour with no move passes, which counts."""
    if depth == 0:
        return 1
    if position.verdict:
        return 0
    moves = board.moves(position)
    if not moves:
        return perft(board, board.passed(position), depth - 1)
    if depth == 1:
        return len(moves)
    return sum(perft(board, board.play(position, move), depth - 1) for move in moves)


def diagram(grid, turn="black", **layers):
    """A diagram from lists of (row, column), counted from the top left."""
    lists = (
        f"{layer}={','.join(grid.names[grid.at(*place)] for place in places)}"
        for layer, places in layers.items()
    )
    return f"{' '.join(lists)} turn={turn}"


def pictured(grid, picture, turn="black"):
    """A diagram from rows of `X O # * @ .`, drawn in the board's bottom left corner."""
    rows = [line.split() for line in picture.strip().splitlines()]
    layers = {}
    for row, glyphs in enumerate(rows, grid.rows - len(rows)):
        for column, glyph in enumerate(glyphs):
            if glyph != ".":
                layers.setdefault(_PICTURED[glyph], []).append((row, column))
    return diagram(grid, turn, **layers)


class Refereed:
    """The stateless referee's answer. `moves` is a list, or one text with spaces between them."""

    def __init__(self, slug, moves=(), start=None, seats=None, **settings):
        rules = standard_catalogue().game(slug)
        moves = moves.split() if isinstance(moves, str) else moves
        answer = referee(rules, settings, start, moves, seats=seats)
        self.state, self.turn, self.outcome = answer.state, answer.turn, answer.outcome
        self.moves, self.options = list(answer.legal.moves), list(answer.legal.options)
        self.view = rules.view(answer.state, ())

    @property
    def result(self):
        """The winning seats and the reason, or None while play goes on."""
        return self.outcome and (self.outcome.winners, self.outcome.reason)


def refusal(slug, moves=(), start=None, **settings):
    with pytest.raises(Refused) as caught:
        Refereed(slug, moves, start, **settings)
    return caught.value


def why_illegal(slug, moves=(), start=None, **settings):
    """The rule that a move breaks."""
    refused = refusal(slug, moves, start, **settings)
    assert refused.code == "illegal_move", refused.detail
    return refused.facts["reason"]

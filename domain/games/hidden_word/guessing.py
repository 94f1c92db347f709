"""The guesses that a player with a good memory would choose among."""

from collections.abc import Sequence

from domain.games.hidden_word.board import Board
from domain.games.hidden_word.dodging import survivors


def sensible_guesses(board: Board) -> Sequence[str]:
    """The words that explain every mark on the first unfinished board, its secret among them."""
    word = board.found.index(False)
    answers = board.word_list.answers(board.settings.length)
    possible: Sequence[str] = tuple(dict.fromkeys((*answers, board.words[word])))
    for guess, marks in board.marked(word):
        possible = survivors(guess, marks, possible)
    return possible

"""Looks for a way through every row of a backwards game that never plays the secret."""

from collections.abc import Sequence
from heapq import nsmallest

from domain.games.hidden_word.clues import Clue
from domain.games.hidden_word.marking import bases, mark

BRANCHES = 4
BUDGET = 60
"""How many guesses are tried in all."""
SAMPLE = 4000
"""A few thousand words leave ways enough, and kana has nine times as many."""


def way_through(
    secret: str, rows: int, allowed: Sequence[str], *, in_kana: bool
) -> list[str] | None:
    """None does not prove that there is none."""
    own, tries = set(bases(secret)), iter(range(BUDGET))

    def cost(word: str) -> int:
        # Each letter of the secret that shows binds later guesses more than one that is struck out.
        letters = set(bases(word))
        return len(letters) + 2 * len(letters & own)

    def search(legal: Sequence[str], rows_left: int) -> list[str] | None:
        if len(legal) < rows_left:
            return None
        if rows_left == 1:
            return [legal[0]]
        for guess, _ in zip(legal[:BRANCHES], tries, strict=False):
            clue = Clue.of(guess, mark(guess, secret), in_kana=in_kana)
            left = [
                word
                for word in legal
                if clue.absent.isdisjoint(bases(word))
                and word != guess
                and not clue.ignored_by(word)
            ]
            if rest := search(left, rows_left - 1):
                return [guess, *rest]
        return None

    sample = allowed[:: -(-len(allowed) // (3 * SAMPLE))]
    return search(nsmallest(SAMPLE, (w for w in sample if w != secret), key=cost), rows)

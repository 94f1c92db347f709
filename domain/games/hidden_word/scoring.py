"""What a run is worth. Early knowledge counts most, so guess k of R has weight R - k + 1."""

from collections import Counter
from collections.abc import Iterable, Sequence

from domain.games.hidden_word.board import Board, Marked
from domain.games.hidden_word.marking import HIT, KIN, bases, is_found, reveals
from domain.runs.puzzle import HELP_COSTS, SOLVED, Effort

PLACED, SEEN, IN_ROW = 10, 4, 1
FOUND, UNUSED_GUESS = 10, 25
SPEED, UNHURRIED_MS, SPEED_STEP_MS = 50, 60_000, 6000
ROW_SURVIVED, ALL_SURVIVED = 20, 50


def points(board: Board, effort: Effort) -> int:
    if board.settings.mode == "backwards":
        survived = len(board.rows) - all(board.found)
        return ROW_SURVIVED * survived + ALL_SURVIVED * (board.ending() == SOLVED)
    earned = sum(
        word_points(word, board.marked(number), board.guesses_allowed, effort.elapsed_ms)
        for number, word in enumerate(board.words)
    )
    return max(0, earned - HELP_COSTS * effort.helps)


def word_points(word: str, guesses: Sequence[Marked], allowed: int, elapsed_ms: int) -> int:
    earned = _knowledge(word, guesses, allowed)
    if not guesses or not is_found(guesses[-1][1]):
        return earned
    speed = max(0, SPEED - max(0, elapsed_ms - UNHURRIED_MS) // SPEED_STEP_MS)
    return earned + FOUND * len(word) * allowed + UNUSED_GUESS * (allowed - len(guesses)) + speed


def _knowledge(word: str, guesses: Sequence[Marked], allowed: int) -> int:
    def weight_of_first(tests: Iterable[bool]) -> int:
        return next((allowed - before for before, passed in enumerate(tests) if passed), 0)

    placed = [weight_of_first(marks[n] == HIT for _, marks in guesses) for n in range(len(word))]
    revealed = [
        Counter(base for base, mark in zip(bases(guess), marks, strict=True) if reveals(mark))
        for guess, marks in guesses
    ]
    # The copies of a letter that were placed are the first that any guess reveals.
    copies = Counter(base for base, weight in zip(bases(word), placed, strict=True) if weight)
    earned = PLACED * sum(placed)
    for place, base in enumerate(bases(word)):
        if not placed[place]:
            copies[base] += 1
            seen = weight_of_first(shown[base] >= copies[base] for shown in revealed)
            kin = weight_of_first(marks[place] == KIN for _, marks in guesses)
            earned += SEEN * seen or IN_ROW * kin
    return earned

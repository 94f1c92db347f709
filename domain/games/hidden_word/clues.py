"""What one marked guess demands of later ones, under strict and in backwards."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from domain.games.hidden_word.marking import HIT, Marks, bases, reveals


@dataclass(frozen=True, slots=True)
class Clue:
    placed: tuple[tuple[int, str], ...]
    needed: tuple[tuple[str, int], ...]
    """Each base with the fewest copies that a guess may have."""
    absent: frozenset[str]

    @classmethod
    def of(cls, guess: str, marks: Marks, *, in_kana: bool) -> Self:
        shown = Counter(b for b, mark in zip(bases(guess), marks, strict=True) if reveals(mark))
        return cls(
            tuple((place, guess[place]) for place, mark in enumerate(marks) if mark == HIT),
            # A kana's base only has to appear somewhere, however often it was marked.
            tuple((base, 1 if in_kana else copies) for base, copies in shown.items()),
            frozenset(bases(guess)).difference(shown),
        )

    def ignored_by(self, guess: str) -> str | None:
        """How a guess breaks strict, if it does."""
        for place, letter in self.placed:
            if guess[place] != letter:
                return f"place {place + 1} must be {letter}"
        guessed = bases(guess)
        for base, copies in self.needed:
            if guessed.count(base) < copies:
                return f"it must have {base}" + (f" {copies} times" if copies > 1 else "")
        return None

    def absent_from(self, guess: str) -> str | None:
        """A letter of the guess that is known not to be in the secret."""
        return next((base for base in bases(guess) if base in self.absent), None)

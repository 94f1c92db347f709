"""The rows of a run, and what a guess does to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from domain.games.hidden_word.clues import Clue
from domain.games.hidden_word.dodging import dodged, survivors
from domain.games.hidden_word.making import answer_tier
from domain.games.hidden_word.marking import Marks, is_found, mark
from domain.games.hidden_word.settings import KANA_LIST, MODES, HiddenWordSettings
from domain.refusals import illegal_move, quoted
from domain.runs.puzzle import SOLVED, Setting
from domain.words.lists import WordList, list_by_hash
from domain.words.spelling import clean
from scoresheet.record.canonical import Json

Marked = tuple[str, Marks]
"""A guess with its marks on one word's board."""


@dataclass(frozen=True, slots=True)
class Row:
    guess: str
    marks: tuple[Marks | None, ...]
    """For each word; None for one that had been found before."""


@dataclass(frozen=True, slots=True)
class Board:
    settings: HiddenWordSettings
    setting: Setting
    rows: tuple[Row, ...] = ()
    """The player's own, so not the free row."""
    candidates: Sequence[str] = ()
    """In `dodge`: the words that explain every row, in list order."""

    @classmethod
    def set_out(cls, settings: HiddenWordSettings, setting: Setting) -> Self:
        board = cls(settings, setting)
        if settings.mode != "dodge":
            return board
        return replace(board, candidates=answer_tier(board.word_list, settings))

    @property
    def word_list(self) -> WordList:
        return list_by_hash(self.setting.public["list"])

    @property
    def words(self) -> Sequence[str]:
        return self.candidates[:1] or self.setting.sealed["words"]

    @property
    def free_row(self) -> str | None:
        return self.setting.sealed.get("free_row")

    @property
    def rows_allowed(self) -> int:
        return MODES[self.settings.mode].rows[self.settings.played_level]

    @property
    def guesses_allowed(self) -> int:
        return self.rows_allowed - (self.free_row is not None)

    @property
    def found(self) -> list[bool]:
        return [
            any(is_found(marks) for _, marks in self.marked(word)[-1:])
            for word in range(len(self.words))
        ]

    def marked(self, word: int) -> list[Marked]:
        """The guesses that one word's board has received."""
        return [(row.guess, marks) for row in self.rows if (marks := row.marks[word])]

    def ending(self) -> str | None:
        full = len(self.rows) == self.guesses_allowed
        if self.settings.mode == "backwards":
            return "caught" if all(self.found) else SOLVED if full else None
        return SOLVED if all(self.found) else "out-of-guesses" if full else None

    def enter(self, typed: str) -> Json:
        guess = self._a_word(typed)
        if self.settings.mode == "backwards":
            self._check_backwards(guess)
        if self.settings.strict or self.settings.mode == "backwards":
            self._check_strict(guess)
        entry: Json = {"guess": guess, "marks": self._marks_for(guess)}
        if attribution := self.setting.public.get("attribution"):
            entry["attribution"] = attribution
        return entry

    def after(self, entry: Json) -> Self:
        row = Row(entry["guess"], tuple(marks and tuple(marks) for marks in entry["marks"]))
        candidates = survivors(row.guess, row.marks[0] or (), self.candidates)
        return replace(self, rows=(*self.rows, row), candidates=candidates)

    def _marks_for(self, guess: str) -> list[Marks | None]:
        if self.candidates:
            return [dodged(guess, self.candidates, bytes.fromhex(self.setting.sealed["seed"]))]
        boards = zip(self.words, self.found, strict=True)
        return [None if found else mark(guess, word) for word, found in boards]

    def _a_word(self, typed: str) -> str:
        guess, length = clean(self.settings.list, typed), self.settings.length
        if len(guess) != length:
            detail = f"The word has {length} places, and {quoted(guess)} has {len(guess)}."
            raise illegal_move("wrong_length", detail)
        # A day's word comes from a frozen pool, and a later list may have dropped it.
        if guess not in self.words and not self.word_list.allows(guess):
            raise illegal_move("not_in_list", f"{quoted(guess)} is not in the word list.")
        return guess

    def _clues(self, word: int) -> list[Clue]:
        in_kana = self.settings.list == KANA_LIST
        return [Clue.of(guess, marks, in_kana=in_kana) for guess, marks in self.marked(word)]

    def _check_strict(self, guess: str) -> None:
        faults = [
            next(filter(None, (clue.ignored_by(guess) for clue in self._clues(word))), None)
            for word, found in enumerate(self.found)
            if not found
        ]
        if all(faults):
            needs = "; or ".join(dict.fromkeys(filter(None, faults)))
            detail = f"A guess must use what has been shown: {needs}."
            raise illegal_move("breaks_strict", detail)

    def _check_backwards(self, guess: str) -> None:
        if any(row.guess == guess for row in self.rows):
            detail = f"You have played {quoted(guess)} already, and each guess must be new."
            raise illegal_move("breaks_backwards", detail)
        for clue in self._clues(0):
            if letter := clue.absent_from(guess):
                detail = f"{letter} is known not to be in the word, so no guess may have it."
                raise illegal_move("breaks_backwards", detail)

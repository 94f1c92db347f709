"""The word lists. A match names its list by hash, and every released edition stays here.

Nothing is read on import. A tier is read when it is first asked for, one length at a time.
"""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from importlib.resources import files

from domain.refusals import Refused, quoted
from domain.words.editions import Edition, Shelf

LENGTHS: Mapping[str, Sequence[int]] = {
    "en": (4, 5, 6),
    "fr": (4, 5, 6),
    "de": (4, 5, 6),
    "ja": (3, 4, 5),
    "pop": (3, 4, 5, 6, 7),
}
"""The lengths at which a list has words to hide."""
CROSSWORD_LENGTHS = range(2, 16)
"""The lengths at which `en` and `ja` have allowed words."""

_ATTRIBUTIONS = {
    "ja": (
        "Japanese words come from the EDICT dictionary file, the property of the Electronic "
        "Dictionary Research and Development Group, and are used under the Group's licence: "
        "https://www.edrdg.org/wiki/index.php/JMdict-EDICT_Dictionary_Project"
    ),
}


class WordList:
    """One edition of a list. At each length easy ⊂ answers ⊂ allowed, each in code point order."""

    def __init__(self, edition: Edition) -> None:
        self.name = edition.name
        self.hash = edition.manifest["hash"]
        self.attribution: str | None = _ATTRIBUTIONS.get(edition.name)
        """The credit that must be shown wherever this list's words are."""
        self._edition = edition

    def __repr__(self) -> str:
        return f"WordList({self._edition.file.name})"

    def easy(self, length: int) -> tuple[str, ...]:
        return _lines(self._edition, f"easy-{length}")

    def answers(self, length: int) -> tuple[str, ...]:
        return _lines(self._edition, f"answers-{length}")

    def allowed(self, length: int) -> tuple[str, ...]:
        return _allowed(self._edition, length)

    def allows(self, word: str) -> bool:
        """Whether a word, already clean, may be played."""
        words = self.allowed(len(word))
        at = bisect_left(words, word)
        return words[at : at + 1] == (word,)

    def offensive(self) -> tuple[str, ...]:
        """Allowed words that the server itself must never play or suggest."""
        return _lines(self._edition, "offensive")

    def category(self, word: str) -> str | None:
        """The clue that goes with an answer, in a list that has them."""
        return _categories(self._edition).get(word)

    def ranking(self, length: int) -> str:
        """The alphabet, from the letter in most easy words to that in fewest. Kana are bases."""
        return "".join(_lines(self._edition, f"ranking-{length}"))


def current_list(name: str) -> WordList:
    """The edition that new matches use."""
    edition = shelf().newest(name)
    if edition is None:
        detail = f"There is no word list {quoted(name)}. The lists are {', '.join(LENGTHS)}."
        raise Refused("unknown_word_list", detail)
    return _word_list(edition)


def list_by_hash(hash: str) -> WordList:
    edition = shelf().find(hash)
    if edition is None:
        detail = (
            f"This program lacks the word list {quoted(hash[:12])}. Upgrade it, or add the "
            "edition's file from the server that used it."
        )
        raise Refused("unknown_word_list", detail)
    return _word_list(edition)


@cache
def shelf() -> Shelf:
    return Shelf(files("domain.words").joinpath("data"))


@cache
def _word_list(edition: Edition) -> WordList:
    return WordList(edition)


# Both are bounded, since replaying years of matches passes through every edition.
@lru_cache(maxsize=256)
def _lines(edition: Edition, part: str) -> tuple[str, ...]:
    return edition.lines(part)


@lru_cache(maxsize=64)
def _allowed(edition: Edition, length: int) -> tuple[str, ...]:
    own = edition.lines(f"allowed-{length}")
    english = edition.manifest["english"]
    if english is None or not own:
        return own
    return tuple(sorted({*own, *list_by_hash(english).allowed(length)}))


@cache
def _categories(edition: Edition) -> Mapping[str, str]:
    pairs = (line.partition(", ") for line in edition.lines("categories"))
    return {word: category for word, _, category in pairs}

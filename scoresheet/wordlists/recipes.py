"""Which words of each dictionary go in which tier, before any screening."""

import re
import unicodedata
from collections.abc import Callable, Container, Iterable, Mapping
from dataclasses import dataclass, field
from math import log10

from domain.refusals import Refused
from domain.words.lists import CROSSWORD_LENGTHS, LENGTHS
from domain.words.spelling import clean
from scoresheet.wordlists import edict
from scoresheet.wordlists.inputs import pop_categories
from scoresheet.wordlists.sources import Sources

_FRENCH_CLASSES = {"NOM", "ADJ", "VER", "ADV"}
_GERMAN_FRAGMENT_FLAGS = set("ohd")
"""Hunspell's marks for a stem that stands only in compounds, needs an affix, or is forbidden."""
_OFFENSIVE_TAGS = {"vulg", "derog", "X", "sens"}
_DATED_TAGS = {"arch", "obs"}
_JAPANESE_ANSWERS, _JAPANESE_EASY = 2000, 900


@dataclass(frozen=True)
class Tiers:
    allowed: set[str]
    answers: set[str]
    easy: set[str]
    offensive: set[str] = field(default_factory=set)
    categories: Mapping[str, str] = field(default_factory=dict)


def english(sources: Sources) -> Tiers:
    sizes = {word: size for word, size in sources.scowl().items() if re.fullmatch("[a-z]+", word)}
    hidden = {w for w in sizes if len(w) in LENGTHS["en"] and not is_inflected(w, sizes)}
    return Tiers(
        allowed={word for word in sizes if len(word) in CROSSWORD_LENGTHS},
        answers={word for word in hidden if sizes[word] <= 35},
        easy={word for word in hidden if sizes[word] <= 20},
    )


def is_inflected(word: str, words: Container[str]) -> bool:
    """Whether it looks like another word with a regular -s or -ed."""
    stems = []
    if word.endswith("s") and not word.endswith("ss"):
        stems.append(word[:-1])
    if re.search("(s|x|z|ch|sh|o)es$", word):
        stems.append(word[:-2])
    if word.endswith("ed"):
        stems += [word[:-1], word[:-2]]
    if re.search(r"(.)\1ed$", word):
        stems.append(word[:-3])
    if word.endswith(("ies", "ied")):
        stems.append(word[:-3] + "y")
    return any(len(stem) >= 2 and stem in words for stem in stems)


def french(sources: Sources) -> Tiers:
    rows = list(sources.lexique())
    lemmas = [r for r in rows if r.form == r.lemma and r.part_of_speech in _FRENCH_CLASSES]
    return Tiers(
        allowed=_spelt("fr", (row.form for row in rows)),
        answers=_spelt("fr", (row.form for row in lemmas if row.per_million >= 1)),
        easy=_spelt("fr", (row.form for row in lemmas if row.per_million >= 5)),
    )


def german(sources: Sources) -> Tiers:
    # A capital after the first letter makes an abbreviation.
    allowed = _spelt("de", (form for form in sources.german_forms() if form[1:].islower()))
    whole = (
        stem for stem, flags in sources.german_stems() if not _GERMAN_FRAGMENT_FLAGS & {*flags}
    )
    frequencies = sources.frequencies("de")
    zipf = {
        word: round(log10(frequencies[word]) + 9, 2)
        for word in allowed & _spelt("de", whole)
        if word in frequencies
    }
    return Tiers(
        allowed=allowed,
        answers={word for word in zipf if zipf[word] >= 3},
        easy={word for word in zipf if zipf[word] >= 4},
    )


def japanese(sources: Sources) -> Tiers:
    content = sources.read(sources.edict, "edict")
    frequencies = sources.frequencies("ja")
    allowed, harmless = set(), set()
    common: dict[str, float] = {}
    for entry in edict.entries(content):
        word = _spelling("ja", entry.reading)
        if len(word) not in CROSSWORD_LENGTHS:
            continue
        allowed.add(word)
        if entry.tags & _OFFENSIVE_TAGS:
            continue
        harmless.add(word)
        if entry.common and not entry.tags & _DATED_TAGS:
            written = unicodedata.normalize("NFKC", entry.written).casefold()
            common[word] = max(common.get(word, 0), frequencies.get(written, 0))
    ranked = sorted(common, key=lambda word: (-common[word], word))
    by_length = [[word for word in ranked if len(word) == length] for length in LENGTHS["ja"]]
    return Tiers(
        allowed=allowed,
        answers={word for words in by_length for word in words[:_JAPANESE_ANSWERS]},
        easy={word for words in by_length for word in words[:_JAPANESE_EASY]},
        offensive=allowed - harmless,
    )


def pop(_: Sources) -> Tiers:
    categories = pop_categories()
    return Tiers({*categories}, {*categories}, {*categories}, categories=categories)


def _spelt(name: str, forms: Iterable[str]) -> set[str]:
    return {word for form in forms if len(word := _spelling(name, form)) in LENGTHS[name]}


def _spelling(name: str, form: str) -> str:
    """Empty for a form that the list cannot spell, and for a phrase, which `clean` would join."""
    try:
        return clean(name, form) if form.isalpha() else ""
    except Refused:
        return ""


RECIPES: Mapping[str, Callable[[Sources], Tiers]] = {
    "en": english,
    "fr": french,
    "de": german,
    "ja": japanese,
    "pop": pop,
}

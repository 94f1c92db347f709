"""One spelling for each word, however it was typed."""

import unicodedata
from collections.abc import Callable, Mapping
from string import ascii_lowercase

from domain.refusals import illegal_move, quoted
from domain.words.kana import KANA, LONG_VOWEL

ALPHABETS: Mapping[str, str] = {
    "en": ascii_lowercase,
    "fr": ascii_lowercase,
    "de": ascii_lowercase + "äöü",
    "ja": KANA,
    "pop": ascii_lowercase,
}
LONGEST_TEXT = 200
"""Normalising a long run of accents takes quadratic time, so length is checked first."""

_LIGATURES = str.maketrans({"œ": "oe", "æ": "ae"})
_TO_HIRAGANA = {
    **{code: chr(code - ord("ァ") + ord("ぁ")) for code in range(ord("ァ"), ord("ヶ") + 1)},
    # What a keyboard outside kana mode gives for the long vowel.
    **dict.fromkeys(map(ord, "-‐–—―−"), LONG_VOWEL),
}
_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def clean(list_name: str, text: str) -> str:
    """The text as that list spells it. Whether it is a word, or long enough, is not asked."""
    if len(text) > LONGEST_TEXT:
        raise illegal_move("wrong_length", f"{quoted(text)} is far too long to be a word.")
    # Not casefold(), which would turn ß into ss.
    lowered = unicodedata.normalize("NFKC", text).lower()
    # Composing again joins a kana to a ゛ typed after it, which NFKC had put a space before.
    joined = unicodedata.normalize("NFC", "".join(filter(_is_visible, lowered)))
    word = _RULES[list_name](joined)
    for letter in word:
        if letter == "ß" and list_name == "de":
            raise illegal_move("sharp_s", "Words with ß are not in the German list.")
        if letter not in ALPHABETS[list_name]:
            detail = f"{quoted(letter)} is not a letter of this list. {_ADVICE[list_name]}"
            raise illegal_move("not_in_alphabet", detail)
    return word


def _is_visible(character: str) -> bool:
    # Pasted text brings zero-width spaces, soft hyphens and byte order marks.
    return not character.isspace() and unicodedata.category(character) != "Cf"


def _unaccented(text: str) -> str:
    return unicodedata.normalize("NFD", text).translate(_ACCENTS).translate(_LIGATURES)


def _german(text: str) -> str:
    return "".join(letter if letter in "äöü" else _unaccented(letter) for letter in text)


def _hiragana(text: str) -> str:
    return text.translate(_TO_HIRAGANA)


def _name(text: str) -> str:
    """Names are listed without their punctuation, so Pac-Man is pacman."""
    return "".join(c for c in _unaccented(text) if not unicodedata.category(c).startswith("P"))


_RULES: Mapping[str, Callable[[str], str]] = {
    "en": _unaccented,
    "fr": _unaccented,
    "de": _german,
    "ja": _hiragana,
    "pop": _name,
}
_ADVICE = {
    **dict.fromkeys(("en", "fr", "pop"), "Use a to z."),
    "de": "Use a to z, ä, ö and ü.",
    "ja": "Use hiragana or katakana.",
}

"""Hiragana taken apart: every kana is a base, a size and a voicing."""

import unicodedata
from typing import Literal

Voicing = Literal["", "゛", "゜"]

LONG_VOWEL = "ー"
KANA = "".join(map(chr, range(ord("ぁ"), ord("ゖ") + 1))) + LONG_VOWEL
ROWS = (
    "あいうえお",
    "かきくけこ",
    "さしすせそ",
    "たちつてと",
    "なにぬねの",
    "はひふへほ",
    "まみむめも",
    "やゆよ",
    "らりるれろ",
    "わを",
    "ん",
)

_FULL_SIZE = dict(zip("ぁぃぅぇぉっゃゅょゎゕゖ", "あいうえおつやゆよわかけ", strict=True))
_MARKS: dict[str, Voicing] = {"": "", "\u3099": "゛", "\u309a": "゜"}
_PARTS = {kana: unicodedata.normalize("NFD", kana) for kana in KANA}
_BASES = {kana: _FULL_SIZE.get(kana, parts[0]) for kana, parts in _PARTS.items()}
_ROWS = {kana: kin for kin in ROWS for kana in kin}


def base(kana: str) -> str:
    """The kana at full size and unvoiced: は for ぱ, つ for っ. Other letters stay as they are."""
    return _BASES.get(kana, kana)


def is_small(kana: str) -> bool:
    return kana in _FULL_SIZE


def voicing(kana: str) -> Voicing:
    return _MARKS[_PARTS.get(kana, kana)[1:]]


def row(kana: str) -> str | None:
    """The row that holds the kana's base. ー and the obsolete ゐ and ゑ are in none."""
    return _ROWS.get(base(kana))

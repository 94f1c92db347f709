"""Marks a guess against a secret, place by place.

Letters and kana are marked alike. A letter is its own base, and has no size, voicing or row.
"""

from functools import cache
from typing import NamedTuple

from domain.words import kana
from domain.words.spelling import ALPHABETS

HIT, NEAR, KIN, MISS = "H", "N", "K", "-"
WRONG_SIZE, WRONG_VOICING = "s", "v"

Marks = tuple[str, ...]
"""One for each place. A hit or a near may be followed by the two flags, as in `Nsv`."""


class _Sign(NamedTuple):
    base: str
    small: bool = False
    voicing: object = None
    row: object = None


@cache
def _sign(letter: str) -> _Sign:
    if letter not in ALPHABETS["ja"]:
        return _Sign(letter)
    return _Sign(kana.base(letter), kana.is_small(letter), kana.voicing(letter), kana.row(letter))


def bases(word: str) -> str:
    return word if word.isascii() else "".join(_sign(letter).base for letter in word)


def mark(guess: str, secret: str) -> Marks:
    guessed, hidden = list(map(_sign, guess)), list(map(_sign, secret))
    pairs = list(zip(guessed, hidden, strict=True))
    stock = [there for here, there in pairs if here.base != there.base]
    marks = []
    for here, there in pairs:
        if here.base == there.base:
            marks.append(HIT + _flags(here, there))
            continue
        for copy in stock:
            if copy.base == here.base:
                stock.remove(copy)
                marks.append(NEAR + _flags(here, copy))
                break
        else:
            marks.append(KIN if here.row is not None and here.row == there.row else MISS)
    return tuple(marks)


def reveals(a_mark: str) -> bool:
    """Whether it says that the letter, or the kana's base, is in the secret."""
    return a_mark[0] in (HIT, NEAR)


def is_found(marks: Marks) -> bool:
    return all(a_mark == HIT for a_mark in marks)


def _flags(here: _Sign, there: _Sign) -> str:
    if here is there:
        return ""
    return WRONG_SIZE * (here.small != there.small) + WRONG_VOICING * (
        here.voicing != there.voicing
    )

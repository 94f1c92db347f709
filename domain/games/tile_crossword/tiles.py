"""The tile sets, and how a word is spelt in tiles."""

from collections.abc import Mapping

from domain.words import kana

WILD = "?"
"""A wild in the hand or the bag. On the table it is followed by the letter that it stands for."""


def _set(letters_by_copies: Mapping[int, str]) -> str:
    return "".join(
        letter * copies for copies, letters in letters_by_copies.items() for letter in letters
    )


SETS: Mapping[str, str] = {
    "en": _set(
        {18: "e", 13: "a", 12: "i", 11: "o", 9: "rt", 8: "n", 6: "dsu", 5: "l", 4: "g"}
        | {3: "bcfhmpvwy", 2: "jkqxz"}
    ),
    "ja": _set(
        {12: "う", 11: "いん", 10: "し", 7: "か", 6: "きくつよ", 4: "こたゆ", 3: "けさせちとりる"}
        | {2: "あおすそてはひふまや", 1: "えなにぬねのへほみむめもられろわ"}
    ),
}

_TILE_FOR = {letter: kana.base(letter) for letter in kana.KANA} | {"を": "お"}
_TO_TILES = str.maketrans(_TILE_FOR)
_STANDS_FOR = {
    tile: "".join(letter for letter in kana.KANA if _TILE_FOR[letter] == tile)
    for tile in _TILE_FOR.values()
}


def in_tiles(word: str) -> str:
    """かつこう for がっこう. ー has no tile and stays, so its words can never be laid."""
    return word.translate(_TO_TILES)


def stands_for(tile: str) -> str:
    """Every letter that a tile can be read as: はばぱ for は."""
    return _STANDS_FOR.get(tile, tile)


def letter_of(tile: str) -> str:
    """What a tile on the table reads as."""
    return tile[-1]


def face_of(tile: str) -> str:
    """What a tile on the table is in the hand, where a wild has no name."""
    return tile[0]

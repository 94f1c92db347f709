"""The 144 tiles. A tile is a number and a letter, as in `5p`.

`m`, `p` and `s` are the characters, dots and bamboos. The winds `w` are east, south, west and
north, and the dragons `d` red, green and white. `f` are the flowers and `y` the seasons.
"""

from scoresheet.record.chance import Chance

Tile = str

_FOUR_OF_EACH = {"m": 9, "p": 9, "s": 9, "w": 4, "d": 3}
_ONE_OF_EACH = "fy"


def match_key(tile: Tile, *, identical: bool) -> str:
    """Tiles match if their keys are equal."""
    return tile[1] if tile[1] in _ONE_OF_EACH and not identical else tile


def shuffled_pairs(chance: Chance, *, identical: bool) -> list[tuple[Tile, Tile]]:
    """The whole set, as 72 pairs that match."""
    faces = [f"{n + 1}{suit}" for suit, count in _FOUR_OF_EACH.items() for n in range(count)]
    pairs = [(face, face) for face in faces] * 2
    for suit in _ONE_OF_EACH:
        a, b, c, d = chance.shuffled(f"{n}{suit}" for n in "1234")
        pairs += [(a, a), (b, b)] if identical else [(a, b), (c, d)]
    return chance.shuffled(pairs)

"""What a pair is worth."""

from domain.mahjong.tiles import Tile

_BY_SUIT = {"w": 3, "d": 4, "f": 2, "y": 2}


def points_for(tile: Tile) -> int:
    """Of the pair that it is one of."""
    number, suit = tile[0], tile[1]
    return _BY_SUIT.get(suit, 2 if number in "19" else 1)


def earns_another_turn(tile: Tile) -> bool:
    return tile[1] in "fy"

"""Mexican Train: plan the longest train that the hand makes, and lay the rest elsewhere."""

from collections.abc import Sequence

from domain.games.mexican_train.laying import laid
from domain.games.mexican_train.tiles import Tile, ends, far_end, is_double, pips
from domain.tables.hands import without
from workers.bots.tables.turns import Turn

_PER_TILE = 12
"""What being rid of a tile is worth, beside its pips."""
_NOW = 0.3
"""How much more a tile laid now counts than one that is only planned."""
_SEARCHED = 1500
"""Tiles tried for one plan. A large hand makes millions of trains."""


def choose(turn: Turn) -> str:
    trains = turn.state["trains"]
    own = trains[turn.seat]

    def merit(move: str) -> float:
        tile, train = laid(move, len(trains) - 1)
        kept, is_own = without(turn.hand, [tile]), train == turn.seat
        merit = (1 + _NOW) * _worth(tile)
        merit += _best_train(kept, far_end(tile, own["end"]) if is_own else own["end"])
        if is_double(tile):
            can_cover = not kept or any(ends(tile)[0] in ends(other) for other in kept)
            merit += _PER_TILE if can_cover else -_PER_TILE
        if is_own:
            # The plan can wait while its train is private, and a stray tile may not fit later.
            merit += _PER_TILE if own["marked"] else 0
        return merit

    return max(turn.moves, key=merit)


def _worth(tile: Tile) -> int:
    return _PER_TILE + pips(tile)


def _best_train(hand: Sequence[Tile], start: int) -> int:
    """The worth of the best found."""
    fitting: dict[int, list[Tile]] = {}
    for tile in sorted(hand, key=lambda tile: (is_double(tile), pips(tile)), reverse=True):
        for end in set(ends(tile)):
            fitting.setdefault(end, []).append(tile)
    used: set[Tile] = set()
    tries = iter(range(_SEARCHED))

    def onward(end: int) -> int:
        best = 0
        for tile in fitting.get(end, ()):
            if tile not in used and next(tries, None) is not None:
                used.add(tile)
                best = max(best, _worth(tile) + onward(far_end(tile, end)))
                used.remove(tile)
        return best

    return onward(start)

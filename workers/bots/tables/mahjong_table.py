"""Mahjong for a table: the pair that scores most, less the best that it leaves the next seat."""

from domain.games.mahjong_table.scoring import earns_another_turn, points_for
from domain.mahjong.layouts import layout_named
from domain.mahjong.notation import written
from domain.mahjong.showing import BURIED
from domain.mahjong.stack import Pair, Stack
from workers.bots.tables.turns import Turn


def choose(turn: Turn) -> str:
    tiles, settings = turn.state["tiles"], turn.settings
    stack = Stack(layout_named(settings["layout"]), tuple(tiles), settings["identical"])

    def worth(pair: Pair) -> int:
        rest, tile = stack.without(pair), tiles[pair[0]]
        # A face that this pair would uncover is unknown, so it counts for nothing.
        known = rest.pairs_among(place for place in rest.free() if tiles[place] != BURIED)
        best_left = max((points_for(tiles[place]) for place, _ in known), default=0)
        return points_for(tile) + (best_left if earns_another_turn(tile) else -best_left)

    pairs = stack.pairs_among(turn.state["free"])
    return written(max(turn.chance.sample(pairs, len(pairs)), key=worth))

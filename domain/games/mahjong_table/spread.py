"""The tiles on the table as they stand, and what happens to them with nobody acting."""

from dataclasses import dataclass, replace
from typing import Self

from domain.events import Event, Secret
from domain.games.mahjong_table.scoring import earns_another_turn, points_for
from domain.mahjong.dealing import deal, redeal
from domain.mahjong.showing import BURIED, faces_showing
from domain.mahjong.stack import Pair, Stack
from domain.mahjong.tiles import Tile
from domain.rules import Table
from domain.tables.events import NOBODY
from domain.tables.sitting import Sitting, at_seat


@dataclass(frozen=True, slots=True, kw_only=True)
class TilesLaid(Event):
    """The deal, or a shuffle of what is left of it. All the faces are sealed to nobody."""

    name = "tiles_laid"

    deal: int
    """From 1. It was drawn under the label `deal/` and this number."""
    showing: tuple[Tile | None, ...]
    """By place, as a view has them."""

    @classmethod
    def of(cls, number: int, stack: Stack) -> Self:
        secret = Secret(NOBODY, {"tiles": stack.tiles})
        return cls(deal=number, showing=tuple(faces_showing(stack)), secrets=(secret,))


@dataclass(frozen=True, slots=True, kw_only=True)
class PairTaken(Event):
    name = "pair_taken"

    seat: int
    places: Pair
    tiles: tuple[Tile, Tile]
    points: int
    uncovered: tuple[tuple[int, Tile], ...] = ()
    """The places that had been wholly covered until now, each with its face."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Spread(Sitting):
    stack: Stack
    turn: int = 0
    deal: int = 0
    taking: Pair | None = None
    taken: tuple[PairTaken, ...] = ()
    is_fresh: bool = True
    """No pair has been taken since the tiles were last laid."""
    # These follow from the stack, but are slow to work out and wanted several times a move.
    free: tuple[int, ...] = ()
    buried: frozenset[int] = frozenset()

    @property
    def pairs(self) -> list[Pair]:
        return self.stack.pairs_among(self.free)


def next_event(spread: Spread, table: Table) -> Event | None:
    if spread.taking:
        return _taken(spread, spread.taking)
    if spread.pairs:
        return None
    stack, number = spread.stack, spread.deal + 1
    chance = table.chance(f"deal/{number}")
    if spread.deal:
        dealt = redeal(stack.layout, stack.tiles, chance)
    else:
        dealt = deal(stack.layout, chance, identical=stack.identical)
    return TilesLaid.of(number, replace(stack, tiles=dealt.tiles))


def after(spread: Spread, event: Event) -> Spread:
    if isinstance(event, TilesLaid):
        stack = replace(spread.stack, tiles=tuple(event.secrets[0].data["tiles"]))
        buried = frozenset(place for place, face in enumerate(event.showing) if face == BURIED)
        spread = replace(spread, deal=event.deal, is_fresh=True)
    else:
        assert isinstance(event, PairTaken)
        stack = spread.stack.without(event.places)
        buried = spread.buried.difference(place for place, _ in event.uncovered)
        spread = _scored(spread, event)
    return replace(spread, stack=stack, free=tuple(stack.free()), buried=buried)


def _scored(spread: Spread, pair: PairTaken) -> Spread:
    return replace(
        spread,
        scores=at_seat(spread.scores, pair.seat, spread.scores[pair.seat] + pair.points),
        turn=pair.seat if earns_another_turn(pair.tiles[0]) else spread.left_of(pair.seat),
        taking=None,
        taken=(*spread.taken, pair),
        is_fresh=False,
    )


def _taken(spread: Spread, pair: Pair) -> PairTaken:
    faces = {place: tile for place, tile in enumerate(spread.stack.tiles) if tile}
    uncovered = spread.buried and spread.buried - spread.stack.without(pair).buried()
    return PairTaken(
        seat=spread.turn,
        places=pair,
        tiles=(faces[pair[0]], faces[pair[1]]),
        points=points_for(faces[pair[0]]),
        uncovered=tuple((place, faces[place]) for place in sorted(uncovered)),
    )

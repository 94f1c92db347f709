"""A game of Mexican Train as it stands, and what happens in it with nobody acting."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from domain.events import Event
from domain.games.mexican_train.settings import MexicanTrainSettings
from domain.games.mexican_train.tiles import Tile, ends, pips, tile_of, whole_set
from domain.rules import Table
from domain.tables.events import Dealt, Drawn, Pile, Scored
from domain.tables.hands import Holding, after_draw, dealt_round, shuffled_for, without


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundScored(Scored):
    name = "round_scored"

    shown: tuple[Pile, ...]
    """By seat: the tiles that it was left with."""


class Train(NamedTuple):
    end: int
    tiles: Pile = ()
    marked: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Yard(Holding):
    settings: MexicanTrainSettings
    step: Literal["deal", "lay", "draw", "drawn"] = "deal"
    hub: int = 0
    trains: tuple[Train, ...] = ()
    """By seat, and then the public one."""
    turn: int = 0
    doubles: tuple[int, ...] = ()
    """The trains that end in a double, the latest last."""
    goes_again: bool = False
    """The seat on turn has the turn for a double that it has just laid."""
    passes: int = 0
    """In succession, and with nothing left to draw."""
    recent: tuple[tuple[int, str], ...] = ()
    """Seats and their moves."""
    last_round: RoundScored | None = None

    @property
    def public(self) -> int:
        """The number of that train."""
        return self.seats

    @property
    def is_played_out(self) -> bool:
        return not all(self.hands) or self.passes == self.seats

    @property
    def drawn(self) -> Tile | None:
        return self.hands[self.turn][-1] if self.step == "drawn" else None


def next_event(yard: Yard, table: Table) -> Event | None:
    if yard.step == "deal":
        return _dealt(yard, table)
    if yard.step == "draw":
        return Drawn.of(yard.turn, yard.stock[:1])
    if not yard.is_played_out:
        return None
    return RoundScored(
        deal=yard.deal,
        points=tuple(sum(map(pips, hand)) for hand in yard.hands),
        shown=tuple(tuple(sorted(hand, key=ends)) for hand in yard.hands),
    )


def after(yard: Yard, event: Event) -> Yard:
    if isinstance(event, Drawn):
        return replace(after_draw(yard, event.seat, event.count), step="drawn")
    if isinstance(event, RoundScored):
        scores = yard.scores_with(event.points)
        return replace(yard, scores=scores, step="deal", last_round=event)
    assert isinstance(event, Dealt)
    hub, _ = ends(event.face_up[0])
    return replace(
        yard,
        deal=event.deal,
        hands=event.hands,
        stock=event.stock,
        step="lay",
        hub=hub,
        trains=(Train(hub),) * (yard.seats + 1),
        turn=yard.deal % yard.seats,
        doubles=(),
        goes_again=False,
        passes=0,
        recent=(),
    )


def _dealt(yard: Yard, table: Table) -> Dealt:
    deal, settings = yard.deal + 1, yard.settings
    hub = [tile_of(settings.set - yard.deal, settings.set - yard.deal)]
    tiles = shuffled_for(deal, without(whole_set(settings.set), hub), table)
    count, first = settings.hand(yard.seats) * yard.seats, yard.deal % yard.seats
    return Dealt.of(deal, *dealt_round(tiles, yard.seats, count, first), face_up=hub)

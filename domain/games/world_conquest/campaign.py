"""A game of World Conquest as it stands."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.games.world_conquest.cards import FULL_HAND
from domain.games.world_conquest.dice import Throw
from domain.games.world_conquest.world import TERRITORIES, Owner
from domain.tables.events import Pile
from domain.tables.hands import Holding

Phase = Literal["set-up", "reinforce", "attack", "occupy", "fortify"]
Due = Literal["deal", "begin", "cash", "fight", "take", "conquer", "end"]


class Battle(NamedTuple):
    seat: int
    defender: Owner
    source: int
    target: int
    dice: int | None
    """None in a blitz."""
    throws: int = 0
    last: Throw = Throw((), ())
    losses: tuple[int, int] = (0, 0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Campaign(Holding):
    """A seat's score is its number of territories."""

    length: int
    by_hand: bool
    reserves: tuple[int, ...]
    """By seat: the armies that it has yet to place."""
    owners: tuple[Owner, ...] = (None,) * len(TERRITORIES)
    armies: tuple[int, ...] = (0,) * len(TERRITORIES)
    first: int = 0
    turn: int = 0
    round: int = 1
    phase: Phase = "set-up"
    due: Due | None = "deal"
    """What has to happen before anybody is asked for a move."""
    has_taken: bool = False
    """A territory, in this turn."""
    battle: Battle | None = None
    """The latest."""
    battles: int = 0
    traded: Pile = ()
    """Since the last shuffle."""
    sets: int = 0
    restocks: int = 0
    conquered: tuple[int, ...] = ()

    @property
    def must_trade(self) -> bool:
        return self.phase == "reinforce" and len(self.hands[self.turn]) >= FULL_HAND

    @property
    def may_trade(self) -> bool:
        """In the middle of a turn, a hand is traded down only as far as it has to be."""
        return self.must_trade or (self.phase == "reinforce" and not self.has_taken)

    @property
    def occupying(self) -> range:
        """How many armies in all may end up in the territory just taken."""
        assert self.battle
        there = self.armies[self.battle.target]
        return range(there, there + self.armies[self.battle.source])

    def armies_of(self, seat: int) -> int:
        return sum(n for n, owner in zip(self.armies, self.owners, strict=True) if owner == seat)

    def armies_with(self, changes: dict[int, int]) -> tuple[int, ...]:
        """With so many more, or fewer, in some territories."""
        armies = list(self.armies)
        for territory, change in changes.items():
            armies[territory] += change
        return tuple(armies)

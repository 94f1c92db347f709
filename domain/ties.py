"""Whom a member calls a buddy, and whom they ignore. A tie is one-sided, and private."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from domain.events import Event
from domain.members import Player
from domain.refusals import Refused
from domain.streams import Aggregate

MAX_TIES = 500

Tie = Literal["buddies", "ignores"]


@dataclass(frozen=True, slots=True)
class Ties:
    """Each maps a player's id to when the tie was made. Nobody is in both."""

    buddies: Mapping[str, int] = field(default_factory=dict)
    ignores: Mapping[str, int] = field(default_factory=dict)

    def of(self, tie: Tie) -> Mapping[str, int]:
        return self.buddies if tie == "buddies" else self.ignores


@dataclass(frozen=True, slots=True, kw_only=True)
class TieChanged(Event):
    player: str
    other: str


@dataclass(frozen=True, slots=True, kw_only=True)
class BuddyAdded(TieChanged):
    name = "buddy_added"


@dataclass(frozen=True, slots=True, kw_only=True)
class BuddyRemoved(TieChanged):
    name = "buddy_removed"


@dataclass(frozen=True, slots=True, kw_only=True)
class IgnoreAdded(TieChanged):
    name = "ignore_added"


@dataclass(frozen=True, slots=True, kw_only=True)
class IgnoreRemoved(TieChanged):
    name = "ignore_removed"


def make_tie(ties: Ties, tie: Tie, player: str, other: Player) -> list[Event]:
    """One kind of tie takes the place of the other."""
    check_is_company(player, other)
    if other.id in ties.of(tie):
        return []
    if len(ties.of(tie)) >= MAX_TIES:
        raise Refused("too_many_ties", f"You have {MAX_TIES} {tie}. Remove one first.")
    added = BuddyAdded if tie == "buddies" else IgnoreAdded
    replaced = end_tie(ties, "ignores" if tie == "buddies" else "buddies", player, other.id)
    return [*replaced, added(player=player, other=other.id)]


def end_tie(ties: Ties, tie: Tie, player: str, other: str) -> list[Event]:
    removed = BuddyRemoved if tie == "buddies" else IgnoreRemoved
    return [removed(player=player, other=other)] if other in ties.of(tie) else []


def check_is_company(player: str, other: Player) -> None:
    """Ties and messages are between two people."""
    if other.id == player:
        raise Refused("yourself", "That is you. Name another member.")
    if other.bot:
        raise Refused("player_is_bot", f"{other.name} is a bot. Name a person.")


def _evolve(ties: Ties, event: Event, at: int) -> Ties:
    buddies, ignores = dict(ties.buddies), dict(ties.ignores)
    match event:
        case BuddyAdded(other=other):
            buddies[other] = at
        case BuddyRemoved(other=other):
            del buddies[other]
        case IgnoreAdded(other=other):
            ignores[other] = at
        case IgnoreRemoved(other=other):
            del ignores[other]
    return Ties(buddies, ignores)


TIES = Aggregate("ties", Ties(), (BuddyAdded, BuddyRemoved, IgnoreAdded, IgnoreRemoved), _evolve)
"""Keyed by their owner's id."""

"""A game of War as it stands, and what comes of a turn."""

from dataclasses import dataclass, replace
from typing import Self

from domain.cards.deck import DECK, RANKS, Card
from domain.events import Event, Secret
from domain.rules import Table
from domain.tables.events import NOBODY, Pile
from domain.tables.hands import Holding, dealt_round, shuffled_for

PER_WAR = 4
"""Three cards down and one up."""
REMEMBERED = 2
"""So that a person sees their own turn as well as the computer's, which follows at once."""


@dataclass(frozen=True, slots=True, kw_only=True)
class PilesDealt(Event):
    """Not even its owner sees a pile."""

    name = "piles_dealt"

    @classmethod
    def of(cls, piles: list[Pile]) -> Self:
        return cls(secrets=(Secret(NOBODY, {"piles": tuple(piles)}),))


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleFought(Event):
    """`seat` wins. It is None if a pile was too short for a war, and then no card changes hands.

    The cards won, in their order under the winner's pile, are sealed to nobody.
    """

    name = "battle_fought"

    face_up: tuple[Pile, ...]
    """By seat: its first card, and one more for each war."""
    won: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Field(Holding):
    """The piles are `hands`, each with its top card first, and the scores are their sizes."""

    length: int
    turns: int = 0
    is_flipping: bool = False
    battles: tuple[BattleFought, ...] = ()


def next_events(field: Field, table: Table) -> list[Event]:
    if not field.deal:
        piles, _ = dealt_round(shuffled_for(1, DECK, table), 2, len(DECK), first=1)
        return [PilesDealt.of(piles)]
    return [_battle(field, table)] if field.is_flipping else []


def _battle(field: Field, table: Table) -> BattleFought:
    first, second = field.hands
    for laid in range(1, min(len(first), len(second)) + 1, PER_WAR):
        face_up = first[:laid:PER_WAR], second[:laid:PER_WAR]
        if lead := _height(second[laid - 1]) - _height(first[laid - 1]):
            chance = table.chance(f"spoils/{field.turns + 1}")
            spoils = tuple(chance.shuffled(first[:laid] + second[:laid]))
            secrets = (Secret(NOBODY, {"spoils": spoils}),)
            return BattleFought(seat=int(lead > 0), face_up=face_up, won=2 * laid, secrets=secrets)
    return BattleFought(face_up=face_up, won=0)


def _height(card: Card) -> int:
    """Aces are high."""
    return (RANKS.index(card[0]) - 1) % len(RANKS)


def after(field: Field, event: Event) -> Field:
    if not isinstance(event, BattleFought):
        return _with_piles(replace(field, deal=1), list(map(tuple, event.secrets[0].data["piles"])))
    piles = [pile[event.won // 2 :] for pile in field.hands]
    if event.seat is not None:
        piles[event.seat] += tuple(event.secrets[0].data["spoils"])
    battles = (*field.battles, replace(event, secrets=()))[-REMEMBERED:]
    field = replace(field, battles=battles, turns=field.turns + 1, is_flipping=False)
    return _with_piles(field, piles)


def _with_piles(field: Field, piles: list[Pile]) -> Field:
    return replace(field, hands=tuple(piles), scores=tuple(map(len, piles)))

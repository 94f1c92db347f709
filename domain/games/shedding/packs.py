"""The two packs, and what each card is and does. A colour counts as a suit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Literal

from domain.cards.deck import DECK, SUIT_NAMES, SUITS, Card, pips, rank_of, read_card, suit_of

WILD, WILD_DRAW_FOUR = "WW", "W4"
_COLOURS = {"R": "red", "Y": "yellow", "G": "green", "B": "blue"}
_NUMBERS, _ACTIONS = "0123456789", "SRD"

Power = Literal["skip", "reverse", "swap", "rotate"]
_POWERS: Mapping[str, Power] = {"S": "skip", "R": "reverse", "7": "swap", "0": "rotate"}


@dataclass(frozen=True, slots=True)
class Kind:
    """What is printed on a card."""

    suit: str | None
    """None for a wild card, whose player names one."""
    face: str
    points: int
    place: tuple[int, int]
    """Where it goes in a sorted hand."""
    starts: bool = True
    """It may be the first of the discards."""
    power: Power | None = None
    draws: int = 0
    """What it makes the next seat draw."""


@dataclass(frozen=True, eq=False)
class Pack:
    cards: tuple[Card, ...]
    """In their order before a shuffle."""
    kinds: Mapping[Card, Kind]
    suits: Mapping[str, str]
    """Their names, by letter."""
    word_for_suit: str
    example: str

    @cached_property
    def suit_letters(self) -> Mapping[str, str]:
        """By every way of writing one."""
        return {
            spelling: letter
            for letter, name in self.suits.items()
            for spelling in (name, name.removesuffix("s"), letter.lower())
        }

    def place(self, card: Card) -> tuple[int, int]:
        return self.kinds[card].place

    def read_card(self, word: str) -> Card | None:
        card = read_card(word) or word.upper()
        return card if card in self.kinds else None


@cache
def playing_cards() -> Pack:
    kinds = {card: _playing_card(card) for card in DECK}
    return Pack(DECK, kinds, SUIT_NAMES, "suit", "`QS`, or `8H spades` for an eight")


@cache
def colour_cards() -> Pack:
    faces = sorted(_NUMBERS + _NUMBERS[1:] + _ACTIONS * 2, key=(_NUMBERS + _ACTIONS).index)
    coloured = [colour + face for colour in _COLOURS for face in faces]
    cards = (*coloured, *(WILD,) * 4, *(WILD_DRAW_FOUR,) * 4)
    kinds = {card: _colour_card(card) for card in cards}
    return Pack(cards, kinds, _COLOURS, "colour", "`R5`, `WW blue` or `G2 call`")


def _playing_card(card: Card) -> Kind:
    suit, rank = suit_of(card), rank_of(card)
    if rank == 8:
        return Kind(None, card[0], 50, (len(SUITS), SUITS.index(suit)), starts=False)
    return Kind(suit, card[0], pips(card), (SUITS.index(suit), rank))


def _colour_card(card: Card) -> Kind:
    colour, face = card[0], card[1]
    if colour not in _COLOURS:
        draws = 4 if card == WILD_DRAW_FOUR else 0
        return Kind(None, card, 50, (len(_COLOURS), draws), starts=False, draws=draws)
    return Kind(
        colour,
        face,
        points=int(face) if face in _NUMBERS else 20,
        place=(list(_COLOURS).index(colour), (_NUMBERS + _ACTIONS).index(face)),
        starts=face in _NUMBERS,
        power=_POWERS.get(face),
        draws=2 if face == "D" else 0,
    )

"""A play as text: the card, then the suit named or the seat to swap with, then the call."""

from typing import NamedTuple

from domain.cards.deck import Card
from domain.cards.notation import in_letters
from domain.games.shedding.packs import Pack
from domain.refusals import unreadable_move

DRAW, PASS, CHALLENGE = VERBS = ("draw", "pass", "challenge")
CALL, SWAP = "call", "swap"
_SEATS = tuple("01234567")


class Play(NamedTuple):
    card: Card
    suit: str | None = None
    """Its name."""
    swap: int | None = None
    call: bool = False

    def __str__(self) -> str:
        named = f" {self.suit}" if self.suit else ""
        swap = "" if self.swap is None else f" {SWAP} {self.swap}"
        return f"{self.card}{named}{swap}{f' {CALL}' if self.call else ''}"


def play_of(move: str) -> Play:
    """From its one spelling."""
    card, *rest = move.split()
    call = CALL in rest
    swap = int(rest[rest.index(SWAP) + 1]) if SWAP in rest else None
    return Play(card, rest[0] if rest and rest[0] not in (CALL, SWAP) else None, swap, call)


def read_move(pack: Pack, text: str) -> str:
    words = in_letters(text).lower().split()
    if len(words) == 1 and words[0] in VERBS:
        return words[0]
    cards, suits, seats = [], [], []
    for word in words:
        if word in pack.suit_letters:
            suits.append(pack.suits[pack.suit_letters[word]])
        elif word in _SEATS:
            seats.append(int(word))
        elif word not in (CALL, SWAP):
            cards.append(pack.read_card(word))
    card = cards[0] if len(cards) == 1 else None
    if card is None or len(suits) > 1 or len(seats) > 1 or len(seats) != words.count(SWAP):
        raise unreadable_move(text, f"Write `draw`, `pass` or one card, as in {pack.example}.")
    return str(Play(card, next(iter(suits), None), next(iter(seats), None), CALL in words))

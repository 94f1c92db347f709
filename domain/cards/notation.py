"""Reading a move that is some cards, with or without a verb before them."""

from collections.abc import Collection

from domain.cards.deck import Card, read_card
from domain.refusals import unreadable_move

# A phone's keyboard follows each sign with a selector, which asks for it as a picture or as text.
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧,", "SHDCSHDC ", "\ufe0f\ufe0e")


def in_letters(text: str) -> str:
    """With a letter for each suit's sign, and a space for each comma."""
    return text.translate(_SUIT_SIGNS)


def read_cards(text: str, verbs: Collection[str], advice: str) -> tuple[str | None, list[Card]]:
    """The verb in lower case if one of these leads, and the cards in the order written."""
    words = in_letters(text).split()
    verb = words.pop(0).lower() if words and words[0].lower() in verbs else None
    cards = [card for word in words if (card := read_card(word))]
    if len(cards) < len(words) or not (verb or cards):
        raise unreadable_move(text, advice)
    return verb, cards

"""The 52 playing cards. A card is its rank and then its suit, as in `AS` or `TD`."""

Card = str

RANKS = "A23456789TJQK"
SUITS = "SHDC"
SUIT_NAMES = dict(zip(SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
ACE, KING = 1, 13


def rank_of(card: Card) -> int:
    """From 1 for the ace to 13 for the king."""
    return RANKS.index(card[0]) + 1


def pips(card: Card) -> int:
    """What it counts where cards are added up: its rank, but 10 for a court card."""
    return min(rank_of(card), 10)


def suit_of(card: Card) -> str:
    return card[1]


def is_red(card: Card) -> bool:
    return suit_of(card) in "HD"


def read_card(text: str) -> Card | None:
    """In either case, and with `10` for `T`."""
    card = text.upper().replace("10", "T")
    return card if card in DECK else None


def by_rank(card: Card) -> tuple[int, int]:
    """A key that sorts a hand into ranks, aces first."""
    return rank_of(card), SUITS.index(suit_of(card))

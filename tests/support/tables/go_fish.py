from domain.cards.deck import SUITS
from tests.support.tables import NOBODY, OWN

PLACES = {"hands": OWN, "stock": NOBODY}
CONTEST = {"seats": 3, "games": 40}


def counted(pond):
    booked = [rank + suit for ranks in pond.books for rank in ranks for suit in SUITS]
    return [*booked, *pond.stock, *(card for hand in pond.hands for card in hand)]

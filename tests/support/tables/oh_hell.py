from tests.support.tables import NOBODY, OWN
from tests.support.tables.tricks import held_and_played

PLACES = {"hands": OWN, "stock": NOBODY}
SHORTEST = {"length": 7}
CONTEST = {"seats": 4, "games": 12}


def counted(deal):
    return [*held_and_played(deal), deal.turned]

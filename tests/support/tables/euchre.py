from domain.games.tricks.euchre import PACK
from tests.support.tables import NOBODY, OWN
from tests.support.tables.tricks import held_and_played

PLACES = {"hands": OWN, "stock": NOBODY, "discard": lambda deal, seat: seat == deal.dealer}
SHORTEST = {"length": 5}
CONTEST = {"seats": 4, "games": 24}


def pack(deal):
    return PACK


def counted(deal):
    aside = [] if deal.phase == "discard" else [deal.discard or deal.turned]
    return [*held_and_played(deal), *aside]

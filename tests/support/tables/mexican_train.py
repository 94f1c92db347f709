from domain.games.mexican_train.tiles import tile_of, whole_set
from tests.support.tables import NOBODY, OWN

PLACES = {"hands": OWN, "stock": NOBODY}
SHORTEST = {"set": 9, "length": "short"}
VARIANTS = [{"chained_doubles": True, "own_train_first": True}]
CONTEST = {"seats": 3, "games": 24}


def pack(yard):
    return whole_set(yard.settings.set)


def counted(yard):
    piles = (*yard.hands, yard.stock, *(train.tiles for train in yard.trains))
    return [tile_of(yard.hub, yard.hub), *(tile for pile in piles for tile in pile)]

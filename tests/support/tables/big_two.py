from tests.support.tables import ALL, NOBODY, OWN

PLACES = {"hands": OWN, "stock": NOBODY, "played": ALL}
SHORTEST = {"length": 1}
CONTEST = {"seats": 4, "games": 30}

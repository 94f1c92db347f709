from tests.support.tables import ALL, NOBODY, OWN

PLACES = {"hands": OWN, "stock": NOBODY, "discards": ALL}
SHORTEST = {"length": 50}
CONTEST = {"seats": 2, "games": 30, "settings": {"length": 100}}

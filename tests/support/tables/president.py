from tests.support.tables import ALL, OWN

PLACES = {"hands": OWN, "played": ALL}
CONTEST = {"seats": 4, "games": 20}

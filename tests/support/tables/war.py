from tests.support.tables import NOBODY

PLACES = {"hands": NOBODY}
SHORTEST = {"length": 50}
CONTEST = None

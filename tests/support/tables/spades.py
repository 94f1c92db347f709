from tests.support.tables import OWN
from tests.support.tables.tricks import held_and_played

PLACES = {"hands": OWN}
SHORTEST = {"length": 200}
CONTEST = {"seats": 4, "games": 16}
counted = held_and_played

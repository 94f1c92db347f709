from domain.games.gin_rummy.melds import counts_after_discard
from tests.support.tables import ALL, NOBODY, OWN

PLACES = {"hands": OWN, "stock": NOBODY, "discards": ALL, "face_down": NOBODY}
SHORTEST = {"length": 50}
CONTEST = {"seats": 2, "games": 20}


def playing(gin, seat, moves, chooser):
    """Random discards hardly ever reach a knock, so most throw whatever leaves least deadwood."""
    if gin.step == "draw":
        return "draw" if chooser.random() < 0.8 else "take"
    if chooser.random() < 0.2:
        return chooser.choice(moves)
    counts = counts_after_discard(gin.hands[seat])
    return min(moves, key=lambda move: (counts[move[-2:]], not move.startswith("knock")))

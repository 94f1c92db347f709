from tests.support.tables import ALL, NOBODY, OWN

PLACES = {"hands": OWN, "stock": NOBODY, "discards": ALL}
SHORTEST = {"length": "one-hand", "hand": 5}
VARIANTS = [
    {"mode": "party"},
    {"stacking": "same", "wild_draw_four": "strict"},
    {"drawing": "until-fit", "sevens_and_zeros": True},
]
CONTEST = {"seats": 3, "games": 30}


def pack(shed):
    return shed.house.pack.cards


def playing(shed, seat, moves, chooser):
    """Any card that fits. Drawing as readily as playing makes a hand ten times as long."""
    plays = [move for move in moves if not move.islower()]
    return chooser.choice(plays if plays and chooser.random() > 0.05 else moves)

from domain.games.world_conquest.cards import PACK
from domain.games.world_conquest.world import NUMBERS
from tests.support.tables import ALL, NOBODY, OWN

PLACES = {"hands": OWN, "stock": NOBODY, "traded": ALL}
SHORTEST = {"length": 10}
VARIANTS = [{"placing": "by-hand"}]
CONTEST = {"seats": 3, "games": 12}


def pack(campaign):
    return PACK


def playing(campaign, seat, moves, chooser):
    """At random, except that it attacks only when well ahead, and then mostly by blitz."""
    if campaign.phase != "attack":
        return chooser.choice(moves)
    armies = campaign.armies
    fights = [move.split()[1:] for move in moves if move.startswith("blitz")]
    ahead = [f"{a} {b}" for a, b in fights if armies[NUMBERS[a]] > armies[NUMBERS[b]] + 2]
    if not ahead:
        return chooser.choice(["stop", "end"])
    route = chooser.choice(ahead)
    return f"attack {route} {chooser.randint(1, 3)}" if chooser.random() < 0.1 else f"blitz {route}"

PLACES = {}
SHORTEST = {"length": 5}
VARIANTS = [{"length_in": "rounds", "sides": 2}, {"dice": 3, "sides": 20}]
CONTEST = None


def pack(battle):
    return []

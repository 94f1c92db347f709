from domain.games.mancala.sowing import SEEDS

PLACES = {}
VARIANTS = [{"rules": "oware"}]
CONTEST = {"seats": 2, "games": 12}


def pack(board):
    return ["seed"] * SEEDS


def counted(board):
    return ["seed"] * sum(board.pits + board.scores)

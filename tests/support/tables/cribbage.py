from tests.support.tables import NOBODY, OWN

PLACES = {"hands": OWN, "crib": OWN, "stock": NOBODY}
SHORTEST = {"length": 61}
CONTEST = {"seats": 2, "games": 24}


def counted(board):
    face_up = [card for _, card in board.tally.laid] + [board.tally.starter]
    piles = (*board.hands, *board.crib, board.stock, filter(None, face_up))
    return [card for pile in piles for card in pile]

"""What the trick-taking games' declarations have in common."""


def held_and_played(deal):
    piles = (*deal.hands, deal.stock, deal.trick, *(trick.cards for trick in deal.tricks))
    return [card for pile in piles for card in pile]

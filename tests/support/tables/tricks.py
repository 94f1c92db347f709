"""What the tests of the trick-taking games have in common."""

from domain.games.tricks.deal import Trick
from tests.support.tables import Seated, cards, hands


def held_and_played(deal):
    piles = (*deal.hands, deal.stock, deal.trick, *(trick.cards for trick in deal.tricks))
    return [card for pile in piles for card in pile]


def in_play(game, *held, settings=None, **fields):
    """With these hands, and seat 0 to lead."""
    fields = {"phase": "play", "turn": 0, "leader": 0, "hands": hands(*held)} | fields
    return Seated(game, len(held), settings, **fields)


def won_by(*counts, each="3C 4C 5C 6C"):
    """So many earlier tricks for each seat."""
    return tuple(Trick(0, cards(each), seat) for seat, n in enumerate(counts) for _ in range(n))


def last_trick_to_seat_0(game, earlier, **fields):
    """The deal played out, with one more trick for seat 0."""
    game = in_play(game, "AC", "KC", "QC", "TC", tricks=earlier, **fields)
    game.play("AC", "KC", "QC", "TC")
    return game


def play_deal(game):
    """With each seat's first listed move."""
    deal = game.state.deal
    while game.state.deal == deal and not game.outcome:
        game.play(game.moves()[0])

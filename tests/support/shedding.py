"""Hands of the shedding games, set up as a rule needs them. Seat 0 is on turn."""

from tests.support.tables import Seated, cards, hands


def laid_out(slug, held, discards, stock, settings):
    discards = cards(discards)
    suit = discards[-1][1 if slug == "crazy-eights" else 0]
    fields = {"hands": hands(*held), "discards": discards, "stock": cards(stock), "suit": suit}
    return Seated(slug, len(held), settings, **fields)


def eights(*held, on, stock="2C 3C 4C", **settings):
    return laid_out("crazy-eights", held, on, stock, settings)


def colours(*held, on="R5", stock="Y1 Y2 Y3 Y4 Y6 Y8 Y9 Y1 Y2 Y3 Y4 Y6", **settings):
    return laid_out("colour-cards", held, on, stock, settings)


def sizes(game):
    return game.view()["hand_sizes"]


def names(events):
    return [event.name for event in events]

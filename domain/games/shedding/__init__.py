"""The games won by getting rid of a hand, card by matching card: Crazy Eights and Colour Cards."""

from domain.games.shedding.colour_cards import ColourCards
from domain.games.shedding.crazy_eights import CrazyEights

GAMES = (CrazyEights(), ColourCards())

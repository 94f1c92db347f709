"""Crazy Eights: shedding with 52 cards, of which only the eights are special."""

from typing import Literal

from domain.forms import Form
from domain.games.shedding.packs import Pack, playing_cards
from domain.games.shedding.rules import SheddingRules
from domain.games.shedding.shed import House
from domain.rules import RulesText


class CrazyEightsSettings(Form):
    length: Literal[50, 100, 200] = 100
    """The score that wins the game."""


class CrazyEights(SheddingRules[CrazyEightsSettings]):
    slug, name, family = "crazy-eights", "Crazy Eights", "Cards"
    seat_counts = (2, 3, 4, 5, 6, 7)
    settings_form = CrazyEightsSettings

    def text(self) -> RulesText:
        return {
            "object": (
                "Empty your hand first, to score what the others are left with: 50 for an eight, "
                "10 for a court card and the number on any other. Reach the target to win."
            ),
            "board": "Two players get seven cards each, and more get five. One card lies face up.",
            "play": (
                "Match the top discard in suit or in rank. An eight goes on anything, and you say "
                "which suit comes next. When nothing fits you draw one card, and then either play "
                "it or pass."
            ),
            "house_rules": (
                "You may not draw while you can play. When the stock runs out, all but the top "
                "discard are shuffled into a new one. Seat 0 begins the first hand, seat 1 the "
                "second, and so on."
            ),
        }

    def pack(self) -> Pack:
        return playing_cards()

    def house(self, settings: CrazyEightsSettings, seats: int) -> House:
        return House(pack=self.pack(), hand=7 if seats == 2 else 5, target=settings.length)

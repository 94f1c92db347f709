"""What each game is worth in IP."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from domain.results import Result
from domain.rules import AnyRules


@dataclass(frozen=True, slots=True)
class Price:
    points: int | Mapping[int, int] | Mapping[str, int]
    """One price, or one for each board size or speed."""
    close_loss: Literal["more", "fewer"] | None = None
    """Whether a loser's score earns a share, and if so which way the winner's lies."""


def _each(price: Price, *slugs: str) -> dict[str, Price]:
    return dict.fromkeys(slugs, price)


_RENJU = {9: 80, 13: 100, 15: 110, 19: 130}
_HEXAGON = {7: 60, 9: 80, 11: 100, 13: 120}

USUAL_PRICE = Price(100)
"""For a game that has not been given one of its own."""

PRICES: Mapping[str, Price] = {
    **_each(
        Price({9: 70, 13: 90, 15: 100, 19: 120}),
        *("gomoku", "tournament-gomoku", "omok", "caro", "misere-five"),
        *("toroidal-five", "obstacle-five"),
    ),
    "renju": Price(_RENJU),
    **_each(Price(_RENJU, "more"), "ninuki-renju", "sannuki-renju"),
    "connect6": Price({9: 90, 13: 110, 15: 120, 19: 140}),
    **_each(Price(100), "scattered-rocks", "rockfall"),
    **_each(Price({13: 100, 15: 110, 19: 130}), "domino-five", "block-five"),
    **_each(
        Price({7: 50, 9: 60, 10: 70}),
        *("drop-four", "ring-drop", "hole-drop", "hot-drop"),
        *("clear-drop", "giveaway-drop", "edge-drop", "wormhole-drop"),
    ),
    "twist-five": Price(70),
    **_each(Price(40), "twist-four", "maker-and-breaker"),
    **_each(Price(30), "trap-three", "square-four"),
    "notakto": Price(15),
    **_each(Price(10), "tic-tac-toe", "wild-tic-tac-toe"),
    **_each(Price(100, "more"), "reversi", "classic-reversi"),
    "anti-reversi": Price(100, "fewer"),
    "mini-reversi": Price({4: 25, 6: 50, 8: 100}, "more"),
    "grand-reversi": Price(130, "more"),
    "honeycomb": Price(_HEXAGON, "more"),
    "hex-five": Price(_HEXAGON),
    **_each(
        Price(100, "more"), "checkers", "russian-draughts", "pool-checkers", "brazilian-draughts"
    ),
    "international-draughts": Price(140, "more"),
    "canadian-checkers": Price(160, "more"),
    "go": Price({9: 80, 13: 120, 19: 200}, "more"),
    "hex": Price({11: 100, 13: 120, 19: 160}),
    "halma": Price({8: 60, 10: 90, 16: 160}),
    "chinese-checkers": Price(140),
    "chess": Price(150),
    "backgammon": Price({"bullet": 50, "blitz": 90, "rapid": 140, "long": 200, "money": 50}),
}


def price_of(rules: AnyRules, result: Result) -> int:
    points = PRICES.get(rules.slug, USUAL_PRICE).points
    if isinstance(points, int):
        return points
    by_choice = {str(choice): price for choice, price in points.items()}
    return by_choice[rules.speed_of(result.settings) or str(result.settings["size"])]

"""What each reader sees of a deal."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.cards.deck import SUITS
from domain.games.klondike.board import Board
from domain.runs.puzzle import Sight
from domain.runs.views import RunView


class KlondikeColumn(TypedDict):
    down: int
    """How many cards lie face down."""
    up: list[str]
    """The cards on them, the top one last. A card is a rank and a suit, as in `AS` or `TD`."""


class KlondikeBoard(TypedDict):
    """An onlooker sees no card, since they may yet play the same deal."""

    draw: int
    home: NotRequired[int]
    """How many cards are on the foundations."""
    columns: NotRequired[list[KlondikeColumn]]
    foundations: NotRequired[list[str | None]]
    """The top cards of spades, hearts, diamonds and clubs."""
    stock: NotRequired[int]
    waste: NotRequired[list[str]]
    """Its top `draw` cards, the playable one last."""
    recycles_left: NotRequired[int | None]
    """Null is no limit."""
    side_score: NotRequired[int | None]
    moves: NotRequired[list[str]]
    """Every legal move."""
    deck: NotRequired[list[str]]
    """At the end: each column as it was dealt, from its bottom, and then the stock from its top."""
    answer: NotRequired[list[str]]
    """At the end of a winnable deal: moves that win it."""


class KlondikeView(RunView, KlondikeBoard):
    rival: NotRequired[KlondikeBoard]


def view(board: Board, sight: Sight) -> KlondikeBoard:
    table, settings = board.table, board.settings
    seen: KlondikeBoard = {"draw": settings.draw}
    if sight >= Sight.ONLOOKER:
        seen["home"] = len(table.home)
    if sight >= Sight.PLAYER:
        seen["columns"] = [{"down": len(c.down), "up": [*c.up]} for c in table.columns]
        seen["foundations"] = [(None, *table.foundation(suit))[-1] for suit in SUITS]
        seen["stock"], seen["waste"] = len(table.stock), [*table.waste[-settings.draw :]]
        seen["recycles_left"] = settings.passes and settings.passes - 1 - table.recycles
        seen["side_score"], seen["moves"] = board.side_score, board.legal_moves()
    if sight is Sight.ANSWER:
        seen["deck"] = [*board.deck]
        if board.line:
            seen["answer"] = [*board.line]
    return seen


def draw(seen: Mapping[str, Any]) -> str:
    if "columns" not in seen:
        return f"{seen['home']} cards are home." if "home" in seen else "The deal is hidden."
    homes = " ".join(card or "--" for card in seen["foundations"])
    lines = [f"Stock {seen['stock']}  Waste {' '.join(seen['waste']) or '--'}  Home {homes}", ""]
    piles = [[f"{n} ", *["##"] * c["down"], *c["up"]] for n, c in enumerate(seen["columns"], 1)]
    lines += ("  ".join(row).rstrip() for row in zip_longest(*piles, fillvalue="  "))
    if seen["side_score"] is not None:
        lines.append(f"Score {seen['side_score']}")
    return "\n".join(lines)

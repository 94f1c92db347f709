"""What a seat sees of Gin Rummy."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from domain.cards.deck import by_rank
from domain.games.gin_rummy.hand import Ending, Gin, Result
from domain.games.gin_rummy.melds import Layout, best_layout
from domain.tables.hands import HandsView, hands_view, seat_lines


class MeldedView(TypedDict):
    """A hand, melded as well as it can be."""

    seat: int
    melds: list[list[str]]
    laid_off: list[str]
    """On the knocker's melds."""
    deadwood: list[str]
    count: int
    """What the deadwood adds up to."""


class GinHandView(TypedDict):
    """How a hand ended."""

    result: Result
    winner: int | None
    points: int
    shown: list[MeldedView]
    """The knocker's hand and then the other's. Empty if the stock ran out."""


class GinRummyView(HandsView):
    """Gin Rummy as it stands. A hand is sorted into its melds, and then its deadwood."""

    dealer: int
    phase: Literal["draw", "discard", "scored"]
    discards: list[str]
    """The top one is last."""
    just_taken: str | None
    """The card that the seat on turn has taken from the discards, and so must keep for now."""
    just_drawn: str | None
    """The card that it has drawn from the stock instead, if that seat is yours."""
    known: list[list[str]]
    """By seat: the discards that it has taken, and not been seen to throw again."""
    melded: list[MeldedView | None]
    """By seat. Null for a hand that is not yours."""
    last_hand: GinHandView | None


def gin_view(gin: Gin, seats: Sequence[int]) -> GinRummyView:
    layouts = {seat: best_layout(gin.hands[seat]) for seat in seats}
    held = [card for it in layouts.values() for pile in (*it.melds, it.deadwood) for card in pile]
    has_drawn = gin.step == "discard" and not gin.has_taken and gin.turn in seats
    return {
        **hands_view(gin, seats, held.index),
        "dealer": gin.dealer,
        "phase": _PHASES[gin.step],
        "discards": list(gin.discards),
        "just_taken": gin.just_taken,
        "just_drawn": gin.hands[gin.turn][-1] if has_drawn else None,
        "known": [sorted(cards, key=by_rank) for cards in gin.known],
        "melded": [_melded(seat, layouts[seat]) if seat in seats else None for seat in (0, 1)],
        "last_hand": _hand_view(gin.last_hand) if gin.last_hand else None,
    }


def drawn(view: Mapping[str, Any]) -> str:
    top = view["discards"][-1] if view["discards"] else "none"
    lines = [*seat_lines(view), f"Stock: {view['stock_size']}. Top discard: {top}."]
    lines += map(_melded_line, filter(None, view["melded"]))
    if last := view["last_hand"]:
        won = "" if last["winner"] is None else f", {last['points']} to seat {last['winner']}"
        lines.append(f"Last hand: {last['result']}{won}.")
        lines += (f"  {_melded_line(hand)}" for hand in last["shown"])
    return "\n".join(lines)


_PHASES: dict[str, Literal["draw", "discard", "scored"]] = {
    "draw": "draw",
    "drawing": "draw",
    "taking": "draw",
    "discard": "discard",
    "knocked": "scored",
    "scored": "scored",
}


def _melded(seat: int, layout: Layout) -> MeldedView:
    return {
        "seat": seat,
        "melds": list(map(list, layout.melds)),
        "laid_off": list(layout.laid_off),
        "deadwood": list(layout.deadwood),
        "count": layout.count,
    }


def _hand_view(ending: Ending) -> GinHandView:
    return {
        "result": ending.result,
        "winner": ending.winner,
        "points": ending.points,
        "shown": [
            _melded(hand.seat, Layout(hand.melds, hand.deadwood, hand.laid_off))
            for hand in ending.shown
        ],
    }


def _melded_line(hand: Mapping[str, Any]) -> str:
    melds = ", ".join(map(" ".join, hand["melds"])) or "nothing"
    laid_off = f"; lays off {' '.join(hand['laid_off'])}" if hand["laid_off"] else ""
    return f"Seat {hand['seat']} melds {melds}{laid_off}; deadwood {hand['count']}"

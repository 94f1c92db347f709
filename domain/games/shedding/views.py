"""What a seat sees of a shedding game."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal

from typing_extensions import TypedDict

from domain.games.shedding.events import HandScored
from domain.games.shedding.shed import Did, Shed
from domain.tables.hands import HandsView, hands_view, seat_lines


class DeedView(TypedDict):
    seat: int
    did: Did
    """`bluffed` and `was_honest` are the verdict on this seat's wild draw four."""
    move: str | None
    """What it played."""
    cards: int
    """How many it drew."""


class ShedHandView(TypedDict):
    deal: int
    winners: list[int]
    """The seat that went out, or in a blocked hand those that held least."""
    points: list[int]
    """By seat: what it scored."""
    shown: list[list[str]]
    """By seat: the cards that it was left with."""
    last_card: str
    """The top of the discards."""


class DrawFourView(TypedDict):
    seat: int
    on_suit: str
    """The colour that it was played on. It was a bluff if the seat held any."""


class SheddingView(HandsView):
    """Crazy Eights or Colour Cards as it stands."""

    discards: list[str]
    """Since the last restocking, the top one last."""
    suit: str | None
    """The suit or colour to follow, by name: the top card's own, or the one named with it."""
    direction: Literal["left", "right"]
    """Left is towards higher seats."""
    has_drawn: bool
    """The seat on turn has drawn, and may now play only that card."""
    drawn: str | None
    """That card, if it is yours."""
    penalty: int
    """What the seat on turn must draw, unless it stacks or challenges."""
    draw_four: DrawFourView | None
    """The wild draw four that the seat on turn may challenge."""
    deeds: list[DeedView]
    """The last 24 things done in this hand, oldest first."""
    last_hand: ShedHandView | None
    """The latest to be scored."""


def shedding_view(shed: Shed, seats: Sequence[int]) -> SheddingView:
    pack, four = shed.house.pack, shed.draw_four
    sees_drawn = shed.has_drawn and not shed.pending and shed.turn in seats
    return {
        **hands_view(shed, seats, pack.place),
        "discards": list(shed.discards),
        "suit": pack.suits.get(shed.suit),
        "direction": "left" if shed.direction == 1 else "right",
        "has_drawn": shed.has_drawn,
        "drawn": shed.hands[shed.turn][-1] if sees_drawn else None,
        "penalty": shed.penalty,
        "draw_four": {"seat": four.seat, "on_suit": pack.suits[four.on_suit]} if four else None,
        "deeds": [
            {"seat": seat, "did": did, "move": move, "cards": cards}
            for seat, did, move, cards in shed.deeds
        ],
        "last_hand": _hand_view(shed.last_hand) if shed.last_hand else None,
    }


def as_text(view: Mapping[str, Any]) -> str:
    lines = seat_lines(view)
    if last := view["last_hand"]:
        lines += (
            f"Seat {n} won {last['points'][n]} in hand {last['deal']}." for n in last["winners"]
        )
    for deed in view["deeds"][-len(view["scores"]) :]:
        did, what = deed["did"].replace("_", " "), deed["move"] or deed["cards"] or ""
        lines.append(f"Seat {deed['seat']}: {did} {what}".rstrip())
    if view["discards"]:
        lines.append(
            f"Top: {view['discards'][-1]}, {view['suit']}. Stock: {view['stock_size']}. "
            f"Play goes {view['direction']}."
        )
    if view["penalty"]:
        lines.append(f"To draw: {view['penalty']}.")
    if view["drawn"]:
        lines.append(f"You drew {view['drawn']}.")
    return "\n".join(lines)


def _hand_view(scored: HandScored) -> ShedHandView:
    return {
        "deal": scored.deal,
        "winners": list(scored.winners),
        "points": list(scored.points),
        "shown": list(map(list, scored.shown)),
        "last_card": scored.last_card,
    }

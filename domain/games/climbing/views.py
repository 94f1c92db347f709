"""What a seat sees of a climbing game."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from domain.games.climbing.climb import Climb, Go, Result
from domain.games.climbing.combinations import Kind, height
from domain.tables.hands import HandsView, hands_view, seat_lines


class GoView(TypedDict):
    seat: int
    cards: list[str]
    """Lowest first, and none for a pass."""
    kind: Kind | None


class ClimbedDealView(TypedDict):
    deal: int
    points: list[int]
    """By seat: what it added to its score."""
    cards_left: list[int]
    out: list[int]
    """The seats that went out, the first first."""


class ClimbingView(HandsView):
    """A climbing game as it stands. The stock is the cards that were not dealt."""

    trick: list[GoView]
    """Every play and pass of this trick, in order."""
    to_beat: GoView | None
    """Its best play. Null when a seat is to lead."""
    last_trick: list[GoView]
    """The one before, even if that ended the last deal."""
    played: list[str]
    """All the cards played in this deal, in order."""
    out: list[int]
    """The seats that have gone out in this deal, the first first."""
    last_deal: ClimbedDealView | None
    """The latest to be scored."""


def climbing_view(climb: Climb, seats: Sequence[int]) -> ClimbingView:
    return {
        **hands_view(climb, seats, height),
        "trick": list(map(_go_view, climb.trick)),
        "to_beat": _go_view(climb.best) if climb.best else None,
        "last_trick": list(map(_go_view, climb.last_trick)),
        "played": list(climb.played),
        "out": list(climb.out),
        "last_deal": _deal_view(climb.last_deal) if climb.last_deal else None,
    }


def climbing_lines(view: Mapping[str, Any]) -> list[str]:
    lines = [f"Deal {view['deal']}", *seat_lines(view)]
    for title, name in (("Last trick", "last_trick"), ("This trick", "trick")):
        if goes := [f"seat {go['seat']} {' '.join(go['cards']) or 'passed'}" for go in view[name]]:
            lines.append(f"{title}: {', '.join(goes)}.")
    return lines


def _go_view(go: Go) -> GoView:
    if go.play is None:
        return {"seat": go.seat, "cards": [], "kind": None}
    return {"seat": go.seat, "cards": list(go.play.cards), "kind": go.play.kind}


def _deal_view(result: Result) -> ClimbedDealView:
    return {
        "deal": result.scored.deal,
        "points": list(result.scored.points),
        "cards_left": list(result.scored.cards_left),
        "out": list(result.out),
    }

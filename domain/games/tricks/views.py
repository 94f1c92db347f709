"""What a seat sees of any trick-taking game."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from domain.cards.deck import SUIT_NAMES
from domain.games.tricks.deal import Deal, Phase, Row, Trick
from domain.tables.hands import HandsView, hands_view, seat_lines


class TrickView(TypedDict):
    leader: int
    cards: list[str]
    """From the lead, so that each is from the seat on the left of the one before."""
    winner: int


class ScoredDealView(TypedDict):
    """One deal on the score sheet. Each list is by seat."""

    bids: list[int | None]
    tricks_won: list[int]
    points: list[int]


class TricksView(HandsView):
    """A trick-taking game as it stands."""

    dealer: int
    phase: Phase
    """`scored` is the time between deals, and after the last."""
    trumps: str | None
    """`S`, `H`, `D` or `C`."""
    turned: str | None
    """The card that was turned up after dealing, in a game that has one."""
    bids: list[int | None]
    """By seat, in tricks. Null for a seat that has not bid, and in a game with no such bids."""
    leader: int | None
    """Of the trick in progress. Null until play begins."""
    trick: list[str]
    """Its cards so far, from the lead."""
    tricks: list[TrickView]
    """This deal's finished tricks, oldest first."""
    tricks_won: list[int]
    """By seat, in this deal."""
    last_trick: TrickView | None
    """The latest finished trick, which may belong to the deal before."""
    sheet: list[ScoredDealView]
    """Every deal that has been scored, oldest first."""


def tricks_view(state: Deal, seats: Sequence[int]) -> TricksView:
    return {
        **hands_view(state, seats, state.ranking.held_order),
        "dealer": state.dealer,
        "phase": state.phase,
        "trumps": state.ranking.trumps,
        "turned": state.turned,
        "bids": list(state.bids),
        "leader": state.leader,
        "trick": list(state.trick),
        "tricks": list(map(_trick_view, state.tricks)),
        "tricks_won": list(state.tricks_won),
        "last_trick": _trick_view(state.last_trick) if state.last_trick else None,
        "sheet": list(map(_row_view, state.sheet)),
    }


def table_lines(view: Mapping[str, Any]) -> list[str]:
    """For a terminal."""
    trumps = f" Trumps: {SUIT_NAMES[view['trumps']]}." if view["trumps"] else ""
    turned = f" Turned up: {view['turned']}." if view["turned"] else ""
    lines = [f"Deal {view['deal']}, by seat {view['dealer']}.{turned}{trumps}", *seat_lines(view)]
    if any(bid is not None for bid in view["bids"]):
        lines.append(f"Bids: {by_seat(view['bids'])}")
    lines.append(f"Tricks: {by_seat(view['tricks_won'])}")
    if view["sheet"]:
        lines.append(f"Last deal's points: {by_seat(view['sheet'][-1]['points'])}")
    if last := view["last_trick"]:
        lines.append(f"Last trick: {' '.join(last['cards'])}, won by seat {last['winner']}")
    if view["trick"]:
        lines.append(f"Led by seat {view['leader']}: {' '.join(view['trick'])}")
    return lines


def by_seat(numbers: Sequence[int | None]) -> str:
    return " / ".join("-" if number is None else str(number) for number in numbers)


def _trick_view(trick: Trick) -> TrickView:
    return {"leader": trick.leader, "cards": list(trick.cards), "winner": trick.winner}


def _row_view(row: Row) -> ScoredDealView:
    return {"bids": list(row.bids), "tricks_won": list(row.tricks_won), "points": list(row.points)}

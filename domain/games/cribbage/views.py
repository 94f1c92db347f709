"""What a seat sees of Cribbage."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from domain.cards.deck import by_rank
from domain.games.cribbage.board import Board, Phase, Tally
from domain.games.cribbage.counting import Kind, Score, count_of
from domain.tables.hands import HandsView, hands_view, seat_lines


class CribScoreView(TypedDict):
    kind: Kind
    """In the play, `pair` stands for three or four of a rank as well."""
    points: int
    cards: list[str]


class LaidView(TypedDict):
    seat: int
    card: str


class PegView(TypedDict):
    seat: int
    points: int
    scores: list[CribScoreView]


class ShowView(PegView):
    cards: list[str]
    is_crib: bool


class TallyView(TypedDict):
    """All that has been seen of one deal. Each list is oldest first."""

    dealer: int
    """The crib is the dealer's."""
    starter: str | None
    laid: list[LaidView]
    pegs: list[PegView]
    """What was scored for the starter and in the play."""
    shows: list[ShowView]


class CribbageView(HandsView):
    """Cribbage as it stands."""

    phase: Phase
    """The show needs no move, so it is seen in `last_deal`, or in `this_deal` at the end."""
    crib: list[list[str] | None]
    """By seat: the cards that it put there. Null for a seat that is not yours."""
    crib_size: int
    counting: list[str]
    """The cards of the present count, oldest first."""
    count: int
    gone: list[int]
    """The seats that have said go in this count."""
    this_deal: TallyView
    last_deal: TallyView | None


def cribbage_view(board: Board, seats: Sequence[int]) -> CribbageView:
    return {
        **hands_view(board, seats, by_rank),
        "phase": board.phase,
        "crib": [list(cards) if seat in seats else None for seat, cards in enumerate(board.crib)],
        "crib_size": sum(map(len, board.crib)),
        "counting": list(board.counting),
        "count": count_of(board.counting),
        "gone": list(board.gone),
        "this_deal": _tally_view(board.tally),
        "last_deal": _tally_view(board.last_deal) if board.last_deal else None,
    }


def drawn(view: Mapping[str, Any]) -> str:
    now = view["this_deal"]
    latest = view["last_deal"] if view["phase"] == "discard" and view["last_deal"] else now
    lines = [*seat_lines(view), f"The crib is seat {now['dealer']}'s."]
    if now["starter"]:
        lines.append(f"Starter: {now['starter']}. Count: {view['count']}.")
    if view["counting"]:
        lines.append(f"Laid: {' '.join(view['counting'])}")
    lines += (f"Seat {seat} says go." for seat in view["gone"])
    lines += (f"Seat {peg['seat']} pegged {_counted(peg)}" for peg in latest["pegs"][-2:])
    for show in latest["shows"]:
        cards = f"{'the crib ' * show['is_crib']}{' '.join(show['cards'])} + {latest['starter']}"
        lines.append(f"Seat {show['seat']} showed {cards} for {_counted(show)}")
    return "\n".join(lines)


def _counted(peg: Mapping[str, Any]) -> str:
    parts = ", ".join(f"{score['kind']} {score['points']}" for score in peg["scores"])
    return f"{peg['points']} ({parts})" if parts else "0"


def _tally_view(tally: Tally) -> TallyView:
    return {
        "dealer": tally.dealer,
        "starter": tally.starter,
        "laid": [{"seat": seat, "card": card} for seat, card in tally.laid],
        "pegs": [
            {"seat": peg.seat, "points": peg.points, "scores": _scores_view(peg.scores)}
            for peg in tally.pegs
        ],
        "shows": [
            {
                "seat": show.seat,
                "points": show.points,
                "scores": _scores_view(show.scores),
                "cards": list(show.cards),
                "is_crib": show.is_crib,
            }
            for show in tally.shows
        ],
    }


def _scores_view(scores: Iterable[Score]) -> list[CribScoreView]:
    return [{"kind": kind, "points": points, "cards": list(of)} for kind, points, of in scores]

"""Draws by agreement."""

from domain.events import Event
from domain.match.commands import AcceptDraw, DeclineDraw
from domain.match.events import DrawAccepted, DrawDeclined, DrawOffered, MatchEnded
from domain.match.state import Match
from domain.refusals import Refused, Stale
from domain.rules import Outcome
from scoresheet.record.canonical import Json


def offer_draw(match: Match, seat: int) -> list[Event]:
    if not _allowed(match):
        raise Refused("not_in_this_game", f"{match.rules.name} has no draw by agreement.")
    if match.draw_offer is not None:
        own = match.draw_offer.seat == seat
        detail = "Your offer still stands." if own else "A draw is on offer: send `accept_draw`."
        raise Refused("offer_stands", detail)
    if _has_just_offered(match, seat):
        raise Refused("already_offered", "You can offer again once a move has been played.")
    return [DrawOffered(seat=seat)]


def answer_draw(match: Match, seat: int, command: AcceptDraw | DeclineDraw) -> list[Event]:
    offer = match.draw_offer
    if offer is None or offer.seat == seat:
        raise Refused("no_offer", "Nobody is offering you a draw.")
    if (command.expect or 0) < offer.version:
        raise Stale(match.version)
    if isinstance(command, DeclineDraw):
        return [DrawDeclined(seat=seat)]
    return [DrawAccepted(seat=seat), MatchEnded.of(Outcome((), "agreement"))]


def draw_options(match: Match, seat: int) -> list[Json]:
    if match.draw_offer is None:
        return (
            [{"type": "offer_draw"}]
            if _allowed(match) and not _has_just_offered(match, seat)
            else []
        )
    if match.draw_offer.seat == seat:
        return []
    return [{"type": "accept_draw"}, {"type": "decline_draw"}]


def _allowed(match: Match) -> bool:
    offered = match.rules.customs.draw_offers or match.terms.conventions.draw_offers
    return offered and len(match.seats) == 2


def _has_just_offered(match: Match, seat: int) -> bool:
    return match.offers_by(seat) >= match.terms.conventions.offers_per_move

"""A bot takes a seat that has stood open for a day."""

from domain.bots import stand_ins
from domain.events import Event
from domain.forms import read_form
from domain.match.commands import AskedTerms
from domain.match.events import TermsChanged
from domain.match.seating import bot_seated, open_seats
from domain.match.state import Match
from domain.match.terms import asked_again, settle_terms
from domain.refusals import Conflict, Refused, quoted
from domain.time_controls import DAY_MS

OPEN_FOR_MS = DAY_MS


def seat_bot(match: Match, slug: str, now: int) -> list[Event]:
    bot = next((bot for bot in stand_ins(match.rules) if bot.slug == slug), None)
    if bot is None:
        raise Refused("unknown_bot", f"{quoted(slug)} takes no open seat at {match.rules.name}.")
    seat = next((n for n in open_seats(match) if now - _open_since(match, n) > OPEN_FOR_MS), None)
    if seat is None or any(other.bot for other in match.seats):
        raise Conflict("seat_unavailable", "No seat in this match is waiting for a bot.")
    taken = bot_seated(seat, bot)
    if match.terms.unrated or match.rules.customs.rated_against_bots:
        return [taken]
    # The terms become those that the host would have got by asking for the bot.
    kinds = ["bot" if n == seat else other.kind for n, other in enumerate(match.seats)]
    asked = read_form(AskedTerms, asked_again(match))
    settled = settle_terms(match.rules, asked, kinds, match.terms.origin)
    return [taken, TermsChanged(opened=(), linked=(), **settled.data())]


def _open_since(match: Match, seat: int) -> int:
    return max(match.terms.created_at, match.seats[seat].opened_at)

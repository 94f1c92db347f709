"""Turns what a host asks for into the terms of a match."""

from collections.abc import Sequence

from domain.bots import bot_for
from domain.events import Event
from domain.match.commands import BotSeat, Circumstances, NewMatch, PlayerSeat, SeatChoice
from domain.match.events import MatchCreated
from domain.match.origins import check_origin
from domain.match.seating import bot_seated, seat_taken
from domain.match.terms import settle_terms
from domain.refusals import Refused
from domain.rules import AnyRules, StillSealedError
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance


def decide_terms(
    rules: AnyRules, asked: NewMatch, host: str, circumstances: Circumstances
) -> tuple[MatchCreated, list[Event]]:
    """The first event of a match, and the seats that are taken at once."""
    given = circumstances.given
    seats = _seat_order(rules, asked, host, given)
    plan = tuple(map(_plan, seats))
    settled = settle_terms(rules, asked, [seat["kind"] for seat in plan], given.get("origin"))
    created = MatchCreated(
        game=rules.slug,
        rules=rules.version,
        host=host,
        seats=plan,
        origin=given.get("origin"),
        **settled.data(),
    )
    check_origin(rules, created, asked.custody, given.get("inheritance"))
    taken: list[Event] = []
    for number, seat in enumerate(seats):
        if seat == "me":
            taken.append(seat_taken(number, host, asked.custody, settled.clock, given))
        elif isinstance(seat, BotSeat):
            taken.append(bot_seated(number, bot_for(rules, seat.bot)))
    return created, taken


def _seat_order(rules: AnyRules, asked: NewMatch, host: str, given: Json) -> Sequence[SeatChoice]:
    seats = asked.seats
    if seats is None:
        seats = ["me"]
        seats += ["open"] * ((rules.usual_seats or rules.seat_counts[0]) - 1)
    rules.check_seats(len(seats))
    if rules.customs.needs_a_person and all(isinstance(seat, BotSeat) for seat in seats):
        raise Refused("person_needed", f"{rules.name} needs a person in at least one seat.")
    invited = [seat.player for seat in seats if isinstance(seat, PlayerSeat)]
    if host in invited:
        raise Refused("offer_to_self", 'You cannot offer yourself a seat. Write "me" for it.')
    if len(set(invited)) < len(invited):
        raise Refused("offered_twice", "A player can be offered only one seat in a match.")
    if not asked.shuffle:
        return seats
    if "seed" not in given:
        raise StillSealedError
    return Chance(bytes.fromhex(given["seed"]), "seats").shuffled(seats)


def _plan(seat: SeatChoice) -> Json:
    if isinstance(seat, PlayerSeat):
        return {"kind": "player", "player": seat.player}
    return {"kind": "bot" if isinstance(seat, BotSeat) else seat}

"""The host's changes to the terms, which bind nobody else until they have acted under them."""

from domain.events import Event
from domain.forms import read_form
from domain.match.commands import AskedTerms, ChangeTerms
from domain.match.events import TermsAccepted, TermsChanged
from domain.match.seating import check_custody
from domain.match.state import Match
from domain.match.terms import asked_again, settle_terms
from domain.refusals import Conflict, Forbidden, Refused
from scoresheet.record.canonical import Json

MAX_CHANGES = 20
"""Each change starts the clocks afresh, so there must be an end to them."""


def terms_are_open(match: Match) -> bool:
    fixed = match.begun or match.terms.conventions.fixed_terms
    return match.outcome is None and not fixed and match.terms.changes < MAX_CHANGES


def change_terms(match: Match, player: str, command: ChangeTerms) -> list[Event]:
    terms = match.terms
    if player != terms.host:
        raise Forbidden("not_host", "Only the host can change the terms.")
    if terms.conventions.fixed_terms:
        raise Conflict("terms_fixed", "The terms of this match were fixed as it was created.")
    if match.begun:
        detail = "The terms are fixed from the first move, deal or dice link."
        raise Conflict("terms_fixed", detail)
    if terms.changes >= MAX_CHANGES:
        raise Conflict("terms_fixed", f"The terms can be changed only {MAX_CHANGES} times.")
    asked = read_form(AskedTerms, _wanted(match, command))
    kinds = ["bot" if seat.bot else seat.kind for seat in match.seats]
    settled = settle_terms(match.rules, asked, kinds, terms.origin)
    resettled = settled.data()["settings"] != terms.settings.model_dump(mode="json")
    if resettled and terms.inheritance:
        raise Refused("fork_settings", "A fork keeps the settings of the match that it came from.")
    if resettled and terms.provisions:
        raise Refused("puzzle_is_set", "The puzzle was made for these settings. Start another.")
    for seat in match.seats:
        check_custody(seat.custody, settled.clock)
    emptied = [] if command.open is None else _empty_seats(match, command.seat)
    opened = tuple(seat for seat in emptied if command.open and match.seats[seat].kind != "open")
    linked = () if command.open else tuple(emptied)
    as_before = (settled.clock, settled.resigning) == (terms.clock, terms.resigning)
    if as_before and not (resettled or opened or linked):
        return []
    return [TermsChanged(opened=opened, linked=linked, **settled.data())]


def acceptance(match: Match, player: str) -> list[Event]:
    """To act under changed terms is to accept them."""
    return [TermsAccepted(seat=n) for n in match.free_to_leave if match.seats[n].player == player]


def _wanted(match: Match, command: ChangeTerms) -> Json:
    wanted = asked_again(match)
    wanted["settings"] |= command.settings
    if "clock" in command.model_fields_set:
        wanted["clock"] = command.model_dump(mode="json")["clock"]
    if command.resigning is not None:
        wanted["resigning"] = command.resigning
    return wanted


def _empty_seats(match: Match, named: int | None) -> list[int]:
    empty = [
        number
        for number, seat in enumerate(match.seats)
        if seat.kind in ("open", "link") and not seat.player and named in (None, number)
    ]
    if not empty:
        detail = "`open` applies to a seat that is empty, and is not on offer to a player."
        raise Conflict("no_empty_seat", detail)
    return empty

"""Seeks, and which of them pair."""

from typing import Annotated

from pydantic import Field

from domain.commands import MAX_SEATS
from domain.match.commands import AskedTerms
from domain.match.conventions import departures
from domain.match.seating import open_seats
from domain.match.state import Match
from scoresheet.record.hashing import hash_json

MAX_SEEKS = 20
"""How many seeks one host may have waiting."""

SEEK = {"kind": "seek"}


class NewSeek(AskedTerms):
    """The terms that you would play anybody on."""

    shuffle: bool = True
    """False takes seat 0, if the seek has to wait. It has no bearing on pairing."""
    table_size: Annotated[int, Field(ge=2, le=MAX_SEATS)] | None = None
    """How many seats, in a game that leaves a choice. Left out, it is the usual number."""


def terms_key(match: Match) -> str:
    """Equal for equal terms, however they were spelt: a clock by its name or by its figures."""
    terms = match.terms
    return hash_json(
        {
            "game": match.rules.slug,
            "rules": match.rules.version,
            "settings": terms.settings.model_dump(mode="json"),
            "seats": len(match.seats),
            "clock": terms.clock and terms.clock.model_dump(mode="json"),
            "resigning": terms.resigning,
            "unrated": terms.unrated,
            **departures(terms.conventions),
        }
    )


def is_waiting_on(match: Match, key: str) -> bool:
    return match.status == "waiting" and bool(open_seats(match)) and terms_key(match) == key

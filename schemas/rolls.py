"""The dice roller, on the wire."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Annotated

from pydantic import BeforeValidator

from domain.throws.odds import odds_of, written
from domain.throws.roller import DiceCount, RollMade, Sides, tallies
from schemas.queries import PageQuery, Query, Word
from schemas.views import View
from scoresheet.record.canonical import Json


def _as_number(value: object) -> object:
    """A query's text is converted for an `int`, but not for a choice of numbers."""
    is_short_number = isinstance(value, str) and value.isdecimal() and len(value) < 10
    return int(str(value)) if is_short_number else value


class OddsQuery(Query):
    dice: DiceCount = 1
    sides: Annotated[Sides, BeforeValidator(_as_number)] = 6
    total: int | None = None
    """Answer for this total alone."""


class RollsQuery(PageQuery):
    sort: Word = "number:desc"
    """`number` or `total`, then `:asc` or `:desc` (the default)."""


class TotalOdds(View):
    """Each is a fraction in lowest terms, such as `1/6`. A certainty is `1/1`."""

    exactly: str
    at_least: str
    at_most: str


class TotalAndOdds(View):
    total: int
    odds: TotalOdds


class OddsTable(View):
    dice: int
    sides: int
    totals: list[TotalAndOdds]
    """From the lowest."""


class RollView(TotalAndOdds):
    dice: int
    sides: int
    faces: list[int]
    at: int
    number: int | None
    """Its place among all of a member's rolls, from 1. Null if nobody was signed in."""


class NewRollView(RollView):
    position: int | None
    """Null if nobody was signed in, since nothing is then stored."""


class DieTally(View):
    sides: int
    count: int
    """Of single dice."""
    mean: float
    frequencies: list[int]
    """How often each face came up, from 1."""


class RollStatistics(View):
    """Of the last 100 rolls, whichever page this is."""

    count: int
    mean: float | None
    """Of their totals."""
    by_die: list[DieTally]


class RollList(View):
    items: list[RollView]
    next: str | None
    statistics: RollStatistics


def odds_view(total: int, dice: int, sides: int) -> Json:
    odds = odds_of(total, dice, sides)._asdict()
    return {"total": total, "odds": {name: written(chance) for name, chance in odds.items()}}


def roll_view(roll: RollMade, at: int, number: int | None) -> Json:
    dice = len(roll.faces)
    facts = {"dice": dice, "sides": roll.sides, "faces": roll.faces, "at": at, "number": number}
    return facts | odds_view(sum(roll.faces), dice, roll.sides)


def statistics_view(rolls: Sequence[RollMade]) -> Json:
    mean = sum(sum(roll.faces) for roll in rolls) / len(rolls) if rolls else None
    return {"count": len(rolls), "mean": mean, "by_die": list(map(asdict, tallies(rolls)))}

"""Records from other sites: snapshots that the operator keeps, for a member or standing alone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import Annotated

from pydantic import Field, StringConstraints

from domain.events import Event
from domain.forms import DayName, Form, Id
from domain.members import clean_name, name_key
from domain.refusals import Refused, quoted
from domain.streams import Aggregate
from scoresheet.record.canonical import Json

FIRST_DATE = "1970-01-01"

_Label = Annotated[
    str, StringConstraints(max_length=60, pattern=r"^ *[^\x00-\x20\x7f][^\x00-\x1f\x7f]*$")
]
_Count = Annotated[int, Field(ge=0, le=1_000_000)]
_Date = Annotated[DayName, Field(json_schema_extra={"format": "date"})]


class KeptTally(Form):
    won: _Count = 0
    lost: _Count = 0
    drawn: _Count = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn


class KeptClass(KeptTally):
    kind: _Label
    """`ordinary` (or `regular`, `friendly`, `ladder`) or `tournament`. Any other earns no XP."""


class KeptGame(KeptTally):
    game: _Label
    """Its name on that site."""


class KeptSource(Form):
    site: _Label
    joined: _Date | None = None
    last_active: _Date | None = None
    classes: Annotated[list[KeptClass], Field(max_length=20)] = Field([])
    """Totals for each class of play. Together they are all the games on that site."""
    games: Annotated[list[KeptGame], Field(max_length=200)] = Field([])
    """The same games again, or some of them, by their names."""


class KeptRecord(Form):
    """One person's records from every other site."""

    name: _Label
    """What they were called there."""
    member: Id | None = None
    """Whose it is here. Left out, the record stands alone."""
    sources: Annotated[list[KeptSource], Field(min_length=1, max_length=20)]

    @property
    def holder(self) -> str:
        """A member has one record, and so has a name that stands alone."""
        return member_holder(self.member) if self.member else name_holder(self.name)


def member_holder(player: str) -> str:
    return f"member/{player}"


def name_holder(name: str) -> str:
    return f"name/{name_key(name)}"


def checked(record: KeptRecord, today: date) -> KeptRecord:
    """The XP that a slip would pay can never be taken back, so the likely ones are refused."""
    sites = [name_key(source.site) for source in record.sources]
    for source in record.sources:
        site = quoted(source.site)
        if sites.count(name_key(source.site)) > 1:
            raise Refused("site_twice", f"{site} is listed twice. Give each site once.")
        dates = [FIRST_DATE, *filter(None, (source.joined, source.last_active)), today.isoformat()]
        if dates != sorted(dates):
            detail = f"On {site}, `joined` and `last_active` must be in order, from 1970 to today."
            raise Refused("bad_dates", detail)
    return record.model_copy(update={"name": clean_name(record.name)})


def added_up(tallies: Iterable[KeptTally]) -> KeptTally:
    won = lost = drawn = 0
    for tally in tallies:
        won, lost, drawn = won + tally.won, lost + tally.lost, drawn + tally.drawn
    # A sum may pass the limit on what is entered.
    return KeptTally.model_construct(won=won, lost=lost, drawn=drawn)


def by_game(sources: Sequence[KeptSource]) -> dict[str, KeptTally]:
    """Totals across sites. Names that differ only in case are one game, as first spelt."""
    alike: dict[str, list[KeptGame]] = {}
    for game in (game for source in sources for game in source.games):
        alike.setdefault(name_key(game.game), []).append(game)
    return {games[0].game: added_up(games) for games in alike.values()}


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordEntered(Event):
    name = "record_entered"

    by: str
    record: Json


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordReplaced(RecordEntered):
    name = "record_replaced"


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordRemoved(Event):
    name = "record_removed"

    by: str


@dataclass(frozen=True, slots=True, kw_only=True)
class RecordHeld(Event):
    """In its holder's own stream, so that the store lets only one record through."""

    name = "record_held"

    record: str | None
    """None once the holder has none again."""


@dataclass(frozen=True, slots=True)
class Snapshot:
    record: KeptRecord
    entered_at: int


def _evolve(_: Snapshot | None, event: Event, at: int) -> Snapshot | None:
    if isinstance(event, RecordEntered):
        return Snapshot(KeptRecord.model_validate(event.record), at)
    return None


KEPT_RECORD = Aggregate[Snapshot | None](
    "kept", None, (RecordEntered, RecordReplaced, RecordRemoved), _evolve, latest_only=True
)
"""Keyed by the record's id."""

HOLDER = Aggregate[str | None](
    "holder",
    None,
    (RecordHeld,),
    lambda _, event, __: event.record if isinstance(event, RecordHeld) else None,
)
"""Keyed by a record's `holder`. Its state is the record's id."""

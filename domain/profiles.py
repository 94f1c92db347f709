"""What a member says about themselves, and how they like things."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from typing import Literal, get_args

from domain.away import Away, AwayBooked, AwayCleared, after_clearing
from domain.events import Event
from domain.refusals import Refused, quoted
from domain.streams import Aggregate
from domain.time_off import WEEKDAYS, TimeOff, Weekday

MAX_BIO_LENGTH = 500
MAX_DAYS_OFF = 6

Notice = Literal["your_move", "game_over"]
NOTICES: tuple[Notice, ...] = get_args(Notice)


@dataclass(frozen=True, slots=True)
class Profile:
    country: str | None = None
    time_zone: str | None = None
    bio: str | None = None
    """The id of its text, which is kept where it can be erased."""
    days_off: tuple[Weekday, ...] = ()
    away: tuple[Away, ...] = ()
    notices: tuple[Notice, ...] = ()
    """The kinds of mail that the member has asked for."""

    @property
    def time_off(self) -> TimeOff:
        spans = sorted((away.start, away.end) for away in self.away)
        return TimeOff(tuple(spans), self.days_off, self.time_zone)


@dataclass(frozen=True, slots=True, kw_only=True)
class CountrySet(Event):
    name = "country_set"

    player: str
    country: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class TimeZoneSet(Event):
    name = "time_zone_set"

    player: str
    time_zone: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class BioSet(Event):
    name = "bio_set"

    player: str
    bio: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class DaysOffSet(Event):
    name = "days_off_set"

    player: str
    days_off: tuple[Weekday, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class NoticesChosen(Event):
    name = "notices_chosen"

    player: str
    notices: tuple[Notice, ...]


def set_country(profile: Profile, player: str, text: str | None) -> list[Event]:
    country = None if text is None else known_country(text)
    return [] if country == profile.country else [CountrySet(player=player, country=country)]


def set_time_zone(profile: Profile, player: str, text: str | None) -> list[Event]:
    zone = None if text is None else _zones().get(text.strip().lower())
    if text is not None and zone is None:
        detail = f"There is no time zone {quoted(text)}. Use a name such as Europe/Lisbon."
        raise Refused("unknown_time_zone", detail)
    return [] if zone == profile.time_zone else [TimeZoneSet(player=player, time_zone=zone)]


def set_days_off(profile: Profile, player: str, named: Iterable[Weekday]) -> list[Event]:
    days = tuple(sorted(set(named), key=WEEKDAYS.index))
    if len(days) > MAX_DAYS_OFF:
        raise Refused("too_many_days_off", f"Name at most {MAX_DAYS_OFF} days off, not all seven.")
    return [] if days == profile.days_off else [DaysOffSet(player=player, days_off=days)]


def choose_notices(profile: Profile, player: str, named: Iterable[Notice]) -> list[Event]:
    notices = tuple(sorted(set(named), key=NOTICES.index))
    return [] if notices == profile.notices else [NoticesChosen(player=player, notices=notices)]


def known_country(text: str) -> str:
    if (code := text.strip().upper()) not in _countries():
        detail = f"There is no country {quoted(text)}. Use its two-letter ISO 3166 code, as in PT."
        raise Refused("unknown_country", detail)
    return code


@cache
def _countries() -> frozenset[str]:
    table = files("tzdata.zoneinfo").joinpath("iso3166.tab").read_text("utf-8")
    listed = {line[:2] for line in table.splitlines() if not line.startswith("#")}
    return frozenset(listed | {"XK"})  # The standard has no code for Kosovo, and this is in use.


@cache
def _zones() -> dict[str, str]:
    # The package's list and not the system's, so that every process accepts the same names.
    return {zone.lower(): zone for zone in files("tzdata").joinpath("zones").read_text().split()}


def _evolve(profile: Profile, event: Event, at: int) -> Profile:
    match event:
        case CountrySet(country=country):
            return replace(profile, country=country)
        case TimeZoneSet(time_zone=zone):
            return replace(profile, time_zone=zone)
        case BioSet(bio=bio):
            return replace(profile, bio=bio)
        case DaysOffSet(days_off=days):
            return replace(profile, days_off=days)
        case NoticesChosen(notices=notices):
            return replace(profile, notices=notices)
        case AwayBooked(away=id, start=start, end=end, years=years):
            return replace(profile, away=(*profile.away, Away(id, start, end, years)))
        case AwayCleared():
            return replace(profile, away=after_clearing(profile.away, event, at))
    return profile


PROFILE = Aggregate(
    "profile",
    Profile(),
    (CountrySet, TimeZoneSet, BioSet, DaysOffSet, NoticesChosen, AwayBooked, AwayCleared),
    _evolve,
)
"""Keyed by the player's id."""

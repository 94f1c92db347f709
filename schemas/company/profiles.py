"""Profiles, preferences and lists of members."""

from typing import Annotated

from pydantic import Field, StringConstraints

from domain.addresses import MAX_ADDRESS_LENGTH
from domain.forms import Form
from domain.profiles import MAX_BIO_LENGTH, Notice
from domain.ties import Tie
from domain.time_off import Weekday
from schemas.queries import PageQuery, PositionQuery, Word
from schemas.standings import Headline, XpFigures
from schemas.views import PlayerView, View
from scoresheet.record.canonical import MAX_INTEGER

_Short = Annotated[str, StringConstraints(max_length=100)]
_Time = Annotated[int, Field(ge=0, le=MAX_INTEGER)]


class ProfileChange(Form):
    """A field that is left out stays as it is, and null clears one."""

    country: _Short | None = None
    """A two-letter ISO 3166 code."""
    time_zone: _Short | None = None
    """An IANA name, such as `Europe/Lisbon`."""
    bio: Annotated[str, StringConstraints(max_length=MAX_BIO_LENGTH)] | None = None
    days_off: Annotated[list[Weekday], Field(max_length=7)] = Field(default_factory=list)
    """Up to six."""


class NewAway(Form):
    start: _Time = 0
    """Left out, or in the past, it is now."""
    end: _Time


class MailChange(Form):
    """A field that is left out stays as it is."""

    address: Annotated[str, StringConstraints(max_length=MAX_ADDRESS_LENGTH)] | None = None
    """It is sent a link that confirms it. Null erases the one that is held."""
    notices: Annotated[list[Notice], Field(max_length=2)] = Field(default_factory=list)


class OnlineQuery(PageQuery):
    sort: Word = "name"
    """`name` or `joined`, then `:asc` or `:desc`."""


class DirectoryQuery(OnlineQuery):
    search: Word | None = None
    """Any part of a name, whatever its case or Unicode form."""
    country: Word | None = None
    bot: bool | None = None


class NamesQuery(PositionQuery):
    prefix: Word
    """How the name begins, whatever its case or Unicode form."""
    limit: Annotated[int, Field(ge=1, le=50)] = 10


class TiesQuery(PageQuery):
    sort: Word = "since:desc"


class Acknowledged(View):
    position: int


class ListedMember(XpFigures, Headline, PlayerView):
    country: str | None
    joined_at: int | None
    """Null for a bot."""
    online: bool


class PublicProfile(ListedMember):
    bio: str | None


class MemberPage(View):
    items: list[ListedMember]
    next: str | None
    position: int


class OnlinePage(MemberPage):
    count: int
    """On all pages."""


class TiedMember(ListedMember):
    since: int


class TiesPage(View):
    items: list[TiedMember]
    next: str | None


class TieView(View):
    tie: Tie | None
    """The list of yours that they are on."""


class AwayRange(View):
    id: str
    start: int
    end: int
    days: int
    """What it costs."""


class OwnProfile(View):
    country: str | None
    time_zone: str | None
    bio: str | None
    days_off: list[Weekday]
    away: list[AwayRange]
    """The ranges that are not yet over."""
    away_days_left: int
    """In this calendar year."""
    position: int


class BookedAway(OwnProfile):
    id: str
    """Of the new range."""


class OwnMail(View):
    available: bool
    """Whether this site sends mail at all."""
    address: str | None
    confirmed: bool
    notices: list[Notice]
    position: int

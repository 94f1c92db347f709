"""The events that the match itself records, whatever the game."""

from dataclasses import dataclass

from domain.events import Event, Tempo
from domain.rules import Custody, Outcome
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchEvent(Event):
    """The rules never see these."""

    tempo = Tempo.ASIDE
    fixes_terms = False


@dataclass(frozen=True, slots=True, kw_only=True)
class TermsSet(MatchEvent):
    settings: Json
    clock: Json | None
    unrated: str | None
    """Why the match cannot be rated; None if it can."""
    resigning: bool = True
    notices: tuple[str, ...] = ()
    conventions: Json | None = None
    """Those that differ from the usual."""


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchCreated(TermsSet):
    """The terms. Its one secret is the seed."""

    name = "match_created"

    game: str
    rules: int
    host: str
    seats: tuple[Json, ...]
    """How each is to be filled: a `kind`, and the `player` that it is kept for, if any."""
    origin: Json | None = None
    """Its `kind` is `seek`, `rematch`, `series`, `fork`, `posted` or `imported`."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TermsChanged(TermsSet):
    """The terms as they now stand. The game and its clocks start afresh, headers included."""

    name = "terms_changed"

    opened: tuple[int, ...] = ()
    linked: tuple[int, ...] = ()
    """The seats that have a new link."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TermsAccepted(MatchEvent):
    """The seat's first command under changed terms, after which it can no longer leave freely."""

    name = "terms_accepted"
    tempo = Tempo.NOTE

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatTaken(MatchEvent):
    name = "seat_taken"

    seat: int
    player: str
    key: str | None
    custody: Custody
    guest: bool = False
    bot: str | None = None
    kept_name: bool = False
    """The player goes by the name of a record from other sites that has no member here."""
    moved_from: int | None = None
    """The seat that the player leaves, to the guest who has picked it."""

    @property
    def unrates(self) -> bool:
        return self.guest or self.kept_name


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatDeclined(MatchEvent):
    name = "seat_declined"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchStarted(MatchEvent):
    name = "match_started"


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawOffered(MatchEvent):
    name = "draw_offered"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawAccepted(MatchEvent):
    name = "draw_accepted"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class DrawDeclined(MatchEvent):
    name = "draw_declined"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Resigned(MatchEvent):
    name = "resigned"

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Forfeited(MatchEvent):
    name = "forfeited"

    seat: int
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnForfeited(MatchEvent):
    """A missed deadline that costs only the turn."""

    name = "turn_forfeited"
    tempo = Tempo.STEP

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class TimeGiven(MatchEvent):
    name = "time_given"

    seat: int
    to: int
    gift_ms: int
    put_off_ms: int = 0
    """How much longer time off would have kept the deadline waiting. The gift comes after it."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClocksCredited(MatchEvent):
    """Time for which the server was down, and which therefore counts against nobody."""

    name = "clocks_credited"
    tempo = Tempo.NOTE

    credit_ms: int
    away_ms: tuple[int, ...] = ()
    """By seat: time spent away since the last event, which goes back into its budget."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ClockResumed(MatchEvent):
    """Somebody at the one screen is still there."""

    name = "clock_resumed"
    tempo = Tempo.NOTE


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatLeft(MatchEvent):
    name = "seat_left"
    tempo = Tempo.NOTE

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatReturned(MatchEvent):
    name = "seat_returned"
    tempo = Tempo.NOTE

    seat: int


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchEnded(MatchEvent):
    """Closes every match. Nothing follows it."""

    name = "match_ended"

    winners: tuple[int, ...]
    reason: str
    score: tuple[int, ...] | None

    @classmethod
    def of(cls, outcome: Outcome) -> "MatchEnded":
        return cls(winners=outcome.winners, reason=outcome.reason, score=outcome.score)


MATCH_EVENTS: tuple[type[Event], ...] = (
    MatchCreated,
    TermsChanged,
    TermsAccepted,
    SeatTaken,
    SeatDeclined,
    MatchStarted,
    DrawOffered,
    DrawAccepted,
    DrawDeclined,
    Resigned,
    Forfeited,
    TurnForfeited,
    TimeGiven,
    ClocksCredited,
    ClockResumed,
    SeatLeft,
    SeatReturned,
    MatchEnded,
)

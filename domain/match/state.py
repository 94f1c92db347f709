"""A match as it stands after some of its events."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from domain.clocks import Clock
from domain.match.conventions import USUAL, Conventions
from domain.rules import AnyRules, Custody, Duty, Outcome, Table
from domain.time_controls import TimeControl
from scoresheet.record.canonical import Json

Status = Literal["waiting", "playing", "finished", "aborted", "expired"]
SeatKind = Literal["me", "open", "link", "player", "bot"]

MAX_EVENTS = 20_000

IMPORTED = "imported"
"""The kind of origin of a match that was read from a file."""
UNFINISHED = "unfinished"
"""How such a match ends if the file gives no result."""

_UNPLAYED_ENDINGS: Mapping[str, Status] = {
    "cancelled": "aborted",
    "declined": "aborted",
    "unsigned": "aborted",
    "no-show": "aborted",
    "abandoned": "aborted",
    UNFINISHED: "aborted",
    "expired": "expired",
}


def status_after(reason: str) -> Status:
    """The status of a match that ended for this reason. Only a finished one has a result."""
    return _UNPLAYED_ENDINGS.get(reason, "finished")


@dataclass(frozen=True, slots=True)
class Terms:
    """What the host has laid down."""

    id: str
    rules: AnyRules
    settings: Any
    host: str
    clock: TimeControl | None
    unrated: str | None
    notices: tuple[str, ...]
    created_at: int
    seed: bytes | None
    """None in a copy of the record that keeps it sealed."""
    resigning: bool = True
    origin: Json | None = None
    inheritance: Json | None = None
    """What a fork plays on from."""
    changes: int = 0
    changed_in: int = 0
    """The version of the latest change. An older `expect` is stale."""
    provisions: Json | None = None
    """What the server has set for the game: an `edition` and, unless it is sealed, a `puzzle`."""
    conventions: Conventions = USUAL

    @property
    def imported(self) -> bool:
        return self.origin is not None and self.origin["kind"] == IMPORTED


@dataclass(frozen=True, slots=True)
class Seat:
    kind: SeatKind
    kept_for: str | None = None
    player: str | None = None
    key: str | None = None
    custody: Custody = "server"
    guest: bool = False
    bot: str | None = None
    kept_name: bool = False
    linked_in: int = 0
    """The version that gave it its link, if a change of terms did."""
    opened_at: int = 0
    """When it was opened to anybody, if a change of terms did that."""


@dataclass(frozen=True, slots=True)
class Standing:
    """What changes about a seat during play."""

    clock: Clock | None = None
    asked_at: int = 0
    """When its present duty began."""
    fresh_from: int = 0
    """The version at which it last acted or was asked anew. An older `expect` is stale."""
    away_since: int | None = None
    lost_turns: int = 0
    """Deadlines missed in a row."""
    offered_at_move: int | None = None
    offers_at_move: int = 0
    """How many draws it offered then."""


@dataclass(frozen=True, slots=True)
class DrawOffer:
    seat: int
    version: int


@dataclass(frozen=True, slots=True)
class Match:
    terms: Terms
    seats: tuple[Seat, ...]
    standings: tuple[Standing, ...]
    state: Any
    """The game's own state, which only its rules look into."""
    duties: Mapping[int, Duty]
    status: Status
    version: int
    at: int
    """The time of the last event. The clocks have been charged up to it."""
    moves: int = 0
    draw_offer: DrawOffer | None = None
    last_game_offer: int = 0
    """The version at which the latest of the game's own offers was made."""
    outcome: Outcome | None = None
    retired: tuple[int, ...] = ()
    """The seats that have resigned or forfeited. At a larger table the others may play on."""
    begun: bool = False
    """There has been a move, a deal or a dice link."""
    free_to_leave: tuple[int, ...] = ()
    """The seats that have not acted since the host changed the terms on them."""

    @property
    def id(self) -> str:
        return self.terms.id

    @property
    def rules(self) -> AnyRules:
        return self.terms.rules

    @property
    def turn(self) -> list[int]:
        return sorted(self.duties)

    @property
    def at_one_device(self) -> bool:
        return all(seat.kind == "me" for seat in self.seats) and len(self.seats) > 1

    @property
    def by_correspondence(self) -> bool:
        return self.terms.clock is not None and not self.terms.clock.live

    @property
    def is_seek(self) -> bool:
        """Posted as a seek, and waiting still."""
        return self.status == "waiting" and self.terms.origin == {"kind": "seek"}

    @property
    def unrated(self) -> str | None:
        """Why the match is not rated; None if it is."""
        if self.terms.unrated:
            return self.terms.unrated
        if any(seat.guest for seat in self.seats):
            return "unnamed"
        if any(seat.kept_name for seat in self.seats):
            return "kept record"
        return "not a two-seat result" if self.status in _UNPLAYED_ENDINGS.values() else None

    def seats_of(self, player: str | None) -> list[int]:
        return [n for n, seat in enumerate(self.seats) if player and seat.player == player]

    def offers_by(self, seat: int) -> int:
        """How many draws a seat has offered since the last move."""
        standing = self.standings[seat]
        return standing.offers_at_move if standing.offered_at_move == self.moves else 0

    def running_clock(self, seat: int) -> Clock | None:
        duty = self.duties.get(seat)
        return self.standings[seat].clock if duty and duty.on_clock else None

    def table(self, now: int, given: Json) -> Table:
        custody = tuple(seat.custody for seat in self.seats)
        return Table(self.terms.id, custody, self.terms.seed, now, given)

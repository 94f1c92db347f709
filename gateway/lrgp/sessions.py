"""What the log keeps beside a session's match: whose it is, its nonces and its errors.

A session is found by its owner and its id, so each of the two players has a stream for it. What
is sent to a player is noted in that player's.
"""

from dataclasses import dataclass, replace

from domain.events import Event
from domain.streams import Aggregate
from domain.time_controls import SECOND_MS

NONCE_LIFE_MS = 600 * SECOND_MS
MAX_PASSING_NONCES = 512


@dataclass(frozen=True, slots=True, kw_only=True)
class Session(Event):
    name = "lrgp_session_opened"

    id: str
    app: str
    match: str
    challenger: str
    challenged: str

    def other_than(self, player: str) -> str:
        return self.challenged if player == self.challenger else self.challenger


@dataclass(frozen=True, slots=True, kw_only=True)
class NonceSeen(Event):
    name = "lrgp_nonce_seen"

    nonce: str
    accepted: bool
    """It is then known for good, since a player can press "resend" days later."""


@dataclass(frozen=True, slots=True, kw_only=True)
class ErrorPosted(Event):
    """The one kind of envelope that no match records."""

    name = "lrgp_error_posted"

    sender: str
    to: str
    envelope: str


@dataclass(frozen=True, slots=True)
class Held:
    """All that one player has under one session id."""

    session: Session | None = None
    accepted: frozenset[str] = frozenset()
    passing: tuple[tuple[str, int], ...] = ()
    """The other nonces, each with when it was seen. An action that came too early can be resent."""
    errors: int = 0
    """How many of the other player's have been passed on."""

    def knows(self, nonce: str, now: int) -> bool:
        return nonce in self.accepted or any(
            seen == nonce and now <= at + NONCE_LIFE_MS for seen, at in self.passing
        )


def _evolve(held: Held, event: Event, at: int) -> Held:
    match event:
        case Session():
            return replace(held, session=event)
        case NonceSeen(accepted=True):
            return replace(held, accepted=held.accepted | {event.nonce})
        case NonceSeen():
            return replace(held, passing=(*held.passing, (event.nonce, at))[-MAX_PASSING_NONCES:])
        case ErrorPosted():
            return replace(held, errors=held.errors + 1)
    return held


HELD = Aggregate("lrgp-session", Held(), (Session, NonceSeen, ErrorPosted), _evolve)


def held_by(player: str, session: str) -> str:
    """The key of a stream of `HELD`."""
    return f"{player}/{session}"

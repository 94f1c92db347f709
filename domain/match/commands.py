"""The commands that the match itself decides, whatever the game."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from pydantic import Discriminator, Field, StringConstraints, Tag

from domain.commands import MAX_SEATS, Command, MoveText, SeatNumber
from domain.forms import Form, Id
from domain.match.conventions import USUAL, Conventions
from domain.rules import Custody
from domain.time_controls import ClockChoice
from scoresheet.record.canonical import Json


class PlayerSeat(Form):
    """An offer to one player, who accepts with `join` or refuses with `decline`."""

    player: Id


class BotSeat(Form):
    """A computer player."""

    bot: str


def _seat_tag(value: object) -> str | None:
    if isinstance(value, dict):
        return next((f"<{key}>" for key in ("player", "bot") if key in value), None)
    return "<word>" if isinstance(value, str) else None


SeatChoice = Annotated[
    Annotated[Literal["me", "open", "link"], Tag("<word>")]
    | Annotated[PlayerSeat, Tag("<player>")]
    | Annotated[BotSeat, Tag("<bot>")],
    Discriminator(
        _seat_tag,
        custom_error_type="seat",
        custom_error_message='a seat is "me", "open", "link", {"player": id} or {"bot": id}',
    ),
]


Seats = Annotated[list[SeatChoice], Field(max_length=MAX_SEATS)]


class AskedTerms(Form):
    """The terms that a host asks for, whoever the players turn out to be."""

    game: str
    """The game's slug in the catalogue."""
    settings: Json = Field(default_factory=dict)
    """As the game's `settings` schema describes."""
    clock: ClockChoice | None = None
    """Left out, it is the game's usual clock; null asks for none."""
    rated: bool | None = None
    """Left out, the match is rated if it can be."""
    resigning: bool = True
    """False makes the players play it out."""
    custody: Custody = "server"
    """With `player`, the host holds their own dice links and signs every command."""
    conventions: Conventions = USUAL
    """Departures from the game's customs, in draw offers, lifetimes and seating."""


class NewMatch(AskedTerms):
    """The terms that a host asks for."""

    seats: Seats | None = None
    """In seat order. Left out, the host takes seat 0 and the others are open."""
    shuffle: bool = False
    """Draw the seat order by lot."""


class Join(Command):
    """Take the seat that was offered to you, the one that a link names, or the lowest open one."""

    type: Literal["join"] = "join"
    link: Annotated[str, StringConstraints(max_length=200)] | None = None
    """The token of a link seat. It is a credential, so it is neither recorded nor signed."""
    custody: Custody = "server"
    """With `player`, you hold your own dice links and sign every later command."""


class Decline(Command):
    """Turn down a seat that was offered to you."""

    type: Literal["decline"] = "decline"


class Cancel(Command):
    """Call off a match that is still waiting for players, or whose terms were changed on you."""

    type: Literal["cancel"] = "cancel"


class ChangeTerms(Command):
    """Change your match's terms, before the first move, deal or dice link. The rest stand."""

    type: Literal["change_terms"] = "change_terms"
    settings: Json = Field(default_factory=dict)
    """Only those that change."""
    clock: ClockChoice | None = None
    """Null asks for none."""
    resigning: bool | None = None
    open: bool | None = None
    """Open the empty seats, or the one that `seat` names. False gives each a new link instead."""


class Resign(Command):
    """Give up the whole match."""

    gives_up = True
    type: Literal["resign"] = "resign"


class Abandon(Command):
    """Give up the whole match, in a game where a resignation is only an offer."""

    gives_up = True
    type: Literal["abandon"] = "abandon"


class OfferDraw(Command):
    """Offer a draw. It stands until it is answered or the other player moves."""

    type: Literal["offer_draw"] = "offer_draw"


class AcceptDraw(Command):
    """Accept the standing offer of a draw."""

    needs_expect = True
    type: Literal["accept_draw"] = "accept_draw"


class DeclineDraw(Command):
    """Decline the standing offer of a draw."""

    needs_expect = True
    type: Literal["decline_draw"] = "decline_draw"


class ClaimTime(Command):
    """Claim against a player who has kept you waiting past their deadline."""

    type: Literal["claim_time"] = "claim_time"


class GiveTime(Command):
    """In correspondence play, put off the deadline of the player you are waiting for."""

    type: Literal["give_time"] = "give_time"


class ResumeClock(Command):
    """At one device, say that somebody is there, so that the clock runs for two more minutes."""

    type: Literal["resume_clock"] = "resume_clock"


class Timeout(Command):
    """The timekeeper's word that something has fallen due."""

    type: Literal["timeout"] = "timeout"


class Presence(Command):
    """The server's word that a player's last socket has closed, or that one has opened again."""

    type: Literal["presence"] = "presence"
    player: Id
    away: bool


class Withdraw(Command):
    """The server's word that the poster of a seek has closed their last socket."""

    type: Literal["withdraw"] = "withdraw"


class Expire(Command):
    """The server's word that a kept run must make room for a newer one."""

    type: Literal["expire"] = "expire"


class SeatBot(Command):
    """The server's word that this bot takes a seat which has stood open for a day."""

    type: Literal["seat_bot"] = "seat_bot"
    bot: str


ForfeitReason = Literal["resigned", "time", "away", "withheld"]


class DeclaredResult(Form):
    winners: list[SeatNumber]
    reason: Annotated[str, StringConstraints(pattern=r"^[a-z-]{1,40}$")]
    score: list[int] | None = None


class Transcribe(Command):
    """The server's word for what a file says: a seat's move, its forfeit, or the result."""

    type: Literal["transcribe"] = "transcribe"
    move: MoveText | None = None
    forfeit: ForfeitReason | None = None
    result: DeclaredResult | None = None
    """Beside a `move`, it stands instead of an ending that is open to dispute."""


PLAYER_COMMANDS: tuple[type[Command], ...] = (
    Join,
    Decline,
    Cancel,
    ChangeTerms,
    Resign,
    Abandon,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    ResumeClock,
    ClaimTime,
    GiveTime,
)
SERVER_COMMANDS: tuple[type[Command], ...] = (
    Transcribe,
    Timeout,
    Presence,
    Withdraw,
    Expire,
    SeatBot,
)


@dataclass(frozen=True, slots=True)
class Circumstances:
    """All that deciding reads beside the match and the command. The record keeps each of them."""

    by: str | None
    """The player who sent the command, or None for the server."""
    at: int
    given: Json = field(default_factory=dict)
    """Facts from outside, which rest on the server's word.

    `key`, `guest` and `kept_name` describe a player who is taking a seat, `link_seat` is the seat
    that their link opens, `outages` are the spans when the server was down, and `time_off` is what
    members' time off does to their deadlines. A new match has a `seed`, and may have an `origin`
    and, if it is a fork, an `inheritance`. A run has an `edition` and its `puzzle`.
    """

"""The exchange of links by which two seats roll dice that neither could foresee or choose.

Each seat promises its link one roll ahead. The first link of a roll is the roller's, or seat 0's
in an opening, and the other seat's completes it. The server acts at once for a seat in its custody.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.commands import Command, Decision
from domain.events import Event
from domain.forms import Hex32
from domain.refusals import Refused, Unreadable
from domain.rules import AnyRules, Duty, Table
from domain.time_controls import SECOND_MS
from scoresheet.record.dice import custody_link, promise, throw

SIGN = Duty("sign", on_clock=False, limit_ms=60 * SECOND_MS)
REVEAL = Duty("reveal", limit_ms=90 * SECOND_MS, binding=True)
# An opening roll comes between games, when no clock runs.
REVEAL_OPENING = Duty("reveal", on_clock=False, limit_ms=90 * SECOND_MS, binding=True)


class Sign(Decision):
    """Sign the header of the match. Only a seat that holds its own links is asked to."""

    type: Literal["sign"] = "sign"
    commit: Hex32 | None = None
    """Your promise for roll 1."""


class _Linked(Command):
    needs_expect = True

    link: Hex32 | None = None
    """Your link for this roll, if you hold your own."""
    commit: Hex32 | None = None
    """Your promise for the next roll, if you hold your own links."""


class Roll(_Linked):
    """Roll the dice, which gives up the cube for this turn."""

    needs_turn = True
    type: Literal["roll"] = "roll"


class Reveal(_Linked):
    """Give your link for the other seat's roll, or for an opening roll."""

    # It does not need the turn, so that a link sent early is refused under that name.
    type: Literal["reveal"] = "reveal"


@dataclass(frozen=True, slots=True, kw_only=True)
class HeaderSigned(Event):
    name = "header_signed"
    fixes_terms = False

    seat: int
    commit: str


@dataclass(frozen=True, slots=True, kw_only=True)
class LinkGiven(Event):
    """The first link of a roll, while a player is awaited for the second."""

    name = "link_given"

    seat: int
    roll: int
    link: str
    commit: str


@dataclass(frozen=True, slots=True, kw_only=True)
class DiceRolled(Event):
    """Its seat is the roller. An opening has none, and its first die is seat 0's."""

    name = "dice_rolled"

    roll: int
    opening: bool
    ties: int
    dice: tuple[int, int]
    links: tuple[str, str]
    commits: tuple[str, str]


DiceEvent = HeaderSigned | LinkGiven | DiceRolled


@dataclass(frozen=True, slots=True)
class Links:
    """How far the exchange has come."""

    roll: int = 1
    """The number of the next roll, counted through the whole match."""
    promises: tuple[str | None, ...] = (None, None)
    given: LinkGiven | None = None

    @property
    def signed(self) -> bool:
        return None not in self.promises

    def foreseen_by(self, seat: int) -> bool:
        """Whether this seat can work out the next dice, while the other cannot."""
        return self.given is not None and self.given.seat != seat


class _Share(NamedTuple):
    link: str
    commit: str


def has_dice(rules: AnyRules) -> bool:
    """Whether they come from this exchange or from the match's seed."""
    return Roll in rules.commands or rules.has_seeded_dice


def duties(links: Links, *, opening: bool) -> Mapping[int, Duty]:
    """Who owes a header or a link. Whether to roll is the game's own business."""
    if not links.signed:
        return {seat: SIGN for seat, promised in enumerate(links.promises) if promised is None}
    if links.given:
        return {1 - links.given.seat: REVEAL_OPENING if opening else REVEAL}
    return {0: REVEAL_OPENING} if opening else {}


def sign(links: Links, seat: int, command: Sign) -> Sequence[Event]:
    if links.promises[seat] is not None:
        raise Refused("already_signed", "You have already signed the header.")
    return [HeaderSigned(seat=seat, commit=_needed(command.commit, "commit"))]


def roll(links: Links, seat: int, command: Roll, table: Table) -> Sequence[Event]:
    return [_begun(links, seat, _share(links, seat, command, table), table, opening=False)]


def reveal(
    links: Links, seat: int, command: Reveal, table: Table, *, opening: bool
) -> Sequence[Event]:
    if duties(links, opening=opening).get(seat) not in (REVEAL, REVEAL_OPENING):
        detail = "No link is due from you. Keep it secret until `reveal` is your decision."
        raise Refused("link_too_early", detail)
    share = _share(links, seat, command, table)
    if links.given is None:
        return [_begun(links, seat, share, table, opening=opening)]
    first = _Share(links.given.link, links.given.commit)
    return [_rolled(links, links.given.seat, first, share, table, opening=opening)]


def follow_up(links: Links, table: Table, *, opening: bool) -> Sequence[Event]:
    """The headers and opening links that the server owes. A second link goes with the first."""
    if not links.signed:
        return [
            HeaderSigned(seat=seat, commit=_custody_promise(seat, 1, table))
            for seat, promised in enumerate(links.promises)
            if promised is None and table.custody[seat] == "server"
        ]
    if opening and links.given is None and table.custody[0] == "server":
        return [_begun(links, 0, _custody_share(links, 0, table), table, opening=True)]
    return ()


def evolve(links: Links, event: DiceEvent) -> Links:
    match event:
        case HeaderSigned(seat=seat, commit=commit):
            other = links.promises[1 - seat]
            return Links(links.roll, (other, commit) if seat else (commit, other))
        case LinkGiven():
            return Links(links.roll, links.promises, event)
        case DiceRolled():
            return Links(event.roll + 1, event.commits)


def _begun(links: Links, seat: int, share: _Share, table: Table, *, opening: bool) -> Event:
    if table.custody[1 - seat] == "player":
        return LinkGiven(seat=seat, roll=links.roll, link=share.link, commit=share.commit)
    second = _custody_share(links, 1 - seat, table)
    return _rolled(links, seat, share, second, table, opening=opening)


def _rolled(
    links: Links, first_seat: int, first: _Share, second: _Share, table: Table, *, opening: bool
) -> DiceRolled:
    zero, one = (second, first) if first_seat else (first, second)
    raw = bytes.fromhex(zero.link), bytes.fromhex(one.link)
    thrown = throw(table.match, links.roll, *raw, opening=opening)
    return DiceRolled(
        seat=None if opening else first_seat,
        roll=links.roll,
        opening=opening,
        ties=thrown.ties,
        dice=thrown.dice,
        links=(zero.link, one.link),
        commits=(zero.commit, one.commit),
    )


def _share(links: Links, seat: int, command: _Linked, table: Table) -> _Share:
    if table.custody[seat] == "server":
        if command.link or command.commit:
            detail = "The server holds this seat's links, so send neither `link` nor `commit`."
            raise Refused("server_custody", detail)
        return _custody_share(links, seat, table)
    share = _Share(_needed(command.link, "link"), _needed(command.commit, "commit"))
    if promise(table.match, seat, links.roll, bytes.fromhex(share.link)) != links.promises[seat]:
        raise Refused("wrong_link", f"That is not the link you promised for roll {links.roll}.")
    return share


def _custody_share(links: Links, seat: int, table: Table) -> _Share:
    link = custody_link(table.seed, seat, links.roll)
    return _Share(link.hex(), _custody_promise(seat, links.roll + 1, table))


def _custody_promise(seat: int, number: int, table: Table) -> str:
    return promise(table.match, seat, number, custody_link(table.seed, seat, number))


def _needed(value: str | None, field: str) -> str:
    if value is None:
        detail = f"The field {field!r} is needed, because this seat holds its own links."
        raise Unreadable("missing_field", detail, field=field)
    return value

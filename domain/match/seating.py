"""Taking, declining and calling off seats before play begins."""

from domain.bots import Bot
from domain.events import Event
from domain.match.commands import Join
from domain.match.events import MatchEnded, SeatDeclined, SeatTaken
from domain.match.state import Match
from domain.refusals import Conflict, Forbidden, Refused
from domain.rules import Custody, Outcome
from domain.time_controls import TimeControl
from scoresheet.record.canonical import Json


def seat_taken(
    seat: int, player: str, custody: Custody, clock: TimeControl | None, given: Json
) -> SeatTaken:
    key = given.get("key")
    if custody == "player" and key is None:
        raise Refused("key_needed", "Player custody needs a player with a `public_key`.")
    check_custody(custody, clock)
    guest, kept_name = given.get("guest", False), given.get("kept_name", False)
    return SeatTaken(
        seat=seat, player=player, key=key, custody=custody, guest=guest, kept_name=kept_name
    )


def bot_seated(seat: int, bot: Bot) -> SeatTaken:
    return SeatTaken(seat=seat, player=bot.player, key=None, custody="server", bot=bot.slug)


def check_custody(custody: Custody, clock: TimeControl | None) -> None:
    if custody == "player" and clock and not clock.live:
        detail = "In correspondence play nobody is there to reveal a link, so use server custody."
        raise Refused("custody_needs_live_play", detail)


def join(match: Match, player: str, command: Join, given: Json) -> list[Event]:
    if held := match.seats_of(player):
        if command.custody == "player" != match.seats[held[0]].custody:
            raise Conflict("other_custody", "You hold this seat in server custody, and that stays.")
        # Joining again is how a client that lost its place asks for it back.
        return []
    seat = command.seat
    moved = [] if seat is None else _making_way(match, player, seat)
    if seat is None or not moved:
        seat = _seat_to_take(match, player, seat, given.get("link_seat"))
    return [*moved, seat_taken(seat, player, command.custody, match.terms.clock, given)]


def decline(match: Match, player: str) -> list[Event]:
    seat = offered_seat(match, player)
    if seat is None:
        raise Forbidden("no_offer", "No seat in this match is on offer to you.")
    return [SeatDeclined(seat=seat), MatchEnded.of(Outcome((), "declined"))]


def cancel(match: Match, player: str) -> list[Event]:
    if player != match.terms.host and not match.seats_of(player):
        raise Forbidden("not_seated", "Only the host or a seated player can call a match off.")
    if match.status != "waiting" and not set(match.seats_of(player)) & set(match.free_to_leave):
        detail = f"Play has begun. To give up, send `{match.rules.customs.giving_up}`."
        raise Conflict("already_started", detail)
    return [MatchEnded.of(Outcome((), "cancelled"))]


def withdraw(match: Match) -> list[Event]:
    """Nobody should sit down to a running clock against a player who has gone."""
    live = match.terms.clock is not None and match.terms.clock.live
    deserted = match.is_seek and live and open_seats(match)
    return [MatchEnded.of(Outcome((), "cancelled"))] if deserted else []


def offered_seat(match: Match, player: str) -> int | None:
    kept = (n for n, seat in enumerate(match.seats) if seat.kept_for == player and not seat.player)
    return next(kept, None)


def open_seats(match: Match) -> list[int]:
    return [n for n, seat in enumerate(match.seats) if seat.kind == "open" and not seat.player]


def _making_way(match: Match, guest: str, wanted: int) -> list[Event]:
    """The host's move to the offered seat, if the guest may pick the host's and has done so."""
    offered = offered_seat(match, guest)
    if not match.terms.conventions.guest_picks_seat or offered is None or wanted != 1 - offered:
        return []
    host = match.seats[wanted]
    if host.kind != "me":
        return []
    return [
        SeatTaken(
            seat=offered,
            player=match.terms.host,
            key=host.key,
            custody=host.custody,
            guest=host.guest,
            kept_name=host.kept_name,
            moved_from=wanted,
        )
    ]


def _seat_to_take(match: Match, player: str, wanted: int | None, link_seat: int | None) -> int:
    # A seat kept for this player comes first, or they could leave it unfillable by taking another.
    if (offered := offered_seat(match, player)) is not None:
        choices = [offered]
    elif link_seat is not None:
        seat = match.seats[link_seat]
        if seat.kind != "link" or seat.player:
            raise Conflict("link_used", "Somebody has already taken the seat behind this link.")
        choices = [link_seat]
    else:
        choices = open_seats(match)
    if not choices and any(seat.player is None for seat in match.seats):
        raise Forbidden("seat_reserved", "The empty seats are kept for a link or another player.")
    if not choices:
        raise Conflict("match_full", "Every seat is taken. You can still watch.")
    if wanted is not None and wanted not in choices:
        raise Conflict(
            "seat_unavailable", f"You cannot take seat {wanted}, but {choices[0]} is free."
        )
    return choices[0] if wanted is None else wanted

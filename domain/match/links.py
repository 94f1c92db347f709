"""The tokens of link seats.

A token comes from the match's seed, which stays sealed until the match is over and the token of no
more use. So every gateway can check one, and none is ever stored.
"""

from base64 import urlsafe_b64encode
from hmac import compare_digest

from domain.match.state import Match
from domain.refusals import Forbidden
from scoresheet.record.hashing import tagged_hash


def link_tokens(match: Match, since: int = 1) -> dict[int, str]:
    """By seat, for the links made in this version or later."""
    return {
        number: _token(match.table(0, {}).seed, number, seat.linked_in)
        for number, seat in enumerate(match.seats)
        if seat.kind == "link" and max(1, seat.linked_in) >= since
    }


def _token(seed: bytes, seat: int, linked_in: int) -> str:
    parts = (seat, linked_in) if linked_in else (seat,)
    return urlsafe_b64encode(tagged_hash("scoresheet/seat/1", seed, *parts)[:18]).decode()


def linked_seat(match: Match, token: str) -> int:
    for seat, own in link_tokens(match).items():
        if compare_digest(own.encode(), token.strip().encode()):
            return seat
    raise Forbidden("bad_link", "That link opens no seat in this match.")

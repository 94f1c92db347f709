"""The tokens of link seats.

A token comes from the match's seed, which stays sealed until the match is over and the token of no
more use. So every gateway can check one, and none is ever stored.
"""

from base64 import urlsafe_b64encode
from hmac import compare_digest

from domain.match.state import Match
from domain.refusals import Forbidden
from scoresheet.record.hashing import tagged_hash


def link_tokens(match: Match) -> dict[int, str]:
    seed = match.table(0, {}).seed
    return {
        number: urlsafe_b64encode(tagged_hash("scoresheet/seat/1", seed, number)[:18]).decode()
        for number, seat in enumerate(match.seats)
        if seat.kind == "link"
    }


def linked_seat(match: Match, token: str) -> int:
    for seat, own in link_tokens(match).items():
        if compare_digest(own.encode(), token.strip().encode()):
            return seat
    raise Forbidden("bad_link", "That link opens no seat in this match.")

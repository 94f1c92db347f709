"""Dice that nobody can foresee or choose: each roll mixes one promised link from either seat."""

import hmac
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from scoresheet.record.hashing import tagged_hash

# 252 is the largest multiple of six that a byte can reach.
_FAIR_BYTES = 252


class Throw(NamedTuple):
    dice: tuple[int, int]
    ties: int
    """Equal pairs thrown and passed over first. Only an opening roll has any."""


def promise(match: str, seat: int, roll: int, link: bytes) -> str:
    """What a seat publishes one roll ahead, to bind itself to a link without showing it."""
    return tagged_hash("scoresheet/link/1", match, seat, roll, link).hex()


def custody_link(seed: bytes, seat: int, roll: int) -> bytes:
    """The link of a seat that leaves its links with the server."""
    return tagged_hash("scoresheet/custody/1", seed, seat, roll)


def own_link(secret: bytes, match: str, seat: int, roll: int) -> bytes:
    """The link of a player who holds their own. It is derived, so a reconnect loses nothing."""
    return hmac.digest(secret, tagged_hash("scoresheet/own-link/1", match, seat, roll), "sha256")


def throw(match: str, roll: int, link0: bytes, link1: bytes, *, opening: bool = False) -> Throw:
    """The dice of a roll. In an opening the first is seat 0's die, and the two differ."""
    faces = _faces(match, roll, link0, link1)
    dice, ties = (next(faces), next(faces)), 0
    while opening and dice[0] == dice[1]:
        dice, ties = (next(faces), next(faces)), ties + 1
    return Throw(dice, ties)


def _faces(match: str, roll: int, link0: bytes, link1: bytes) -> Iterator[int]:
    for block in count():
        for byte in tagged_hash("scoresheet/dice/1", match, roll, link0, link1, block):
            if byte < _FAIR_BYTES:
                yield byte % 6 + 1

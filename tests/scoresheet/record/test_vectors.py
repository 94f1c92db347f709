"""The published test vectors of the record format."""

import pytest

from scoresheet.record.chance import Chance
from scoresheet.record.dice import promise, throw
from scoresheet.record.hashing import hash_json
from scoresheet.record.signatures import Signer

MATCH = "00000000-0000-4000-8000-000000000001"
LINKS = bytes([1]) * 32, bytes([2]) * 32
EVENT_HASH = "e79558d5e169dcf72671cd0df5c45a2e9ad02666f3eaddf3f34d5c4e4c5d616e"


def test_the_promise_of_seat_0_for_roll_1():
    assert (
        promise(MATCH, 0, 1, LINKS[0])
        == "4a5926ae22f2829b0b3103282f81f38ef38fba1515b6dff82b9641fe73b819cb"
    )


@pytest.mark.parametrize(("roll", "dice"), [(1, (2, 3)), (2, (5, 3)), (3, (6, 4)), (8, (1, 1))])
def test_the_rolls(roll, dice):
    assert throw(MATCH, roll, *LINKS) == (dice, 0)


def test_roll_8_as_an_opening_passes_over_one_tie():
    assert throw(MATCH, 8, *LINKS, opening=True) == ((3, 6), 1)


def test_the_hash_of_an_event():
    event = {"version": 1, "type": "example", "seat": None, "schema": 1, "prev": "0" * 64}
    event |= {"match": MATCH, "data": {"note": "é"}, "at": 1798171200000}

    assert hash_json(event) == EVENT_HASH


def test_the_signature_of_that_event():
    assert Signer(bytes([3]) * 32).sign_event(EVENT_HASH) == (
        "baccd70ee9fe09ea2b28d939f643d570c786a9044432e69301b1c24e4cd59e30"
        "6091a368c16fa8e9f46caa8084013a644c66fb2f50cd20c3713ee5fd1b50cf0c"
    )


def test_the_shuffle():
    assert Chance(bytes([4]) * 32, "deal/1").shuffled(range(10)) == [6, 5, 3, 1, 9, 0, 7, 2, 4, 8]

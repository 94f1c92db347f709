"""What a client can check entry by entry, knowing no rules."""

import pytest

from scoresheet.record.chain import BrokenRecordError, Chain
from scoresheet.record.dice import promise
from scoresheet.record.hashing import hash_json
from scoresheet.record.signatures import Signer
from tests.support.forging import forged, signed_again
from tests.support.playing import SERVER

MATCH = "00000000-0000-4000-8000-000000000001"
LINKS = ["01" * 32, "02" * 32]
STRANGER = Signer(bytes([9]) * 32)
PART = {"salt": "00" * 16, "data": {"hand": [1, 2]}}


def promises(roll):
    return [promise(MATCH, seat, roll, bytes.fromhex(LINKS[seat])) for seat in (0, 1)]


def rolled(roll, dice):
    data = {"roll": roll, "opening": roll == 1, "ties": 0, "dice": dice, "links": LINKS}
    return {"type": "dice_rolled", "data": data | {"commits": promises(roll + 1)}, "next": {}}


def two_rolls():
    given = {"roll": 2, "link": LINKS[1], "commit": promises(3)[1]}
    events = [
        {"type": "match_created", "data": {}, "sealed": [{"to": [0], "hash": hash_json(PART)}]},
        {"type": "header_signed", "seat": 0, "data": {"commit": promises(1)[0]}},
        {"type": "header_signed", "seat": 1, "data": {"commit": promises(1)[1]}},
        rolled(1, [2, 3]),
        {"type": "link_given", "seat": 1, "data": given},
        rolled(2, [5, 3]),
    ]
    return signed_again([{"event": event | {"match": MATCH}} for event in events])


def followed(entries, keys=(SERVER.public_key,), match=None):
    chain = Chain(keys, match)
    for entry in entries:
        chain.extend(entry)
    return chain


def breaks_at(entries, clue, **terms):
    with pytest.raises(BrokenRecordError, match=clue) as caught:
        followed(entries, **terms)
    return caught.value.version


def test_a_sound_record_is_followed_to_its_head():
    record = two_rolls()

    chain = followed(record)

    assert (chain.version, chain.head, chain.match) == (6, record[-1]["hash"], MATCH)
    assert (chain.signed_to, chain.signed_by, chain.rolls) == (6, {SERVER.public_key}, 2)


def test_a_signature_covers_what_is_before_it_and_nothing_after():
    assert followed(two_rolls()[:3]).signed_to == 0
    assert followed(two_rolls()[:5]).signed_to == 4


def test_a_changed_event_no_longer_fits_its_hash():
    record = two_rolls()
    record[1]["event"]["seat"] = 1

    assert breaks_at(record, "hash") == 2


def test_a_changed_event_with_a_new_hash_no_longer_fits_the_next():
    record = two_rolls()
    record[0]["event"]["data"] = {"game": "other"}
    record[0]["hash"] = hash_json(record[0]["event"])

    assert breaks_at(record, "does not follow") == 2


@pytest.mark.parametrize(("order", "version"), [([1], 1), ([0, 2], 2), ([0, 1, 1], 3)])
def test_no_entry_may_be_missing_or_repeated(order, version):
    record = two_rolls()

    assert breaks_at([record[index] for index in order], "in its place") == version


def test_a_refused_entry_leaves_the_chain_able_to_take_the_right_one():
    record = two_rolls()
    chain = followed(record[:5])
    with pytest.raises(BrokenRecordError):
        chain.extend(forged(record, 6, {"data.dice": [6, 6]})[5])

    assert (chain.version, chain.signed_to, chain.rolls) == (5, 4, 1)
    chain.extend(record[5])
    assert chain.signed_to == 6


def test_every_event_belongs_to_the_one_match():
    assert breaks_at(forged(two_rolls(), 2, {"match": "other"}), "another match") == 2
    assert breaks_at(two_rolls(), "another match", match="other") == 1


@pytest.mark.parametrize("changes", [{"version": True}, {"match": None}, {"match": ""}])
def test_a_version_is_a_number_and_a_match_has_an_id(changes):
    first = two_rolls()[0]["event"] | changes

    assert breaks_at([{"event": first, "hash": hash_json(first)}], "version|match") == 1


def test_only_the_given_keys_are_trusted():
    assert breaks_at(signed_again(two_rolls(), STRANGER), "server keys") == 4


def test_any_of_the_given_keys_may_sign_whatever_the_hint_says():
    record = two_rolls()[:4] + signed_again(two_rolls(), STRANGER)[4:]
    record[3]["key"] = STRANGER.hint
    keys = {SERVER.public_key, STRANGER.public_key}

    assert followed(record, keys).signed_by == keys


def test_a_float_breaks_a_record_even_when_it_is_hashed():
    assert breaks_at(forged(two_rolls(), 1, {"data.komi": 6.5}), "not canonical") == 1


def test_only_what_was_sealed_can_be_opened():
    first = two_rolls()[0]

    assert followed([first | {"opened": [PART]}]).version == 1
    assert breaks_at([first | {"opened": [PART | {"data": {"hand": [3]}}]}], "opened") == 1


@pytest.mark.parametrize(
    ("version", "changes", "clue"),
    [
        (3, {"seat": 0}, "twice"),
        (4, {"data.dice": [3, 2]}, "dice are not"),
        (4, {"data.ties": 1}, "dice are not"),
        (4, {"data.links.1": "03" * 32}, "seat 1 is not the one that it promised"),
        (5, {"data.link": LINKS[0]}, "seat 1 is not the one that it promised"),
        (4, {"data.opening": False}, "thrown as an opening"),
        (6, {"data.opening": True}, "thrown as an opening"),
        (6, {"data.roll": 3}, "roll 2 is due"),
        (6, {"data.links": LINKS[:1]}, "shape"),
        (6, {"data.links": ...}, "links"),
    ],
)
def test_not_even_the_server_can_choose_a_roll(version, changes, clue):
    assert breaks_at(forged(two_rolls(), version, changes), clue) == version


@pytest.mark.parametrize("entry", [None, 7, "x", [], {}, {"event": [], "hash": hash_json([])}])
def test_what_is_no_entry_breaks_the_record(entry):
    assert breaks_at([entry], "entry") == 1

"""The layout of a record, checked with other libraries than those that wrote it."""

import json
from hashlib import sha256

import pytest
import rfc8785
from nacl.signing import VerifyKey

from domain.match.commands import Circumstances
from domain.record.entry import Entry
from domain.record.layout import Submission
from domain.record.sheet import Sheet
from domain.refusals import NotFound
from tests.support.playing import SERVER, Playing, player_id, types


@pytest.fixture(scope="module")
def game():
    game = Playing("chess", clock="blitz")
    game.play("f3", "e5", "g4", "Qh4")
    return game


def test_each_entry_is_hashed_as_canonical_json_and_chained(game):
    prev = "0" * 64
    for version, entry in enumerate(game.entries, 1):
        read = json.loads(entry.public)
        event = read["event"]
        assert entry.public == rfc8785.dumps(read)
        assert (event["match"], event["version"], event["prev"]) == (game.sheet.id, version, prev)
        assert event.keys() >= {"type", "schema", "at", "seat", "data"}
        prev = sha256(rfc8785.dumps(event)).hexdigest()
        assert read["hash"] == prev


def test_a_commands_first_event_holds_it_and_its_last_is_signed(game):
    record, key = game.record(), VerifyKey(bytes.fromhex(SERVER.public_key))
    firsts = [entry["event"]["version"] for entry in record if "command" in entry["event"]]
    receipts = [entry for entry in record if "sig" in entry]

    assert firsts == [1, 3, 5, 6, 7, 8]
    assert [entry["event"]["version"] for entry in receipts] == [2, 4, 5, 6, 7, 9]
    for entry in receipts:
        message = b"scoresheet/event/1" + bytes.fromhex(entry["hash"])
        key.verify(message, bytes.fromhex(entry["sig"]))
        assert entry["key"] == SERVER.public_key[:16]


def test_each_fact_is_an_event_with_the_seat_that_it_concerns(game):
    assert [(event["type"], event["seat"]) for event in game.events()[:6]] == [
        ("match_created", None),
        ("seat_taken", 0),
        ("seat_taken", 1),
        ("match_started", None),
        ("move_played", 0),
        ("move_played", 1),
    ]
    assert types(game.events()[-2:]) == ["move_played", "match_ended"]


def test_an_entry_comes_back_from_the_store_unchanged():
    game = Playing("chess")
    game.play("e2\ne4")

    for entry in game.entries:
        assert Entry.from_stored(entry.stored()) == entry
    assert game.events()[-1]["command"]["move"] == "e2\ne4"


def test_a_draft_changes_nothing_until_it_is_accepted():
    game = Playing("chess")
    before = game.match, game.sheet.head
    resignation = Submission({"type": "resign", "id": "r"}, Circumstances(player_id(0), game.now))

    draft = game.sheet.draft(resignation, SERVER, str)

    assert draft.match.status == "finished"
    assert (game.match, game.sheet.head) == before
    assert game.sheet.first_version_of(player_id(0), "r") is None
    assert not game.sheet.holds(draft.entries[0])
    game.sheet.accept(draft.entries, draft.match)
    assert game.sheet.holds(draft.entries[0])


def test_a_match_can_be_replayed_one_entry_at_a_time(game):
    sheet = Sheet(game.catalogue, game.sheet.id)
    for entry in game.entries:
        sheet.replay([entry])
        assert (sheet.match.version, sheet.head) == (entry.version, entry.hash)

    assert sheet.match == game.match


def test_a_command_for_a_match_that_was_never_created_finds_none(game):
    with pytest.raises(NotFound):
        Sheet(game.catalogue, "m").rule(Submission({"type": "resign"}, Circumstances("p", 0)))

"""A record that stops early or keeps secrets is checked as far as it can be, and says so."""

import pytest

from tests.support.auction import WITH_AUCTION
from tests.support.audits import audit, fails_at
from tests.support.forging import forged
from tests.support.playing import Playing


@pytest.fixture
def game():
    game = Playing("chess")
    game.play("f3", "e5", "g4")
    return game


def test_a_running_game_with_no_secrets_is_decided_again_in_full(game):
    found = game.verify()

    assert (found.ended, found.whole, found.sealed_parts, found.undecided) == (False, False, 1, [])
    assert found.match.state == game.match.state


def test_a_record_cut_short_is_never_whole(game):
    game.play("Qh4")
    record = game.record()

    assert audit(record).whole
    for length in (2, 4, 7):
        found = audit(record[:length])
        assert not found.whole
        assert found.hashes == [entry["hash"] for entry in record[:length]]


@pytest.mark.parametrize("length", [0, 1, 3])
def test_a_record_must_end_on_a_signature(game, length):
    assert fails_at(game.record()[:length]) == length + 1


def test_a_finished_record_with_a_part_withheld_is_not_whole(game):
    game.play("Qh4")
    record = game.record()
    del record[0]["opened"]

    found = audit(record)

    assert (found.ended, found.whole, found.sealed_parts) == (True, False, 1)


def test_a_sealed_seed_leaves_the_lot_unchecked_but_not_the_moves():
    game = Playing("chess", shuffle=True)
    game.play("e4")

    assert game.verify().undecided == [1]
    assert fails_at(forged(game.record(), 5, {"data.move": "d2d4"})) == 5


@pytest.mark.parametrize(("reader", "sealed_parts"), [(None, 5), (0, 2), (1, 4)])
def test_commands_that_need_a_secret_are_listed_as_undecided(reader, sealed_parts):
    game = Playing("auction", seats=2, catalogue=WITH_AUCTION)
    game.send(0, "move", move=game.legal(0).moves[0])

    found = game.verify(reader)

    assert (found.undecided, found.sealed_parts) == ([3, 6], sealed_parts)
    assert found.hashes[-1] == game.sheet.head


def test_the_chain_is_still_checked_past_a_secret():
    game = Playing("auction", seats=2, catalogue=WITH_AUCTION)
    game.send(0, "move", move=game.legal(0).moves[0])
    record = game.record()
    record[-1]["event"]["seat"] = 1

    assert fails_at(record) == 6


@pytest.mark.parametrize("seals", [{}, {"sealed": [{"to": [0], "hash": "00" * 32}]}])
def test_an_illegal_move_cannot_hide_behind_a_command_that_is_said_to_be_secret(game, seals):
    record = forged(game.record(), 7, {"command": None, "data.move": "d1d8", **seals})

    assert fails_at(record) == 7


def test_a_secret_command_must_be_sealed_in_its_event():
    game = Playing("auction", seats=2, catalogue=WITH_AUCTION)
    game.send(0, "move", move=game.legal(0).moves[0])

    assert fails_at(forged(game.record(), 6, {"sealed": ...})) == 6

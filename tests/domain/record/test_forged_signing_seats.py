"""Whole matches whose seats sign. One thing is changed, and the server's real key signs it all."""

from copy import deepcopy
from functools import cache
from random import Random

import pytest

from domain.record.evidence import check_player_key
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.dice import throw
from tests.support.audits import audit, fails_at
from tests.support.forging import forged, seal_again, signed_again, signed_by_player
from tests.support.playing import SERVER, Playing, player_key

SIGNING = ("player", "player")
CLOCK = {"kind": "increment", "reserve_ms": 3_600_000, "increment_ms": 2_000}


@cache
def played(slug):
    settings = {"length": 3} if slug == "backgammon" else {}
    game, chooser = Playing(slug, settings, custody=SIGNING, clock=CLOCK), Random(slug)
    while game.match.status == "playing":
        game.wait(chooser.randrange(100, 900))
        game.play_one_at_random(chooser)
        if game.match.moves >= 40 and slug != "backgammon" and game.match.turn:
            game.send(game.on_turn, "resign")
    return game.record()


@cache
def word_run():
    game = Playing("hidden-word", custody=SIGNING)
    game.wait(4_000)
    game.play("crane")
    game.wait(4_000)
    game.play_out(Random(1))
    return game.record()


def nth(record, type, number=0):
    """One event of a type, less those that the server played by itself."""
    events = (entry["event"] for entry in record)
    return [e for e in events if e["type"] == type and not e["data"].get("forced")][number]


@pytest.fixture(params=["backgammon", "chess", "gomoku", "checkers"])
def record(request):
    return played(request.param)


@pytest.fixture
def backgammon():
    return played("backgammon")


def test_the_true_record_holds_and_its_seats_signed_it(record):
    found = audit(signed_again(record))

    assert found.whole
    for seat in found.match.seats:
        assert found.signed_commands[seat.player] >= found.commands[seat.player] - 1 > 2


def test_a_move(record):
    move, other = nth(record, "move_played", 2), nth(record, "move_played", 0)["data"]["move"]
    version = move["version"]

    assert fails_at(forged(record, version, {"data.move": other}), "the rules give") == version
    both = {"data.move": other, "command.move": other}
    assert fails_at(forged(record, version, both), "not the signature") == version


def test_a_roll(backgammon):
    roll = nth(backgammon, "dice_rolled", 2)
    chosen = [6, 6] if roll["data"]["dice"] != [6, 6] else [5, 5]

    record = forged(backgammon, roll["version"], {"data.dice": chosen})

    assert fails_at(record, "dice are not those") == roll["version"]


@pytest.mark.parametrize("seat", [0, 1])
def test_a_link_even_with_the_dice_that_it_gives(backgammon, seat):
    roll = nth(backgammon, "dice_rolled", 2)
    links = deepcopy(roll["data"]["links"])
    links[seat] = "ab" * 32
    dice = throw(roll["match"], 3, *map(bytes.fromhex, links)).dice

    record = forged(backgammon, roll["version"], {"data.links": links, "data.dice": list(dice)})

    assert fails_at(record, f"link of seat {seat}") == roll["version"]


def test_a_promise_that_the_player_never_made(backgammon):
    version = nth(backgammon, "dice_rolled", 2)["version"]
    record = forged(backgammon, version, {"data.commits.0": "ab" * 32})

    assert fails_at(record, "the rules give") == version


@pytest.mark.parametrize(
    ("type", "changes"),
    [
        ("game_ended", {"data.score": [2, 2]}),
        ("game_ended", {"data.points": 96}),
        ("match_ended", {"data.score": [3, 3]}),
        ("double_offered", {"data.value": 64}),
    ],
)
def test_a_score(backgammon, type, changes):
    version = nth(backgammon, type)["version"]

    assert fails_at(forged(backgammon, version, changes), "the rules give") == version


def test_a_winner(record):
    (winner,) = record[-1]["event"]["data"]["winners"]

    for winners in ([1 - winner], []):
        other = forged(record, len(record), {"data.winners": winners})
        assert fails_at(other, "winners") == len(record)


def test_a_clock(record):
    event = next(e["event"] for e in record[12:] if {"command", "next"} <= e["event"].keys())
    version, left_ms = event["version"], event["next"]["remaining_ms"][0]

    assert (
        fails_at(forged(record, version, {"next.remaining_ms.0": left_ms - 1}), "next") == version
    )
    assert fails_at(forged(record, version, {"at": event["at"] + 1}), "next") == version
    assert fails_at(forged(record, 1, {"data.clock.increment_ms": 0}), "clock") == 1


def test_a_players_signature(record):
    move = nth(record, "move_played", 2)
    version, sig = move["version"], move["player_sig"]
    earlier = nth(record, "move_played", 0)["player_sig"]

    for wrong in (sig[::-1], earlier, ...):
        assert fails_at(forged(record, version, {"player_sig": wrong}), "other_device") == version
    assert signed_by_player(record, version, player_key(move["seat"])) == record
    for impostor in (SERVER, player_key(1 - move["seat"])):
        assert fails_at(signed_by_player(record, version, impostor), "other_device") == version


def test_a_key_of_the_servers_own_in_a_players_seat():
    found = audit(played("chess"))

    check_player_key(found, player_key(1).public_key)
    with pytest.raises(BrokenRecordError):
        check_player_key(found, player_key(2).public_key)


def test_the_order(record):
    first, second = (nth(record, "move_played", n)["version"] for n in (1, 3))
    swapped = deepcopy(record)
    swapped[first - 1], swapped[second - 1] = swapped[second - 1], swapped[first - 1]
    for version in (first, second):
        swapped[version - 1]["event"]["at"] = record[version - 1]["event"]["at"]

    assert fails_at(signed_again(swapped), "the rules refuse") == first


def test_the_ending_cut_off(record):
    last, command = len(record), max(e["event"]["version"] for e in record if "by" in e["event"])
    closed_early = forged(record[:-1], last - 1, {"next": record[-1]["event"]["next"]})

    assert fails_at(signed_again(record[:-1]), "middle of a command") == last
    assert fails_at(closed_early, "next") == last - 1
    found = audit(signed_again(record[: command - 1]))
    assert (found.whole, found.ended, len(found.hashes)) == (False, False, command - 1)


def with_part(record, version, key, change):
    record = deepcopy(record)
    (part,) = (part for part in record[version - 1]["opened"] if key in part["data"])
    change(part["data"][key])
    seal_again(record[version - 1])
    return signed_again(record)


def test_a_sealed_word():
    record, guess = word_run(), nth(word_run(), "move_played")["version"]
    other_word = with_part(
        record, 1, "given", lambda given: given["puzzle"].update(words=["crane"])
    )

    assert audit(record).whole
    # The word was the server's to choose, but the first guess signs for the seal that it chose.
    assert fails_at(other_word, "not the signature") == guess


def test_a_word_opened_otherwise_than_it_was_sealed():
    record = deepcopy(word_run())
    record[0]["opened"][0]["data"]["given"]["puzzle"]["words"] = ["crane"]

    assert fails_at(signed_again(record), "not one that the event sealed") == 1


def test_a_sealed_guess_and_its_marks():
    record, guess = word_run(), nth(word_run(), "move_played")["version"]
    other_guess = with_part(record, guess, "command", lambda command: command.update(move="slate"))
    other_marks = with_part(record, guess, "entry", lambda row: row.update(marks=[["N"] * 5]))

    assert fails_at(other_guess, "not the signature") == guess
    assert fails_at(other_marks, "sealed part differs") == guess


def test_a_sealed_word_of_a_seat_that_does_not_sign():
    game = Playing("hidden-word", puzzle={"words": ["until"]})
    game.play("crane", "until")
    record = with_part(game.record(), 1, "given", lambda g: g["puzzle"].update(words=["crank"]))

    assert fails_at(record) == nth(record, "move_played")["version"]

"""Records that the server's own key has signed, and that must fail all the same."""

import pytest

from scoresheet.record.signatures import Signer
from tests.support.auction import WITH_AUCTION
from tests.support.audits import audit, fails_at
from tests.support.forging import forged, seal_again, signed_again
from tests.support.playing import START, Playing, player_id

CLOCK = {"kind": "increment", "reserve_ms": 60_000, "increment_ms": 1_000}


def fools_mate(**terms):
    """Versions 5 to 8 are the moves, a second apart, and 9 is the end."""
    game = Playing("chess", clock=CLOCK, **terms)
    for number, move in enumerate(["f3", "e5", "g4", "Qh4"]):
        game.wait(1_000)
        game.send(game.on_turn, "move", move=move, id=f"move-{number}")
    return game.record()


def auction():
    """Version 5 is the deal, 6 and 7 are the bids, and 8 is the end."""
    game = Playing("auction", seats=2, catalogue=WITH_AUCTION)
    for seat in (0, 1):
        game.send(seat, "move", move=game.legal(seat).moves[0])
    return game.record()


@pytest.mark.parametrize("record", [fools_mate, auction])
def test_signing_again_by_itself_changes_nothing(record):
    assert signed_again(record()) == record()
    assert audit(record()).whole


@pytest.mark.parametrize(
    ("version", "changes", "clue"),
    [
        (1, {"data.clock.reserve_ms": 600_000}, "but the rules give"),
        (1, {"data.unrated": "friendly"}, "but the rules give"),
        (1, {"by": None}, "no_host"),
        (1, {"command.game": "shogi"}, "unknown_game"),
        (3, {"data.player": player_id(7)}, "but the rules give"),
        (5, {"command.move": "e2e5", "data.move": "e2e5"}, "illegal_move"),
        (5, {"data.move": "e2e4"}, "f2f3"),
        (5, {"data.move": "f3"}, "f2f3"),
        (5, {"data.note": "brilliant"}, "note"),
        (5, {"seat": 1}, "seat"),
        (5, {"by": player_id(1)}, "not_your_turn"),
        (5, {"by": player_id(7)}, "not_seated"),
        (5, {"by": None}, "not_seated"),
        (5, {"type": "resigned"}, "move_played"),
        (5, {"schema": 0}, "schema"),
        (5, {"command": ...}, "no command"),
        (5, {"command": None}, "command"),
        (5, {"next.remaining_ms.1": 1}, "next"),
        (5, {"next.due": START}, "next"),
        (5, {"next": ...}, "next"),
        (5, {"at": START + 60_000}, "out_of_time"),
        (6, {"at": START}, "before"),
        (7, {"command.expect": 4}, "stale"),
        (7, {"command.id": "move-0"}, "already"),
        (9, {"data.winners": [0]}, "winners"),
        (9, {"data.reason": "resigned"}, "checkmate"),
        (9, {"data.score": [0, 9]}, "score"),
        (9, {"at": START + 5_000}, "at"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, dict) else None,
)
def test_one_changed_fact_fails_at_its_version(version, changes, clue):
    assert fails_at(forged(fools_mate(), version, changes), clue) == version


def test_a_move_cannot_be_left_out_played_twice_or_swapped():
    record = fools_mate()

    assert fails_at(signed_again(record[:5] + record[6:])) == 6
    assert fails_at(signed_again(record[:5] + record[4:])) == 6
    assert fails_at(signed_again([*record[:4], record[5], record[4], *record[6:]])) == 5


def test_a_mate_cannot_be_passed_over_or_invented():
    record = fools_mate()
    early = forged(record[:7] + record[8:], 7, {"next": ...})

    assert fails_at(forged(record[:8], 8, {"next": {"turn": [0]}})) == 8
    assert fails_at(early) == 7


def test_nothing_follows_the_end():
    record = fools_mate()

    assert fails_at(forged(record + record[7:], 10, {"command.id": "late"}), "follows") == 10


def test_a_flag_cannot_fall_early_or_on_the_wrong_seat():
    game = Playing("chess", clock=CLOCK)
    game.wait(60_000)
    game.timeout()
    early = forged(forged(game.record(), 5, {"at": game.now - 1}), 6, {"at": game.now - 1})

    assert fails_at(early, "no event") == 5
    assert fails_at(forged(game.record(), 5, {"seat": 1})) == 5


def test_a_credit_needs_an_outage_of_its_size():
    game = Playing("chess", clock=CLOCK)
    game.outages.append([START, START + 9_000])
    game.wait(20_000)
    game.play("e4")

    assert fails_at(forged(game.record(), 5, {"data.credit_ms": 19_000})) == 5
    assert fails_at(forged(game.record(), 5, {"given": ...})) == 5


@pytest.mark.parametrize(
    ("changes", "clue"),
    [
        ({"command.move": "f4", "data.move": "f2f4"}, "other_device"),
        ({"player_sig": ...}, "other_device"),
        ({"player_sig": ..., "command.sig": "00" * 64}, "bad_signature"),
    ],
)
def test_the_server_cannot_move_for_a_seat_with_player_custody(changes, clue):
    record = fools_mate(custody=("player", "player"))

    assert fails_at(forged(record, 5, changes), clue) == 5


def test_a_signed_move_pins_the_history_before_it():
    record = fools_mate(custody=("server", "player"))

    assert fails_at(forged(record, 5, {"command.move": "f4", "data.move": "f2f4"}), "sig") == 6


def test_the_seat_order_must_be_the_one_that_the_seed_gives():
    record = fools_mate(shuffle=True)
    swapped = record[0]["event"]["data"]["seats"][::-1]

    assert fails_at(forged(record, 1, {"data.seats": swapped})) == 1


@pytest.mark.parametrize(
    ("version", "part", "data", "fails"),
    [
        pytest.param(5, 0, {"purse": 9999}, 5, id="a stacked deal"),
        pytest.param(1, 0, {"given": {"seed": "00" * 32}}, 5, id="another seed"),
        pytest.param(1, 0, {"given": {}}, 1, id="no seed"),
        pytest.param(6, 1, {"bid": 9999}, 6, id="a raised bid"),
        pytest.param(6, 0, {"command": {"type": "resign"}}, 6, id="another command"),
    ],
)
def test_a_secret_must_be_what_the_rules_give(version, part, data, fails):
    record = auction()
    record[version - 1]["opened"][part]["data"] = data
    seal_again(record[version - 1])

    assert fails_at(signed_again(record)) == fails


@pytest.mark.parametrize("seats", [[0, 1], [], [False]])
def test_a_secret_must_be_sealed_to_the_right_seats(seats):
    assert fails_at(forged(auction(), 5, {"sealed.0.to": seats}), "sealed") == 5


def test_the_server_can_choose_neither_a_roll_nor_the_links_that_it_holds():
    game = Playing("backgammon")
    game.send(0, "abandon")
    roll, header = game.events("dice_rolled")[0], game.events("header_signed")[0]
    swapped = forged(game.record(), roll["version"], {"data.dice": roll["data"]["dice"][::-1]})
    other = Playing("backgammon", seed=1)
    other.send(0, "abandon")
    reseeded = signed_again(game.record()[:1] + other.record()[1:])

    assert fails_at(swapped, "dice") == roll["version"]
    assert fails_at(reseeded, "commit") == header["version"]


def test_a_key_in_the_file_earns_no_trust():
    assert fails_at(signed_again(fools_mate(), Signer(bytes(32))), "server keys") == 2


@pytest.mark.parametrize("version", [5, 9])
def test_every_command_needs_its_receipt(version):
    record = fools_mate()
    del record[version - 1]["sig"]

    assert fails_at(record, "not signed") == version

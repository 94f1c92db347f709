import pytest

from domain.match.commands import Circumstances
from domain.record.layout import Submission
from domain.refusals import Conflict, Refused
from scoresheet.record.signatures import command_is_signed
from tests.support.playing import Playing, player_id, player_key
from tests.support.refusals import refusal_of
from tests.support.tally import tally

OWN_LINKS = ("player", "player")


def move(game):
    return {"type": "move", "move": "e4", "expect": game.match.version}


def signature(game, body, *, key=0, match=None, head=None):
    return player_key(key).sign_command(match or game.sheet.id, head or game.sheet.head, body)


def ruling(game, number, body, sig=None, given=None):
    circumstances = Circumstances(player_id(number), game.now, given or {})
    return game.sheet.rule(Submission(body, circumstances, sig))


def code(*args, **kwargs):
    return refusal_of(ruling, *args, **kwargs).code


def test_any_player_with_a_key_may_sign_and_the_body_is_stored_as_sent():
    game = Playing("chess")
    body, head = move(game), game.sheet.head

    (event,) = game.send(0, "move", move="e4", signed=True)
    game.play("e5", "Nf3")

    assert (event["command"], event["data"]) == (body, {"move": "e2e4"})
    key = game.events("seat_taken")[0]["data"]["key"]
    assert command_is_signed(key, game.sheet.id, head, body, event["player_sig"])
    assert +game.verify().signed_commands == {player_id(0): 1}


def test_a_signature_is_over_the_hash_at_expect_and_not_the_latest():
    game = Playing("chess", custody=OWN_LINKS)
    body, sig = move(game), signature(game, move(game))
    game.send(1, "offer_draw")

    assert ruling(game, 0, body, sig).events
    assert code(game, 0, body, signature(game, body)) == "other_device"


def test_a_signature_for_another_key_match_or_body_is_refused():
    game = Playing("chess")
    body = move(game)

    for sig in (
        signature(game, body, key=1),
        signature(game, body, match=player_id(9)),
        signature(game, body | {"move": "d4"}),
    ):
        assert code(game, 0, body, sig) == "bad_signature"
    assert code(game, 0, body, "xyz") == "invalid_field"


def test_a_signed_command_needs_an_expect_that_exists():
    game = Playing("chess")
    bare, early = {"type": "resign"}, {"type": "resign", "expect": 99}

    assert code(game, 0, bare, signature(game, bare)) == "missing_field"
    assert code(game, 0, early, signature(game, early)) == "beyond_head"


def test_a_signed_command_cannot_be_used_a_second_time():
    game = tally(custody=OWN_LINKS)
    (event,) = game.play("on")
    game.play("on")

    assert code(game, 0, event["command"], event["player_sig"]) == "stale"


def test_a_player_with_no_key_can_neither_sign_nor_take_custody():
    game = tally(seats=["me", "open"])
    assert code(game, 1, {"type": "join", "custody": "player"}) == "key_needed"

    game.join(1, given={"key": None})

    assert game.refused(1, "resign", signed=True).code == "key_needed"


def test_the_command_that_seats_a_player_may_be_signed_but_need_not_be():
    game = tally(seats=["me", "open"])
    body = {"type": "join", "custody": "player", "expect": game.match.version}
    given = {"key": player_key(1).public_key}

    for sig in (None, signature(game, body, key=1)):
        assert ruling(game, 1, body, sig, given).match.seats[1].custody == "player"
    assert code(game, 1, body, signature(game, body, key=2), given) == "bad_signature"


@pytest.mark.parametrize("body", [{"type": "move", "move": "e4"}, {"type": "resign"}])
def test_a_seat_with_player_custody_is_tied_to_its_key(body):
    game = Playing("chess", custody=("player", "server"))

    refusal = game.refused(0, **body, signed=False)

    assert (type(refusal), refusal.code) == (Conflict, "other_device")
    assert game.send(1, "offer_draw", signed=False)
    assert game.send(0, **body)


def test_that_holds_before_play_too():
    game = tally(seats=["me", "open"], custody=OWN_LINKS)

    assert game.refused(0, "cancel", signed=False).code == "other_device"
    assert game.send(0, "cancel")


def test_a_sig_inside_the_body_is_never_taken_unchecked():
    game = Playing("chess", custody=OWN_LINKS)

    assert code(game, 0, move(game) | {"sig": "00" * 64}) == "bad_signature"


@pytest.mark.parametrize("custody", [("player", "server"), ("server", "player")])
def test_player_custody_is_refused_with_a_deadline_clock(custody):
    with pytest.raises(Refused) as caught:
        tally(custody=custody, clock={"kind": "deadline", "limit_ms": 60_000})

    assert caught.value.code == "custody_needs_live_play"

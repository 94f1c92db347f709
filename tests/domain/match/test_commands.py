"""Who may send what, and what a command leaves in the record."""

from random import Random

import pytest

from domain.match.commands import Circumstances
from domain.record.layout import Submission
from domain.record.sheet import Sheet
from domain.refusals import Forbidden
from domain.rules import Legal, Outcome
from tests.support.auction import WITH_AUCTION
from tests.support.playing import Playing, player_id, types
from tests.support.tally import TallyRules, tally


@pytest.mark.parametrize(
    ("number", "body", "code"),
    [
        (0, {"type": "dance"}, "unknown_command"),
        (0, {"type": ["move"]}, "unknown_command"),
        (0, {"type": "create", "game": "chess"}, "unknown_command"),
        (0, {"type": "timeout"}, "unknown_command"),
        (0, {"type": "presence", "player": player_id(1), "away": True}, "unknown_command"),
        (0, {"type": "move"}, "missing_field"),
        (0, {"type": "move", "move": "e4", "premove": True}, "unknown_field"),
        (0, {"type": "move", "move": 52}, "invalid_field"),
        (0, {"type": "move", "move": "e4\ud800"}, "invalid_field"),
        (0, {"type": "resign", "expect": "4"}, "invalid_field"),
        (0, {"type": "resign", "expect": -1}, "invalid_field"),
        (0, {"type": "resign", "id": "no spaces"}, "invalid_field"),
        (0, {"type": "resign", "id": "x" * 65}, "invalid_field"),
        (0, {"type": "resign", "id": "x\n"}, "invalid_field"),
        (0, {"type": "resign", "seat": 1}, "not_your_seat"),
        (0, {"type": "resign", "seat": 5}, "not_your_seat"),
        (0, {"type": "move", "move": "e5"}, "illegal_move"),
        (1, {"type": "move", "move": "e5"}, "not_your_turn"),
        (2, {"type": "move", "move": "e4"}, "not_seated"),
    ],
)
def test_a_refused_command_has_its_code_and_changes_nothing(number, body, code):
    game = Playing("chess")
    before = game.match, game.sheet.head

    assert game.refused(number, **body).code == code
    assert (game.match, game.sheet.head) == before


def test_one_games_command_is_refused_in_another():
    game = Playing("auction", seats=2, catalogue=WITH_AUCTION)

    assert game.refused(0, "claim_draw").code == "not_in_this_game"


def test_the_server_cannot_play_for_a_seat():
    with pytest.raises(Forbidden):
        tally().server("move", move="stop")


@pytest.mark.parametrize(("command", "fact"), [("resign", "resigned"), ("abandon", "forfeited")])
def test_giving_up_closes_the_match_and_nothing_follows(command, fact):
    game = tally()

    events = game.send(1, command)

    assert types(events) == [fact, "match_ended"]
    assert events[-1]["data"] == {"winners": [0], "reason": "resigned", "score": None}
    assert (game.match.outcome, game.match.turn) == (Outcome((0,), "resigned"), [])
    assert game.legal(0) == Legal()
    assert game.refused(0, "move", move="on").code == "match_over"
    assert game.refused(0, "resign").code == "match_over"


def test_legal_is_for_the_caller():
    game = tally()

    assert game.legal(0) == Legal(["on", "stop"], [], [{"type": "resign"}])
    assert game.legal(1) == Legal((), [], [{"type": "resign"}])
    assert game.legal(2) == Legal((), [], [])


@pytest.mark.parametrize(
    "seats", [["me", "open"], ["me", "me"], ["open", {"player": player_id(1)}]]
)
def test_every_option_that_is_listed_is_accepted(seats):
    chooser, tried = Random(7), set()
    rules = TallyRules(draw_offers=True, turns_can_be_lost=True)
    game = tally(rules, seats=seats, clock={"kind": "deadline", "limit_ms": 1000})
    for _ in range(60):
        game.wait(chooser.randrange(1500))
        harmless = []
        for number in range(3):
            legal = game.legal(number)
            for option in legal.options:
                body = option | {"expect": game.match.version}
                ruling = game.sheet.rule(
                    Submission(body, Circumstances(player_id(number), game.now))
                )
                assert ruling.events
                tried.add(option["type"])
                if ruling.match.outcome is None:
                    harmless.append((number, option))
            harmless += [(number, {"type": "move", "move": "on"})] * bool(legal.moves)
        number, body = chooser.choice(harmless)
        game.send(number, **body)

    assert tried >= {"resign", "offer_draw", "accept_draw", "decline_draw"}
    assert game.replayed() == game.match
    assert game.verify().match.standings == game.match.standings


def test_a_commands_id_belongs_to_its_player_and_survives_a_restart():
    game = tally()
    version = game.send(0, "move", move="on", id="a")[0]["version"]
    game.refused(0, "move", move="on", id="b")
    restarted = Sheet(game.catalogue, game.sheet.id)
    restarted.replay(game.entries)

    for sheet in (game.sheet, restarted):
        assert sheet.first_version_of(player_id(0), "a") == version
        assert sheet.first_version_of(player_id(1), "a") is None
        assert sheet.first_version_of(player_id(0), "b") is None

"""Signed history is never rewritten: a later program upcasts it, and keeps the rules it named."""

from dataclasses import dataclass

import pytest

from domain.catalogue import Catalogue
from domain.events import MovePlayed
from domain.record.sheet import Sheet
from domain.refusals import illegal_move
from tests.support.audits import audit
from tests.support.forging import failure, forged
from tests.support.playing import Playing
from tests.support.tally import TallyRules, tally


@dataclass(frozen=True, slots=True, kw_only=True)
class MoveWithLetters(MovePlayed):
    """Schema 2 added the length, and schema 3 renamed it and added a voice."""

    schema = 3

    letters: int
    voice: str = "spoken"

    @classmethod
    def upcast(cls, data, from_schema):
        if from_schema == 1:
            return data | {"length": len(data["move"])}
        if from_schema == 2:
            return {"move": data["move"], "letters": data["length"], "voice": "spoken"}
        return MovePlayed.upcast(data, from_schema)


class NewSchema(TallyRules):
    events = (MoveWithLetters,)

    def decide(self, state, seat, command, table):
        return [MoveWithLetters(seat=seat, move=command.move, letters=len(command.move))]


class NoEarlyStop(TallyRules):
    version = 2

    def decide(self, state, seat, command, table):
        if command.move == "stop" and state.turns < 4:
            raise illegal_move("too_soon", "Nobody may stop in the first four turns.")
        return super().decide(state, seat, command, table)


@pytest.fixture
def old():
    game = tally()
    game.play("on", "stop")
    return game


def opens_whole(game, catalogue):
    sheet = Sheet(catalogue, game.sheet.id)
    sheet.replay(game.entries)
    found = audit(game.record(), catalogue)
    return found.whole and found.match == sheet.match and sheet.match.state == game.match.state


def test_old_data_is_upcast_through_every_schema():
    assert MoveWithLetters.read({"move": "stop"}, 1, seat=0) == MoveWithLetters(
        seat=0, move="stop", letters=4
    )


def test_a_record_of_an_older_schema_replays_and_verifies(old):
    assert opens_whole(old, Catalogue([NewSchema()]))


def test_upcasting_hides_no_forgery(old):
    record = forged(old.record(), 5, {"data.move": "no"})

    assert failure(record, Catalogue([NewSchema()])).version == 5


def test_a_newer_schema_is_named_as_the_cause():
    game = tally(NewSchema())
    game.play("on")

    broken = failure(game.record(), Catalogue([TallyRules()]))

    assert broken.version == 5
    assert "newer than this program" in broken.reason


def test_a_rule_fix_breaks_no_old_record(old):
    assert opens_whole(old, Catalogue([NoEarlyStop(), TallyRules()]))


def test_a_new_match_gets_the_latest_rules():
    game = Playing("tally", catalogue=Catalogue([NoEarlyStop(), TallyRules()]))

    assert game.events()[0]["data"]["rules"] == 2
    assert game.refused(0, "move", move="stop").code == "illegal_move"


def test_a_record_is_held_to_the_rules_that_it_names(old):
    record = forged(old.record(), 1, {"data.rules": 2})

    assert failure(record, Catalogue([NoEarlyStop(), TallyRules()])).version == 6
    assert "version 2 of the rules" in failure(record, old.catalogue).reason

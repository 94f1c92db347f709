"""A server that lies in what it gives a match, and then decides every command honestly."""

import pytest

from domain.lobby.sequels import fork_facts
from domain.match.commands import Circumstances
from domain.record.layout import Submission
from domain.record.sheet import Sheet
from domain.refusals import Refused
from domain.words.lists import current_list
from tests.support.audits import fails_at
from tests.support.files import Transcribed
from tests.support.forging import forged, seal_again, signed_again
from tests.support.playing import Playing, player_id

IMPORTED = {"kind": "imported"}


def with_origin(game, origin, unrated=None):
    changes = {"given.origin": origin, "data.origin": origin}
    return forged(game.record(), 1, changes | ({"data.unrated": unrated} if unrated else {}))


def test_a_creation_cannot_be_passed_off_as_signed_by_its_host():
    record = forged(Playing("chess").record(), 1, {"player_sig": "00" * 64})
    assert fails_at(record, "bad_signature") == 1


@pytest.mark.parametrize(("kind", "unrated"), [("imported", "imported"), ("posted", None)])
def test_a_match_between_two_players_cannot_be_passed_off_as_written_up(kind, unrated):
    record = with_origin(Playing("chess"), {"kind": kind}, unrated)
    assert fails_at(record, "holds all of its seats") == 1


def test_the_server_cannot_move_for_a_signing_seat_by_calling_its_match_imported():
    game = Playing("chess", seats=["me", "me"], custody=("player",))
    assert fails_at(with_origin(game, IMPORTED, "imported"), "false_origin") == 1


def test_an_imported_match_holds_no_play():
    game = Playing("chess", seats=["me", "me"])
    game.play("e4")
    assert fails_at(with_origin(game, IMPORTED, "imported"), "no play") == game.match.version


def test_an_import_cannot_be_passed_off_as_played():
    record = Transcribed("chess", "1. f3 e5 2. g4 Qh4# 0-1").record()
    changes = {"given": ..., "data.origin": ..., "data.unrated": "one screen"}
    assert fails_at(forged(record, 1, changes), "not_imported") == 5


def test_the_server_cannot_expire_a_match_of_two_seats():
    with pytest.raises(Refused, match="lone run"):
        Playing("chess").server("expire")


def test_a_rated_match_cannot_begin_from_an_inherited_position():
    source = Playing("chess")
    source.play("f3", "e5", "g4", "d6")
    facts = fork_facts(source.match, source.entries, source.match.version)
    record = forged(Playing("chess").record(), 1, {"given.inheritance": facts["inheritance"]})
    assert fails_at(record, "no other match has one") == 1


def test_only_a_fork_of_an_import_is_settled_as_a_file_is():
    record = with_origin(Playing("chess"), {"kind": "rematch", "imported": True})
    assert fails_at(record, "false_origin") == 1


def test_a_game_with_secrets_cannot_be_imported():
    game = Playing("hidden-word")
    game.sheet = Sheet(game.catalogue, game.sheet.id)
    body = {"type": "create", "game": "hidden-word"}
    with pytest.raises(Refused, match="has secrets"):
        game.sheet.rule(Submission(body, Circumstances(player_id(0), 0, {"origin": IMPORTED})))


def lost_run(**settings):
    game = Playing("hidden-word", settings)
    game.send(0, "resign")
    assert game.verify(0).whole
    return game


@pytest.mark.parametrize(
    ("daily", "changes", "clue"),
    [
        (False, {"variety": "en-5-classic-hard"}, "its settings give en-5-classic-medium"),
        (False, {"day": "2026-12-25", "attempt": 1}, "its settings give en-5-classic-medium"),
        (True, {"day": "2026-12-24"}, "its settings give en-5-classic-medium/2026-12-25"),
        (True, {"day": ...}, "its settings give en-5-classic-medium/2026-12-25"),
        (False, {"made_with.list": current_list("fr").hash}, "its word list is fr"),
    ],
)
def test_an_edition_must_be_the_one_that_the_settings_give(daily, changes, clue):
    game = lost_run(daily=daily)
    changes = {f"given.edition.{path}": value for path, value in changes.items()}
    assert fails_at(forged(game.record(0), 1, changes), clue) == 1


@pytest.mark.parametrize(
    ("words", "clue"),
    [
        (["zzzzz"], "no word of that length"),
        (["word"], "no word of that length"),
        (["house", "water"], "hides 2 different words"),
    ],
)
def test_a_run_cannot_hide_what_could_not_be_found(words, clue):
    record = lost_run().record(0)
    record[0]["opened"][0]["data"]["given"]["puzzle"]["words"] = words
    seal_again(record[0])
    assert fails_at(signed_again(record), clue) == 1

import json

import pytest
from typer.testing import CliRunner

from scoresheet.cli import app
from tests.support.files import Transcribed
from tests.support.forging import forged, signed_again
from tests.support.playing import SERVER, Playing, player_key

KEY = ("--key", SERVER.public_key)
OTHER_KEY = "ab" * 32


def fools_mate(**terms):
    game = Playing("chess", **terms)
    game.play("f3", "e5", "g4", "Qh4#")
    return game


def as_text(entries, **options):
    return json.dumps({"format": "scoresheet-record/1", "entries": entries}, **options)


@pytest.fixture
def verify(tmp_path):
    def verify(content, *flags):
        content = as_text(content) if isinstance(content, list) else content
        path = tmp_path / "record.json"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        result = CliRunner().invoke(
            app, ["verify", str(path), *map(str, flags)], catch_exceptions=False
        )
        return result.exit_code, result.output

    return verify


def test_a_valid_record_exits_0_and_says_who_signed_what(verify):
    status, report = verify(fools_mate(custody=("server", "player")).record(), *KEY)

    assert status == 0
    assert "won by seat 1 (checkmate)" in report
    assert "signed 0 of 3 commands\n" in report
    assert "signed 2 of 3 commands with a key that only the record vouches for" in report


def test_an_illegal_move_under_the_servers_own_key_exits_1_with_its_version(verify):
    record = forged(fools_mate().record(), 6, {"command.move": "e7e4", "data.move": "e7e4"})

    status, report = verify(record, *KEY)

    assert (status, report[:22]) == (1, "NOT VALID at version 6")
    assert "illegal_move" in report


def test_only_the_given_keys_are_trusted(verify):
    record = fools_mate().record()

    assert verify(record, "--key", OTHER_KEY)[0] == 1
    assert verify(record, "--key", OTHER_KEY, *KEY)[0] == 0
    assert verify(record, "--key", OTHER_KEY, SERVER.public_key.upper())[0] == 0
    assert (
        verify(record)[0]
        == verify(record, "--key", "abc")[0]
        == verify(record, "--key", "")[0]
        == 2
    )


def test_an_unfinished_record_passes_only_as_partial_and_says_what_went_unchecked(verify):
    record = Playing("backgammon").record()

    assert verify(record, *KEY)[0] == 1
    status, report = verify(record, *KEY, "--partial")

    assert (status, report[:12]) == (0, "VALID SO FAR")
    assert "before the match has ended; it has 1 part still sealed" in report


def test_an_imported_match_claims_nothing_of_its_moves_dice_or_times(verify):
    record = fools_mate().record()
    imported = Transcribed("chess", "1. f3 e5 2. g4 Qh4# 0-1").record()

    status, report = verify(imported, *KEY)

    assert status == 0, report
    assert "its moves, dice, times and result rest on the imported file alone" in report
    assert "imported" not in verify(record, *KEY)[1]


def test_a_result_behind_a_sealed_word_is_said_to_be_the_servers_word(verify):
    game = Playing("hidden-word", {"daily": True}, puzzle={"words": ["until"]})
    game.play("until")

    assert verify(game.record(0), *KEY)[0] == 0
    assert verify(game.record(), *KEY)[0] == 1
    assert ", by the server's word\n" in verify(game.record(), *KEY, "--partial")[1]


def test_a_player_key_must_hold_a_seat(verify):
    record = fools_mate(custody=("player", "player")).record()

    assert "given player key" in verify(record, *KEY, "--player-key", player_key(1).public_key)[1]
    assert verify(record, *KEY, "--player-key", OTHER_KEY)[0] == 1


def test_a_receipt_exposes_a_history_that_the_server_rewrote(verify, tmp_path):
    record, receipt = fools_mate().record(), tmp_path / "receipt.json"
    receipt.write_text(json.dumps({"version": 6, "entries": record[5:6]}))
    rewritten = forged(record, 5, {"command.move": "f4", "data.move": "f2f4"})

    assert "up to version 6" in verify(record, *KEY, "--receipt", receipt)[1]
    assert verify(rewritten, *KEY)[0] == 0
    assert verify(rewritten, *KEY, "--receipt", receipt)[0] == 1
    assert verify(record[:5], *KEY, "--partial", "--receipt", receipt)[0] == 1

    receipt.write_text(json.dumps(signed_again(rewritten, player_key(5))[5]))
    assert verify(record, *KEY, "--receipt", receipt)[0] == 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_record_verifies_however_it_was_saved(verify, encoding):
    text = as_text(fools_mate().record(), indent="\t").replace("\n", "\r\n")

    assert verify(text.encode(encoding), *KEY)[0] == 0


@pytest.mark.parametrize(
    ("content", "clue"),
    [
        ("", "empty"),
        ('{"format": ', "line 1, column 12"),
        (b'{"a": "\xe9"}', "UTF-8"),
        ("[" * 100_000, "nesting"),
        ('{"items": []}', "not a record"),
        ('{"status": 401, "detail": "Send a token."}', "Send a token."),
        ('{"format": "scoresheet-record/2", "entries": []}', "scoresheet-record/2"),
        ('{"format": "scoresheet-record/1", "entries": [], "entries": []}', "same key twice"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_not_a_record_exits_2_with_the_cause(verify, content, clue):
    status, report = verify(content, *KEY)

    assert status == 2
    assert clue in report

"""A server that rewrites, drops or repeats a match, against an auditor who kept something."""

import json
from itertools import count
from uuid import UUID

import pytest
from typer.testing import CliRunner

from scoresheet.cli import app
from tests.support.files import Transcribed
from tests.support.forging import Log, forged, record_file, signed_again
from tests.support.playing import SERVER, Playing, player_key

HOUR_MS = 3_600_000


def match(number, first="f3"):
    """A fool's mate of this number, which ends an hour after the one before."""
    game = Playing("chess")
    game.wait(number * HOUR_MS)
    game.play(first, "e5", "g4", "Qh4#")
    record = game.record()
    for entry in record:
        entry["event"]["match"] = str(UUID(int=number))
    return signed_again(record)


A, B, C, D, E = map(match, range(1, 6))
REWRITTEN_B = match(2, first="f4")
KEPT = Log(A, B, C).checkpoint


@pytest.fixture
def verify(tmp_path):
    """What is not a flag or a path is saved as a file, and named in its place."""
    numbers = count()

    def saved(content):
        if isinstance(content, Log):
            content = "".join(content.lines())
        elif isinstance(content, dict):
            content = json.dumps(content)
        if isinstance(content, str) and (content.startswith("--") or content.isalnum()):
            return content
        if not isinstance(content, str | bytes):
            return str(content)
        path = tmp_path / f"file-{next(numbers)}"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return str(path)

    def verify(*arguments):
        line = ["verify", *map(saved, arguments), "--key", SERVER.public_key]
        result = CliRunner().invoke(app, line, catch_exceptions=False)
        return result.exit_code, result.output

    return verify


def says(result, status, clue):
    assert result[0] == status, result[1]
    return clue in result[1]


def test_a_record_proves_its_place(verify):
    assert says(verify(Log(A, B, C).record_file(1)), 0, "leaf 1 of 3")


@pytest.mark.parametrize(
    ("change", "clue"),
    [
        ({"index": 0}, "not of this history"),
        ({"index": True}, "not of this history"),
        ({"hashes": ["zz"]}, "shape"),
        ({"checkpoint": 7}, "shape"),
        ({"consistency": [{"from": []}]}, "shape"),
        ({"checkpoint": KEPT.replace("\n3\n", "\n4\n")}, "is false"),
    ],
    ids=range(6),
)
def test_a_false_proof_fails_at_the_ending(verify, change, clue):
    record = Log(A, B, C).record_file(1)
    record["proof"] |= change

    result = verify(record)

    assert says(result, 1, clue)
    assert "at version 9" in result[1]


def test_a_rewritten_match_cannot_keep_the_old_proof(verify):
    assert says(verify(Log(A, B, C).record_file(1) | {"entries": REWRITTEN_B}), 1, "version 9")


def test_a_proof_by_a_later_key_is_left_unchecked_until_that_key_is_given(verify):
    record = Log(A, B, signer=player_key(9)).record_file(1)

    assert says(verify(record), 0, "a key that was not given")
    assert says(verify(record, "--key", player_key(9).public_key), 0, "leaf 1 of 2")


def test_an_older_checkpoint_exposes_a_rewritten_match(verify):
    honest, rewritten = Log(A, B, C, D, E), Log(A, REWRITTEN_B, C, D, E)

    assert says(verify(honest.record_file(1, 3), "--checkpoint", KEPT), 0, "this very history")
    assert verify(rewritten.record_file(1, 3))[0] == 0
    assert says(verify(rewritten.record_file(1, 3), "--checkpoint", KEPT), 1, "rewritten")
    assert says(verify(Log(A, REWRITTEN_B, C).record_file(1), "--checkpoint", KEPT), 1, "rewritten")
    assert says(verify("--log", rewritten, "--checkpoint", KEPT), 1, "rewritten")


def test_an_old_copy_of_any_record_does_for_a_checkpoint(verify):
    record = Log(A, REWRITTEN_B, C, D).record_file(1, 3)

    assert says(verify(record, "--checkpoint", Log(A, B, C).record_file(0)), 1, "rewritten")


def test_a_checkpoint_that_settles_nothing_never_passes(verify):
    log = Log(A, REWRITTEN_B, C, D)

    assert says(verify(log.record_file(1), "--checkpoint", KEPT), 2, "?checkpoint=3")
    assert says(verify(record_file(REWRITTEN_B), "--checkpoint", KEPT), 2, "no proof")
    unsigned = Log(A, signer=player_key(9)).checkpoint
    assert says(verify(log.record_file(1), "--checkpoint", unsigned), 2, "not signed")


def test_an_honest_log_holds(verify):
    log = Log(A, B, C, D, E)

    result = verify(record_file(B), "--log", log, "--checkpoint", KEPT, "--receipt", D[-1])

    assert says(result, 0, "and nowhere else")
    assert "5 endings" in result[1]
    assert "it holds 1 ending that you kept" in result[1]


def test_the_log_exposes_a_match_logged_twice(verify):
    log = Log(A, B, C, REWRITTEN_B)

    assert says(verify(log.record_file(3, 3), "--checkpoint", KEPT), 0, "logged after that")
    assert says(verify("--log", log), 1, "twice, with two histories: as leaves 1 and 3")
    assert says(verify("--log", Log(A, B, A)), 1, "twice, with the same history")


def test_the_log_exposes_a_dropped_match(verify):
    log = Log(A, C, D)

    assert verify("--log", log)[0] == 0
    assert says(verify("--log", log, "--receipt", B[-1]), 1, "has been dropped: the log lacks it")
    assert says(verify(record_file(B), "--log", log), 1, "has been dropped: the log lacks it")
    assert says(verify("--log", log, "--checkpoint", KEPT), 1, "dropped")
    assert says(verify("--log", Log(A, B), "--checkpoint", KEPT), 1, "size is only 2")
    assert says(verify(record_file(E), "--log", log), 1, "Unless this copy")


def test_the_log_exposes_a_match_that_ends_otherwise(verify):
    log = Log(A, REWRITTEN_B, C)
    later = forged(B, 9, {"type": "move_played"})[-1]

    assert says(verify("--log", log, "--receipt", B[-1]), 1, "another history")
    assert says(verify(record_file(B), "--log", log), 1, "another history")
    assert says(verify("--log", log, "--receipt", later), 1, "goes on at version 9")
    assert says(verify("--log", log, "--receipt", B[5]), 0, "needs the record")
    assert says(verify(Log(C, A, B).record_file(0), "--log", log), 1, "does not extend")


def test_a_log_must_be_what_its_checkpoint_signs(verify):
    header, *leaves = Log(A, B, C).lines()
    renamed = leaves[1].replace(B[0]["event"]["match"], str(UUID(int=77)))

    for lines, status, clue in [
        ([leaves[0], leaves[2]], 1, "leaf 1 is missing"),
        ([leaves[0], renamed, leaves[2]], 1, "leaf 1 is not the hash"),
        (Log(A, D, C).lines()[1:], 1, "not those that its own checkpoint signs"),
        (Log(A, B, C, D).lines()[1:], 1, "not those that its own checkpoint signs"),
        (leaves[:2], 2, "stops after 2 of its 3"),
        ([leaves[0], leaves[1][:40]], 2, "line 3"),
    ]:
        assert says(verify("--log", "".join([header, *lines])), status, clue)
    assert says(verify("--log", Log(A, signer=player_key(9))), 2, "not signed")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_evidence_counts_however_it_was_saved(verify, encoding):
    log, kept, receipt = (
        f"\n{text.strip()}".replace("\n", " \r\n").encode(encoding)
        for text in ("".join(Log(A, B, C, D).lines()), KEPT, json.dumps(B[-1], indent=2))
    )

    assert says(verify("--log", log, "--checkpoint", kept, "--receipt", receipt), 0, "size 3")


def test_a_folder_gets_a_line_for_each_record_and_the_worst_exit(verify, tmp_path):
    (folder := tmp_path / "records" / "deeper").mkdir(parents=True)
    assert says(verify(folder), 2, "no .json file")
    for name, record in (("a.json", A), ("b.JSON", B), ("notes.txt", []), ("._a.json", [])):
        (folder / name).write_text(json.dumps(record_file(record)))
    assert says(verify(folder.parent, "--receipt", B[5]), 0, "VALID: 2 records")
    assert says(verify(folder, "--receipt", C[5]), 2, "it is for match")
    (folder / "c.json").write_text("{")
    assert says(verify(folder), 2, "2 valid, 1 unreadable")
    (folder / "d.json").write_text(json.dumps(record_file(forged(D, 9, {"data.winners": [0]}))))

    status, output = verify(folder, "--json")

    *records, summary = map(json.loads, output.splitlines())
    assert status == 1
    assert [found["verdict"] for found in records] == ["valid", "valid", "unreadable", "not_valid"]
    assert (records[0]["outcome"]["winners"], records[3]["version"]) == ([1], 9)
    assert summary["records"] == {"valid": 2, "partial": 0, "not_valid": 1, "unreadable": 1}


def test_json_is_all_that_is_printed_even_for_a_bad_flag(verify):
    status, output = verify(record_file(A), "--json", "--player-key", "abc")

    assert (status, json.loads(output)["verdict"]) == (2, "unreadable")


def test_a_second_history_cannot_hide_under_a_look_alike_id(verify):
    first, second = match(0xA), match(0xA, first="f4")
    for entry in second:
        entry["event"]["match"] = entry["event"]["match"].upper()
    log = Log(first, signed_again(second))
    assert says(verify(log.record_file(1), "--log", log), 1, "not a UUID in lower case")


def test_a_record_cut_short_is_told_what_the_log_and_checkpoints_leave_open(verify):
    result = verify(
        record_file(B[:5]), "--partial", "--log", Log(A, B), "--checkpoint", Log(A).checkpoint
    )
    assert says(result, 0, f"the log has it ending at version {len(B)}")
    assert says(result, 0, "your checkpoints, which cover only endings")


def test_among_many_records_an_import_is_still_marked(verify):
    imported = Transcribed("chess", "1. f3 e5 2. g4 Qh4# 0-1").record()
    assert says(verify(record_file(B), record_file(imported)), 0, "(checkmate); imported")

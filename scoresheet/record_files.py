"""Reads record files and receipts, however an editor or a shell has saved them."""

import json
import sys
from pathlib import Path
from typing import cast

from domain.record.entry import RECORD_FORMAT
from domain.refusals import quoted
from scoresheet.record.canonical import Json

MAX_FILE_BYTES = 64 * 1024 * 1024


class UnreadableFileError(Exception):
    """Not a record at all, as against a record that does not hold."""


def read_record(path: Path) -> list[Json]:
    """The entries of a record file. The path `-` is standard input."""
    content = _read_json(path)
    if not isinstance(content, dict) or "format" not in content:
        if isinstance(content, dict) and isinstance(content.get("detail"), str):
            raise UnreadableFileError(f"it is a refusal from the server: {content['detail']!r}")
        raise UnreadableFileError("it is not a record: download /v1/matches/ID/record")
    if content["format"] != RECORD_FORMAT:
        found = quoted(content["format"])
        raise UnreadableFileError(f"its format is {found}, and this program reads {RECORD_FORMAT}")
    if not isinstance(entries := content.get("entries"), list):
        raise UnreadableFileError("it has no list of entries")
    return entries


def read_receipt(path: Path) -> Json:
    """A signed entry, saved by itself or within the answer or frame that carried it."""
    content = _read_json(path)
    if (
        isinstance(content, dict)
        and isinstance(entries := content.get("entries"), list)
        and entries
    ):
        content = entries[-1]
    match content:
        case {"event": {"match": str(), "version": int()}, "hash": str(), "sig": str()}:
            return cast(Json, content)
    raise UnreadableFileError("it is not a receipt: save a command's answer, or its last entry")


def _read_json(path: Path) -> object:
    try:
        if path == Path("-"):
            raw = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
        else:
            with path.open("rb") as file:
                raw = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise UnreadableFileError(str(error.strerror).lower()) from None
    if len(raw) > MAX_FILE_BYTES:
        raise UnreadableFileError(f"it is over {MAX_FILE_BYTES >> 20} MiB, and no record is")
    if not raw.strip():
        raise UnreadableFileError("it is empty")
    try:
        # Given bytes, `json` finds UTF-8, -16 or -32 by itself, with or without a byte order mark.
        return json.loads(raw, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UnreadableFileError(f"it is not JSON ({error.msg}: {place})") from None
    except UnicodeError:
        raise UnreadableFileError("it is not Unicode text: save it as UTF-8") from None
    except (ValueError, RecursionError):
        raise UnreadableFileError("it holds a number or a nesting that no record does") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    # With a key given twice, a person could read one value while the hash covers the other.
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise UnreadableFileError("an object in it has the same key twice")
    return fields

"""Reads records, receipts, checkpoints and logs, however an editor or a shell has saved them."""

import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from io import BufferedReader, RawIOBase, TextIOWrapper
from pathlib import Path
from typing import IO, cast

from domain.checkpoints import LOG_FORMAT
from domain.record.entry import RECORD_FORMAT
from domain.refusals import quoted
from scoresheet.record.canonical import Json
from scoresheet.record.checkpoint import Checkpoint, NotACheckpointError

MAX_FILE_BYTES = 64 * 1024 * 1024
MAX_LINE_CHARACTERS = 1024 * 1024


class UnreadableFileError(Exception):
    """Not a record at all, as against a record that does not hold."""


def read_record(path: Path) -> list[Json]:
    """The entries of a record file. The path `-` is standard input."""
    entries: list[Json] = read_record_file(path)["entries"]
    return entries


def read_record_file(path: Path) -> Json:
    """A record's `entries`, with whatever stands beside them, such as its `proof`."""
    content = _in_format(_parse(_read_text(path)), RECORD_FORMAT, "record", "/v1/matches/ID/record")
    if not isinstance(content.get("entries"), list):
        raise UnreadableFileError("it has no list of entries")
    return content


def read_receipt(path: Path) -> Json:
    """A signed entry, saved by itself or within the answer or frame that carried it."""
    content = _parse(_read_text(path))
    match content:
        case {"entries": [*_, last]} | {"items": [*_, last]}:
            content = last
    match content:
        case {"event": {"match": str(), "version": int()}, "hash": str(), "sig": str()}:
            return cast(Json, content)
    raise UnreadableFileError("it is not a receipt: save a command's answer, or its last entry")


def read_checkpoint(path: Path) -> Checkpoint:
    """A checkpoint, saved by itself or within a record or an item of `/v1/checkpoints`."""
    text = _read_text(path)
    if text.lstrip().startswith("{"):
        match content := _parse(text):
            case {"proof": {"checkpoint": str(note)}} | {"note": str(note)}:
                text = note
            case _:
                _check_is_no_refusal(content)
                raise UnreadableFileError("it holds no checkpoint: save /v1/checkpoints/latest")
    # No line of a checkpoint begins or ends in a space, so what a paste has added can go.
    return _checkpoint("".join(f"{line.strip()}\n" for line in text.strip().split("\n")))


@contextmanager
def read_log(path: Path) -> Iterator[tuple[Checkpoint, Iterator[object]]]:
    """A log's checkpoint, and its other lines as they are asked for, since it has any length."""
    with _opened(path) as file:
        lines = _parse_lines(file)
        header = _in_format(next(lines, None), LOG_FORMAT, "log", "/v1/log")
        yield _checkpoint(str(header.get("checkpoint"))), lines


def _parse_lines(file: IO[str]) -> Iterator[object]:
    for number, line in enumerate(iter(partial(file.readline, MAX_LINE_CHARACTERS), ""), 1):
        try:
            if line.strip():
                yield _parse(line.rstrip(), first_line=number)
        except UnreadableFileError as error:
            raise UnreadableFileError(f"{error}. A log has one whole object to a line") from None


def _checkpoint(note: str) -> Checkpoint:
    try:
        return Checkpoint.read(note)
    except NotACheckpointError as error:
        raise UnreadableFileError(f"it is not a checkpoint, since {error}") from None


def _in_format(content: object, expected: str, noun: str, route: str) -> Json:
    if not isinstance(content, dict) or "format" not in content:
        _check_is_no_refusal(content)
        raise UnreadableFileError(f"it is not a {noun}: download {route}")
    if content["format"] != expected:
        found = quoted(content["format"])
        raise UnreadableFileError(f"its format is {found}, and this program reads {expected}")
    return content


def _check_is_no_refusal(content: object) -> None:
    if isinstance(content, dict) and isinstance(content.get("detail"), str):
        raise UnreadableFileError(f"it is a refusal from the server: {content['detail']!r}")


@contextmanager
def _opened(path: Path) -> Iterator[IO[str]]:
    """As text, from UTF-8, -16 or -32 with or without a byte order mark, and any line ending."""
    try:
        with nullcontext(sys.stdin.buffer) if path == Path("-") else path.open("rb") as source:
            file = BufferedReader(cast(RawIOBase, source))
            text = TextIOWrapper(file, json.detect_encoding(file.peek(4)[:4]))
            try:
                yield text
            finally:
                text.detach().detach()  # Standard input is not ours to close.
    except OSError as error:
        raise UnreadableFileError(str(error.strerror or error).lower()) from None
    except UnicodeError:
        raise UnreadableFileError("it is not Unicode text: save it as UTF-8") from None


def _read_text(path: Path) -> str:
    with _opened(path) as file:
        text = file.read(MAX_FILE_BYTES + 1)
    if len(text) > MAX_FILE_BYTES:
        raise UnreadableFileError(f"it is over {MAX_FILE_BYTES >> 20} MiB, and no record is")
    if not text.strip():
        raise UnreadableFileError("it is empty")
    return text


def _parse(text: str, first_line: int = 1) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, column {error.colno}"
        raise UnreadableFileError(f"it is not JSON ({error.msg}: {place})") from None
    except (ValueError, RecursionError):
        raise UnreadableFileError("it holds a number or a nesting that no record does") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    # With a key given twice, a person could read one value while the hash covers the other.
    fields = dict(pairs)
    if len(fields) < len(pairs):
        raise UnreadableFileError("an object in it has the same key twice")
    return fields

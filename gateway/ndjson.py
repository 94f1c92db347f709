"""Answers for auditors and analysts, with an entry to a line."""

import json

from fastapi.responses import StreamingResponse

from domain.streams import Logged
from scoresheet.record.canonical import Json


class NdjsonResponse(StreamingResponse):
    media_type = "application/x-ndjson"


def public_line(logged: Logged, label: bytes, number: int) -> bytes:
    """An entry as it is stored, with one more field in front."""
    # Sealed parts are stored after the first newline, and nothing here looks beyond it.
    return b'{"%b":%d,%b\n' % (label, number, logged.stored.partition(b"\n")[0][1:])


def in_ascii(content: Json) -> bytes:
    """A note holds a dash that some shells and editors would spoil in saving the file around it."""
    return json.dumps(content, separators=(",", ":")).encode()

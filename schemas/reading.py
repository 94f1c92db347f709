"""Reads JSON from the wire, within the stated limits."""

import orjson

from domain.refusals import Refused, Unreadable
from scoresheet.record.canonical import Json

MAX_BODY_BYTES = 64 * 1024
MAX_DEPTH = 32


class TooLarge(Refused):
    def __init__(self, limit: int) -> None:
        size = f"{limit // 1024} KiB" if limit % 2**20 else f"{limit // 2**20} MiB"
        if limit < 1024:
            size = f"{limit} bytes"
        super().__init__("too_large", f"That is more than the limit of {size}.")


def read_json(raw: bytes | str) -> Json:
    text = (
        raw.encode(errors="replace") if isinstance(raw, str) else raw.removeprefix(b"\xef\xbb\xbf")
    )
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise Unreadable("unreadable_json", f"That is not JSON in UTF-8: {error}.") from None
    if not isinstance(value, dict):
        raise Unreadable("unreadable_json", "Send a JSON object, in curly brackets.")
    # Nearly every body has too few brackets to be too deep, and counting them is quick.
    if text.count(b"{") + text.count(b"[") > MAX_DEPTH and _deeper_than(value, MAX_DEPTH):
        raise Unreadable("too_deep", f"JSON may be nested at most {MAX_DEPTH} deep.")
    return value


def _deeper_than(value: object, depth: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    items = value.values() if isinstance(value, dict) else value
    return depth == 0 or any(_deeper_than(item, depth - 1) for item in items)

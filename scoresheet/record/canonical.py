"""Canonical JSON (RFC 8785) for the values that a record may hold."""

from typing import Any

import orjson

Json = dict[str, Any]

MAX_INTEGER = 2**53 - 1


class NotRecordableError(ValueError):
    """A value that has no single spelling in JSON, such as a float."""


def canonical(value: object) -> bytes:
    """The one spelling of a value. Equal to RFC 8785 for all that `check_recordable` passes."""
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)


def check_recordable(value: object, path: str = "") -> None:
    """Allow only ASCII keys, strings, booleans, null and integers that JavaScript holds exactly."""
    if isinstance(value, dict):
        for key, item in value.items():
            if not (isinstance(key, str) and key.isascii()):
                raise NotRecordableError(f"the key {key!r} is not ASCII text")
            # Nearly every value is one of these, and a call for each would slow every audit.
            kind = type(item)
            if not (kind is str or (kind is int and -MAX_INTEGER <= item <= MAX_INTEGER)):
                check_recordable(item, f"{path}.{key}" if path else key)
    elif isinstance(value, list | tuple):
        for item in value:
            check_recordable(item, path)
    elif isinstance(value, int):
        if abs(value) > MAX_INTEGER:
            raise NotRecordableError(f"{path or 'a number'} is beyond ±{MAX_INTEGER}")
    elif not (value is None or isinstance(value, str)):
        raise NotRecordableError(f"{path or 'a value'} is {value!r}, and only whole numbers fit")

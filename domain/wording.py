"""Lists as they stand in a sentence."""

from collections.abc import Iterable


def sentences(parts: Iterable[str]) -> str:
    return " ".join(filter(None, parts))


def either(choices: Iterable[object]) -> str:
    """As in `9, 13 or 19`."""
    *others, last = map(str, choices)
    return f"{', '.join(others)} or {last}" if others else last

"""The one place that decides who may see a sealed part."""

from domain.match.state import Match
from domain.record.entry import Entry
from scoresheet.record.canonical import canonical


def is_open(match: Match, reader: str | None, now: int | None = None) -> bool:
    """Whether every part is open to a reader. Left out, `now` is the time of the last event."""
    if match.outcome is None:
        return False
    return bool(match.seats_of(reader)) or (now or match.at) >= match.rules.sealed_until(
        match.state
    )


def shown(entry: Entry, match: Match, reader: str | None, now: int | None = None) -> bytes:
    """An entry's bytes for one reader, given the match as it stands now."""
    if not entry.parts:
        return entry.public
    seats, everything = match.seats_of(reader), is_open(match, reader, now)
    opened = [
        part
        for part, seal in zip(entry.parts, entry.event["sealed"], strict=True)
        if everything or any(seat in seal["to"] for seat in seats)
    ]
    if not opened:
        return entry.public
    return entry.public[:-1] + b',"opened":' + canonical(opened) + b"}"

"""The one place that decides who may see a sealed part."""

from domain.match.state import Match
from domain.record.entry import Entry
from scoresheet.record.canonical import canonical


def shown(entry: Entry, match: Match, reader: str | None) -> bytes:
    """An entry's bytes for one reader, given the match as it stands now."""
    if not entry.parts:
        return entry.public
    seats = match.seats_of(reader)
    opened = [
        part
        for part, seal in zip(entry.parts, entry.event["sealed"], strict=True)
        if match.outcome is not None or any(seat in seal["to"] for seat in seats)
    ]
    if not opened:
        return entry.public
    return entry.public[:-1] + b',"opened":' + canonical(opened) + b"}"

"""A match's game, event by event, for whatever looks back over it."""

from collections.abc import Iterable, Iterator

from domain.events import Event
from domain.match.events import MatchEvent
from domain.match.state import Terms
from domain.record.entry import Entry
from domain.record.layout import read_event


def game_events(terms: Terms, entries: Iterable[Entry]) -> Iterator[tuple[int, Event]]:
    """Those that the rules fold onto `starting_state`, each with its version.

    A change of terms starts the game afresh, so whatever came before the last is left out.
    """
    for entry in entries:
        if entry.version > terms.changed_in:
            event = read_event(entry, terms.rules)
            if not isinstance(event, MatchEvent):
                yield entry.version, event

"""A match as a writer of files needs it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from typing import Any

from domain.events import Event
from domain.files.transcript import Heading, one_line
from domain.match.events import Forfeited, MatchEvent, Resigned, TermsChanged
from domain.match.inheritance import first_state, inherited_events
from domain.match.state import Match
from domain.record.entry import Entry
from domain.record.layout import read_event


@dataclass(frozen=True, slots=True)
class Story:
    match: Match
    heading: Heading
    site: str
    start: Any
    """The state before `events`. A fork's story begins where its source's did."""
    events: Sequence[Event]
    """The game's own."""
    quitter: int | None
    """The seat that resigned or forfeited, if one did."""

    @classmethod
    def of(cls, match: Match, entries: Sequence[Entry], heading: Heading, site: str) -> "Story":
        own: list[Event] = []
        quitter = None
        for event in (read_event(entry, match.rules) for entry in entries):
            if not isinstance(event, MatchEvent):
                own.append(event)
            elif isinstance(event, TermsChanged):
                own.clear()
            elif isinstance(event, Resigned | Forfeited):
                quitter = event.seat
        start = first_state(match.terms, len(match.seats))
        return cls(match, heading, site, start, [*inherited_events(match.terms), *own], quitter)

    def steps(self) -> Iterator[tuple[Any, Event, Any]]:
        """Each event, between the states before and after it."""
        state = self.start
        for event in self.events:
            before, state = state, self.match.rules.evolve(state, event)
            yield before, event, state

    def name_of(self, *seats: int) -> str:
        """Whoever holds these seats, on one line. It is empty if nobody is named."""
        names = dict.fromkeys(self.heading.players[seat] for seat in seats)
        return one_line(" & ".join(filter(None, names)))

    @property
    def has_result(self) -> bool:
        return self.match.status == "finished"

    @property
    def day(self) -> date | None:
        """When it was played, in UTC. Of an imported game only its own tags can tell."""
        if self.match.terms.imported:
            return None
        return datetime.fromtimestamp(self.match.terms.created_at // 1000, UTC).date()

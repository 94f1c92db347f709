"""The story of one match at each of its versions, read as far as anybody has asked."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import replace

from domain.games.lines.story import Story
from domain.match.inheritance import first_state, inherited_events, starting_state
from domain.match.state import Terms
from domain.record.entry import Entry
from domain.record.history import game_events


class Annals:
    """Reading is slow, so it goes an event at a time, and its caller may stop after any."""

    def __init__(self, terms: Terms) -> None:
        self.through = 0
        """The last version that has been read."""
        self._terms = terms
        self._inherited = inherited_events(terms)
        self._versions = [0]
        self._stories = [Story(first_state(terms, 2))]

    def at(self, version: int) -> Story:
        return self._stories[bisect_right(self._versions, version) - 1]

    def read(self, entries: Iterable[Entry]) -> Iterator[None]:
        """The entries go on from `through`, or from before it."""
        evolve, stories = self._terms.rules.evolve, self._stories
        if not self.through:
            for event in self._inherited:
                stories[0] = stories[0].after(event, evolve(stories[0].play, event))
                yield
            stories[0] = replace(stories[0], play=starting_state(self._terms, 2), earlier=None)
        for entry in (entry for entry in entries if entry.version > self.through):
            for version, event in game_events(self._terms, [entry]):
                stories.append(stories[-1].after(event, evolve(stories[-1].play, event), version))
                self._versions.append(version)
            self.through = entry.version
            yield

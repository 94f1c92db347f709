"""What a fork takes over from the match that it plays on from."""

from collections.abc import Iterator
from functools import reduce
from typing import Any

from domain.events import Event
from domain.match.state import IMPORTED, Terms


def starting_state(terms: Terms, seats: int) -> Any:
    """An inheritance holds the source's `settings`, its game's `events`, and who has `retired`.

    Where play began in a file, it also holds the origin of that match as `imported`.
    """
    rules, clock = terms.rules, terms.clock
    state = first_state(terms, seats)
    if terms.inheritance is not None:
        state = rules.resumed(reduce(rules.evolve, inherited_events(terms), state), terms.settings)
    if terms.provisions:
        state = rules.provided(state, terms.provisions)
    return rules.timed(state, clock) if clock else state


def first_state(terms: Terms, seats: int) -> Any:
    """Before any event, inherited ones included. An imported game begins as a refereed one does."""
    rules, inheritance = terms.rules, terms.inheritance
    settings, source = terms.settings, terms.origin if terms.imported else None
    if inheritance is not None:
        settings = rules.settings_form.model_validate(inheritance["settings"])
        source = inheritance.get(IMPORTED)
    if source is None:
        return rules.start(settings, seats)
    if "start" in source:
        return rules.position(settings, seats, source["start"])
    return rules.first_position(settings, seats)


def inherited_events(terms: Terms) -> Iterator[Event]:
    kinds = {kind.name: kind for kind in terms.rules.events}
    for event in terms.inheritance["events"] if terms.inheritance else ():
        yield kinds[event["type"]].read(event["data"], event["schema"], event["seat"])

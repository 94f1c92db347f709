"""What a fork takes over from the match that it plays on from."""

from typing import Any

from domain.match.state import Terms


def starting_state(terms: Terms, seats: int) -> Any:
    """An inheritance holds the source's `settings`, its game's `events`, and who has `retired`."""
    rules, settings, clock, inheritance = (
        terms.rules,
        terms.settings,
        terms.clock,
        terms.inheritance,
    )
    if inheritance is None:
        state = rules.start(settings, seats)
    else:
        state = rules.start(rules.settings_form.model_validate(inheritance["settings"]), seats)
        kinds = {kind.name: kind for kind in rules.events}
        for event in inheritance["events"]:
            read = kinds[event["type"]].read(event["data"], event["schema"], event["seat"])
            state = rules.evolve(state, read)
        state = rules.resumed(state, settings)
    if terms.provisions:
        state = rules.provided(state, terms.provisions)
    return rules.timed(state, clock) if clock else state

"""Dealing the territories, and placing the starting armies."""

from dataclasses import replace

from domain.games.world_conquest.campaign import Campaign
from domain.games.world_conquest.events import TerritoriesDealt
from domain.games.world_conquest.world import TERRITORIES, Owner, held_by
from domain.rules import Table

STARTING_ARMIES = {2: 40, 3: 35, 4: 30, 5: 25, 6: 20}
"""By the number of seats. The neutral side gets as many as the two players do."""


def dealt(state: Campaign, table: Table) -> TerritoriesDealt:
    first = table.chance("first").below(state.seats)
    sides: list[Owner] = [*state.round_from(first), *([None] if state.seats == 2 else [])]
    order = table.chance("territories").shuffled(TERRITORIES)
    owners = tuple(sides[order.index(territory) % len(sides)] for territory in TERRITORIES)
    armies, chance = [1] * len(TERRITORIES), table.chance("armies")
    for side in sides:
        if side is None or not state.by_hand:
            own = held_by(owners, side)
            for _ in range(STARTING_ARMIES[state.seats] - len(own)):
                armies[chance.choice(own)] += 1
    return TerritoriesDealt(first=first, owners=owners, armies=tuple(armies))


def after_dealing(state: Campaign, event: TerritoriesDealt) -> Campaign:
    seats, each = range(state.seats), STARTING_ARMIES[state.seats]
    state = replace(state, first=event.first, owners=event.owners, armies=event.armies)
    scores = tuple(event.owners.count(seat) for seat in seats)
    reserves = tuple(each - state.armies_of(seat) for seat in seats)
    return to_next_placer(replace(state, scores=scores, reserves=reserves), event.first)


def to_next_placer(state: Campaign, start: int) -> Campaign:
    """A seat that was dealt a territory more runs out sooner, and is passed over."""
    for seat in state.round_from(start):
        if state.reserves[seat]:
            return replace(state, turn=seat, due=None)
    return replace(state, turn=state.first, due="begin")

"""What a seat sees of World Conquest, which is everything but the cards of others."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from domain.games.world_conquest.campaign import Battle, Campaign, Phase
from domain.games.world_conquest.cards import PACK, set_value
from domain.games.world_conquest.world import (
    CONTINENTS,
    NAMES,
    Continent,
    held_by,
    income,
    linked,
    neighbours,
)
from domain.tables.hands import HandsView, hands_view, seat_lines


class TerritoryView(TypedDict):
    owner: int | None
    """Null for the neutral side."""
    armies: int


class ContinentView(TypedDict):
    bonus: int
    owner: int | None
    """The seat that holds all of it."""


class BattleView(TypedDict):
    seat: int
    defender: int | None
    source: str
    target: str
    throws: int
    attack: list[int]
    """The attacker's dice in the last throw, the highest first."""
    defence: list[int]
    losses: list[int]
    """The attacker's and the defender's, over all the throws."""


class OccupationView(TypedDict):
    source: str
    target: str
    least: int
    """These have moved in already, and `occupy` counts them."""
    most: int


class WorldConquestView(HandsView):
    """World Conquest as it stands. A seat's score is its number of territories."""

    territories: dict[str, TerritoryView]
    continents: dict[str, ContinentView]
    round: int
    """From 1."""
    first: int
    """The seat that begins each round."""
    mover: int
    phase: Phase
    reserves: list[int]
    """By seat: the armies that it has yet to place."""
    incomes: list[int]
    """By seat: what its territories and continents would bring it now."""
    conquered: list[int]
    """The seats that have lost their last territory."""
    card_earned: bool
    """The mover has taken a territory in this turn."""
    next_set: int
    """The armies that the next set of cards is worth."""
    traded: list[str]
    """The cards traded since the last shuffle."""
    battle: BattleView | None
    """The latest."""
    occupation: OccupationView | None
    """In the phase `occupy`."""
    regions: list[list[str]]
    """In the phase `fortify`: the mover's territories, in groups within which armies can move."""


def view_of(state: Campaign, seats: Sequence[int]) -> WorldConquestView:
    battle = state.battle
    return {
        **hands_view(state, seats, PACK.index),
        "territories": {
            name: {"owner": owner, "armies": armies}
            for name, owner, armies in zip(NAMES, state.owners, state.armies, strict=True)
        },
        "continents": {each.name: _continent(state, each) for each in CONTINENTS},
        "round": min(state.round, state.length),
        "first": state.first,
        "mover": state.turn,
        "phase": state.phase,
        "reserves": list(state.reserves),
        "incomes": [income(state.owners, n) if held else 0 for n, held in enumerate(state.scores)],
        "conquered": list(state.conquered),
        "card_earned": state.has_taken,
        "next_set": set_value(state.sets),
        "traded": list(state.traded),
        "battle": _battle(battle) if battle else None,
        "occupation": _occupation(state, battle) if battle and state.phase == "occupy" else None,
        "regions": _regions(state) if state.phase == "fortify" else [],
    }


def _continent(state: Campaign, continent: Continent) -> ContinentView:
    owner = state.owners[continent.territories[0]]
    is_held = owner is not None and continent.is_held(state.owners, owner)
    return {"bonus": continent.bonus, "owner": owner if is_held else None}


def _battle(battle: Battle) -> BattleView:
    return {
        "seat": battle.seat,
        "defender": battle.defender,
        "source": NAMES[battle.source],
        "target": NAMES[battle.target],
        "throws": battle.throws,
        "attack": list(battle.last.attack),
        "defence": list(battle.last.defence),
        "losses": list(battle.losses),
    }


def _occupation(state: Campaign, battle: Battle) -> OccupationView:
    source, target, counts = NAMES[battle.source], NAMES[battle.target], state.occupying
    return {"source": source, "target": target, "least": counts[0], "most": counts[-1]}


def _regions(state: Campaign) -> list[list[str]]:
    regions: list[list[int]] = []
    for territory in held_by(state.owners, state.turn):
        if not any(territory in region for region in regions):
            regions.append(sorted(linked(state.owners, territory)))
    return [[NAMES[territory] for territory in region] for region in regions]


def drawn(view: Mapping[str, Any]) -> str:
    """For a terminal: a line for each territory, which ends in the numbers of its neighbours."""
    lines = []
    for continent in CONTINENTS:
        lines.append(f"{continent.name} (+{continent.bonus})")
        for number in continent.territories:
            held = view["territories"][NAMES[number]]
            owner = "neutral" if held["owner"] is None else f"seat {held['owner']}"
            near = " ".join(map(str, neighbours(number)))
            lines.append(
                f"{number:>4} {NAMES[number]:<18} {owner:<7} {held['armies']:>4}  > {near}"
            )
    lines += seat_lines(view)
    if battle := view["battle"]:
        lines.append(
            "Last battle: {source} {attack} against {target} {defence}, "
            "losing {losses[0]} and {losses[1]}.".format_map(battle)
        )
    lines.append(
        f"Round {view['round']}, seat {view['mover']}: {view['phase']}, with "
        f"{view['reserves'][view['mover']]} to place. The next set is worth {view['next_set']}."
    )
    return "\n".join(lines)

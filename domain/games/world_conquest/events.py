"""What happens in World Conquest, beside its moves and the drawing of cards."""

from dataclasses import dataclass

from domain.events import Event


@dataclass(frozen=True, slots=True, kw_only=True)
class TerritoriesDealt(Event):
    name = "territories_dealt"

    first: int
    """The seat that begins each round."""
    owners: tuple[int | None, ...]
    """By the territory's number. Null is the neutral side."""
    armies: tuple[int, ...]
    """One on each, and those that were placed at random."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnBegan(Event):
    name = "turn_began"

    seat: int
    round: int
    armies: int
    """For its territories and continents."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SetCashed(Event):
    name = "set_cashed"

    seat: int
    armies: int
    garrisoned: str | None
    """The territory that gets two more."""


@dataclass(frozen=True, slots=True, kw_only=True)
class BattleFought(Event):
    name = "battle_fought"

    seat: int
    source: str
    target: str
    throws: tuple[str, ...]
    losses: tuple[int, int]
    """The attacker's and the defender's."""


@dataclass(frozen=True, slots=True, kw_only=True)
class TerritoryTaken(Event):
    name = "territory_taken"

    seat: int
    territory: str
    armies: int
    """One for each die of the last throw. They move in at once, so that no land is ever empty."""


@dataclass(frozen=True, slots=True, kw_only=True)
class SeatConquered(Event):
    """Its cards pass to the conqueror, and are sealed to the two of them."""

    name = "seat_conquered"

    seat: int
    by: int
    count: int

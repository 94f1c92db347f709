"""A game of Dice War as it stands, and what comes of a throw."""

from dataclasses import dataclass, replace
from typing import Literal

from domain.events import Event
from domain.games.dice_war.settings import DiceWarSettings
from domain.rules import Table
from domain.tables.sitting import Sitting, at_seat
from domain.throws.faces import Faces, thrown

MOST_WARS = 100


@dataclass(frozen=True, slots=True, kw_only=True)
class DiceThrown(Event):
    """Drawn in seat order under the label `throw/ROUND/WAR`."""

    name = "dice_thrown"

    round: int
    war: int
    """0 for the throw that opens a round."""
    faces: tuple[Faces, ...]
    """By seat. A seat that sits this throw out has none."""

    @property
    def highest(self) -> tuple[int, ...]:
        totals = list(map(sum, self.faces))
        return tuple(seat for seat, total in enumerate(totals) if total == max(totals))


@dataclass(frozen=True, slots=True, kw_only=True)
class WarDeclared(Event):
    name = "war_declared"

    seats: tuple[int, ...]
    stake: int


@dataclass(frozen=True, slots=True, kw_only=True)
class StakeWon(Event):
    name = "stake_won"

    seat: int
    stake: int


@dataclass(frozen=True, slots=True, kw_only=True)
class RoundVoided(Event):
    name = "round_voided"

    round: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Battle(Sitting):
    settings: DiceWarSettings
    round: int = 1
    stake: int = 1
    tied: tuple[int, ...] = ()
    """The seats that are at war."""
    step: Literal["wait", "throw", "settle"] = "wait"
    last: DiceThrown | None = None

    @property
    def throwers(self) -> list[int]:
        """In the order of play, from the seat whose round it is. Those that gave up are out."""
        playing = [seat for seat in self.round_from(self.round - 1) if seat not in self.retired]
        return [seat for seat in playing if seat in self.tied] or playing


def next_event(battle: Battle, table: Table) -> Event | None:
    if battle.step == "throw":
        return _throw(battle, table)
    if battle.step == "wait" or battle.last is None:
        return None
    if len(highest := battle.last.highest) == 1:
        return StakeWon(seat=highest[0], stake=battle.stake)
    if battle.last.war == MOST_WARS:
        return RoundVoided(round=battle.round)
    return WarDeclared(seats=highest, stake=battle.stake + 1)


def after(battle: Battle, event: Event) -> Battle:
    match event:
        case DiceThrown():
            return replace(battle, last=event, step="settle")
        case WarDeclared(seats=seats, stake=stake):
            return replace(battle, tied=seats, stake=stake, step="wait")
        case StakeWon(seat=seat, stake=stake):
            scores = at_seat(battle.scores, seat, battle.scores[seat] + stake)
            battle = replace(battle, scores=scores)
    return replace(battle, round=battle.round + 1, stake=1, tied=(), step="wait")


def _throw(battle: Battle, table: Table) -> DiceThrown:
    war, settings, throwers = battle.stake - 1, battle.settings, battle.throwers
    chance = table.chance(f"throw/{battle.round}/{war}")
    faces = tuple(
        thrown(chance, settings.dice, settings.sides) if seat in throwers else ()
        for seat in range(battle.seats)
    )
    return DiceThrown(round=battle.round, war=war, faces=faces)

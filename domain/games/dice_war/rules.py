"""Dice War: its one move, and what everyone sees."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from typing_extensions import TypedDict

from domain.events import Event
from domain.games.dice_war import rounds
from domain.games.dice_war.rounds import Battle, DiceThrown, RoundVoided, StakeWon, WarDeclared
from domain.games.dice_war.settings import DiceWarSettings
from domain.refusals import unreadable_move
from domain.rules import MOVE, Duty, RulesText, Table
from domain.tables.events import TABLE_EVENTS
from domain.tables.rules import TableRules
from domain.tables.sitting import TableView, table_view
from domain.throws.odds import chance_of_a_tie, written

ROLL = "roll"


class ThrowView(TypedDict):
    round: int
    stake: int
    faces: list[list[int]]
    """By seat. Empty for a seat that sat it out."""
    highest: list[int]
    """The seat that won the stake, or those that tied."""


class DiceWarView(TableView):
    """Dice War as it stands."""

    round: int
    """From 1: the one that the next throw belongs to."""
    stake: int
    """What the next throw is for. Above 1, it is a war."""
    throwers: list[int]
    """The seats that the next throw is for. The first of them makes the move."""
    chance_of_war: str
    """That the next throw ties for the highest total, as a fraction such as `17/72`."""
    last: ThrowView | None


class DiceWar(TableRules[DiceWarSettings, Battle]):
    slug, name, family = "dice-war", "Dice War", "Dice"
    seat_counts = (2, 3, 4, 5, 6, 7, 8)
    has_secrets = False
    has_seeded_dice = True
    settings_form = DiceWarSettings
    state_view = DiceWarView
    events = (*TABLE_EVENTS, DiceThrown, WarDeclared, StakeWon, RoundVoided)

    def text(self) -> RulesText:
        return {
            "object": "Be first to the target score, or have the most after the last round.",
            "board": "Every player has the same dice: one to ten, with any number of sides.",
            "play": (
                "All throw at once, and the highest total scores a point. If the highest is "
                "shared there is a war: those players alone throw again, for a point more each "
                "time, until one of them is ahead."
            ),
            "house_rules": (
                "One player throws for everybody, and that job moves left each round. In a war "
                "it falls to the nearest player who is in it. A round that is still tied after "
                "100 wars counts as played, and scores nothing."
            ),
        }

    def start(self, settings: DiceWarSettings, seats: int) -> Battle:
        return Battle(scores=(0,) * seats, settings=settings)

    def duties(self, state: Battle) -> Mapping[int, Duty]:
        return {} if self.ending(state) else {state.throwers[0]: MOVE}

    def moves(self, state: Battle, seat: int) -> Sequence[str]:
        return (ROLL,)

    def read(self, text: str) -> str:
        if text.strip().lower() != ROLL:
            raise unreadable_move(text, f"The only move is `{ROLL}`.")
        return ROLL

    def after_move(self, state: Battle, seat: int, move: str) -> Battle:
        return replace(state, step="throw")

    def next_events(self, state: Battle, table: Table) -> Sequence[Event]:
        event = rounds.next_event(state, table)
        return [event] if event else []

    def after(self, state: Battle, event: Event) -> Battle:
        return rounds.after(state, event)

    def ending(self, state: Battle) -> str | None:
        if state.settings.length_in == "rounds":
            return "rounds" if state.round > state.settings.length else None
        return "points" if max(state.scores) >= state.settings.length else None

    def view(self, state: Battle, seats: Sequence[int]) -> DiceWarView:
        tie = chance_of_a_tie(len(state.throwers), state.settings.dice, state.settings.sides)
        return {
            **table_view(state),
            "round": state.round,
            "stake": state.stake,
            "throwers": state.throwers,
            "chance_of_war": written(tie),
            "last": _throw_view(state.last) if state.last else None,
        }

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        faces = view["last"]["faces"] if view["last"] else [[]] * len(view["scores"])
        lines = [
            f"Seat {n}  score {score:>3}  {' + '.join(map(str, own))}".rstrip()
            + (f" = {sum(own)}" if own[1:] else "")
            for n, (score, own) in enumerate(zip(view["scores"], faces, strict=True))
        ]
        war = f"War, for {view['stake']} points." if view["stake"] > 1 else ""
        return "\n".join([*lines, war]).rstrip()


def _throw_view(throw: DiceThrown) -> ThrowView:
    return {
        "round": throw.round,
        "stake": throw.war + 1,
        "faces": list(map(list, throw.faces)),
        "highest": list(throw.highest),
    }

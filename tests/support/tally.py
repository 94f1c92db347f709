"""The least that is a game, so that a test of the match can choose its customs.

The seats take turns to say "on". Whoever says "stop" wins.
"""

from dataclasses import dataclass

from typing_extensions import TypedDict

from domain.catalogue import Catalogue
from domain.customs import Customs
from domain.events import Event, MovePlayed
from domain.forms import Form
from domain.refusals import illegal_move
from domain.rules import MOVE, Legal, Outcome, Rules
from tests.support.playing import Playing


@dataclass(frozen=True, slots=True, kw_only=True)
class TurnSkipped(Event):
    name = "turn_skipped"


@dataclass(frozen=True)
class Tally:
    turns: int = 0
    winner: int | None = None


class TallyView(TypedDict):
    turns: int


class TallyRules(Rules):
    slug, name, family = "tally", "Tally", "Tests"
    settings_form = Form
    state_view = TallyView
    events = (MovePlayed, TurnSkipped)

    def __init__(self, **customs):
        self.customs = Customs(**customs)

    def text(self):
        return dict.fromkeys(("object", "board", "play", "house_rules"), "Say stop.")

    def start(self, settings, seats):
        return Tally()

    def duties(self, state):
        return {state.turns % 2: MOVE} if state.winner is None else {}

    def legal(self, state, seat):
        return Legal(["on", "stop"] if seat in self.duties(state) else ())

    def decide(self, state, seat, command, table):
        if command.move not in self.legal(state, seat).moves:
            raise illegal_move("no_such_word", "Say on or stop.")
        return [MovePlayed(seat=seat, move=command.move)]

    def lose_turn(self, state, seat, table):
        return [TurnSkipped(seat=seat)]

    def evolve(self, state, event):
        stops = isinstance(event, MovePlayed) and event.move == "stop"
        return Tally(state.turns + 1, event.seat if stops else None)

    def outcome(self, state):
        return None if state.winner is None else Outcome((state.winner,), "stopped")

    def view(self, state, seats):
        return {"turns": state.turns}

    def draw(self, view, seat):
        return f"Turns: {view['turns']}"


def tally(rules=None, **terms):
    return Playing("tally", catalogue=Catalogue([rules or TallyRules()]), **terms)

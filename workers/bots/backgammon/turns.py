"""From a view to a command. No bot beavers, and none resigns: every game is played to its end."""

from domain.games.backgammon.events import RESULTS
from domain.games.backgammon.view import BackgammonView
from scoresheet.record.canonical import Json
from workers.bots.backgammon import cube
from workers.bots.backgammon.levels import LEVELS, BuiltIn
from workers.bots.backgammon.player import Player
from workers.bots.backgammon.situation import Situation
from workers.bots.thinker import Think


def built_in(name: str) -> Think:
    level = LEVELS[name]
    return lambda view, chance: command_of(BuiltIn(level, chance), view)


def command_of(player: Player, view: Json) -> Json:
    state: BackgammonView = view["state"]
    situation = Situation.of(state, view["turn"][0])
    if offer := state["resignation"]:
        offered = RESULTS.index(offer["value"]) + 1
        enough = cube.is_enough(situation, player.chances(situation), offered)
        return {"type": "accept_resignation" if enough else "decline_resignation"}
    if state["double"]:
        return {"type": "take" if _takes(player, situation) else "pass"}
    if situation.dice:
        return {"type": "move", "move": player.play(situation, situation.dice)}
    may_double = any(decision["type"] == "double" for decision in view["legal"]["decisions"])
    # Where the cube as it stands would win the match, a larger one could only lose more.
    if may_double and not situation.score.wins_match(situation.cube) and player.doubles(situation):
        return {"type": "double"}
    return {"type": "roll"}


def _takes(player: Player, situation: Situation) -> bool:
    if situation.score.turned().wins_match(situation.cube):
        return True  # A pass would lose the match.
    if situation.on_turn:
        # A beaver. Engines have no question for it, since the one who answers is also on roll.
        return cube.is_a_take(situation, player.chances(situation))
    return player.takes(situation)

"""Judges one act at a time with `bgsage`, in a thinking process, which has a low priority.

Every equity is for the seat that acts, with the cube as it stands worth 1.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache
from statistics import fmean

from domain.aids.analysis import POINT, Kind
from domain.games.backgammon.notation import listed
from scoresheet.record.canonical import Json
from workers.analysis.appraiser import Appraiser
from workers.bots.backgammon.situation import Situation
from workers.bots.thinker import Think

SECOND_LOOK = 0.02
"""A choice that seems to lose this much is judged again, more deeply."""
CLOSE = 0.16
"""Holding the cube counts as a decision if a double would lose less than this."""
CHOICES_KEPT = 4

Equities = Mapping[str, float]


def thinker(levels: str) -> Think:
    """`levels` names the first look and the second, as in `2ply/3ply`."""
    judge = Judge(*levels.split("/"))
    return lambda question, _: judge.answer(question)


@cache
def _engine(level: str) -> Appraiser:
    """Loaded for the first question, since a process has little time to start in."""
    return Appraiser(level)


class Judge:
    def __init__(self, quick: str, deep: str) -> None:
        self._quick, self._deep = quick, deep

    def answer(self, question: Json) -> Json:
        """A `decision`, a `roll`, or both: to roll is also not to double."""
        state, act = question["state"], question["act"]
        situation = Situation.of(state, question["seat"])
        if act == "play":
            return {"decision": self._play(question, situation)}
        if act == "answer":
            return {"decision": self._answer(question, situation)}
        if act == "double":
            return {"decision": self._double(question, situation, "double")}
        luck = self._luck(situation, question["dice"], opening=question["opening"])
        found = {"roll": _place(question) | {"dice": question["dice"], "luck": round(luck * POINT)}}
        # Where the cube as it stands would win the match, there is nothing to decide.
        if question["may_double"] and not situation.score.wins_match(situation.cube):
            found["decision"] = self._double(question, situation, "no double")
        return found

    def _play(self, question: Json, situation: Situation) -> Json:
        played, dice = question["played"], situation.dice
        assert dice is not None
        equities = self._looked_at(played, lambda sage: sage.equities(situation, dice, played))
        is_a_choice = len(listed(situation.board, dice)) > 1
        return _judged(question, "play", played, equities, counted=is_a_choice) | {"dice": dice}

    def _double(self, question: Json, situation: Situation, played: str) -> Json:
        def choices(sage: Appraiser) -> Equities:
            held, taken, passed = sage.cube_equities(situation)
            beavered = 2 * taken if question["state"]["beavers"] else taken
            return {"no double": held, "double": min(taken, passed, beavered)}

        equities = self._looked_at(played, choices)
        is_close = equities["no double"] - equities["double"] < CLOSE
        return _judged(question, "double", played, equities, counted=played == "double" or is_close)

    def _answer(self, question: Json, situation: Situation) -> Json:
        # After a beaver or a raccoon, as after a take, the cube is with the seat not on roll.
        roller = situation if situation.on_turn else situation.turned()
        if roller.owner == "opponent":
            roller = replace(roller, owner="player")

        def choices(sage: Appraiser) -> Equities:
            taken = sage.cube_equities(roller)[1] * (1 if situation.on_turn else -1)
            beaver = {"beaver": 2 * taken} if question["may_beaver"] else {}
            return {"take": taken, "pass": -1.0, **beaver}

        played = question["played"]
        return _judged(question, "answer", played, self._looked_at(played, choices), counted=True)

    def _luck(self, situation: Situation, dice: list[int], *, opening: bool) -> float:
        """How much better the roll is, played perfectly, than the mean of all rolls."""
        rolls = _engine(self._quick).roll_equities(situation)
        if opening:
            # No double can open a game, and the opponent was as likely to have the roll.
            theirs = _engine(self._quick).roll_equities(situation.turned())
            mean = fmean((rolls[a, b] - theirs[a, b]) / 2 for a, b in rolls if a != b)
        else:
            mean = fmean(rolls.values())
        return rolls[dice[0], dice[1]] - mean

    def _looked_at(self, played: str, choices: Callable[[Appraiser], Equities]) -> Equities:
        equities = choices(_engine(self._quick))
        if max(equities.values()) - equities[played] < SECOND_LOOK:
            return equities
        return choices(_engine(self._deep))


def _place(question: Json) -> Json:
    return {name: question[name] for name in ("version", "game", "seat")}


def _judged(question: Json, kind: Kind, played: str, equities: Equities, *, counted: bool) -> Json:
    rounded = {choice: round(equity * POINT) for choice, equity in equities.items()}
    # Of choices that are as good, the one that was made is the best.
    ranked = sorted(rounded, key=lambda choice: (-rounded[choice], choice != played))
    kept = dict.fromkeys([*ranked[:CHOICES_KEPT], played])
    choices = [(choice, rounded[choice]) for choice in kept]
    found = {"kind": kind, "dice": None, "played": played, "choices": choices, "counted": counted}
    return _place(question) | found

"""A match's story as rows: its moves, rolls and cube actions, each with the time that it took."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from domain.boards.events import ChoiceMade, TurnPassed
from domain.dice import DiceRolled
from domain.events import MovePlayed
from domain.games.backgammon import events as backgammon
from domain.match.events import ClocksCredited, TermsChanged
from domain.results import Finale
from scoresheet.record.canonical import Json

_MOVES: Mapping[str, str] = {
    MovePlayed.name: "move",
    ChoiceMade.name: "choice",
    TurnPassed.name: "lost_turn",
}
_CUBE_ACTIONS: Mapping[str, str] = {
    backgammon.DoubleOffered.name: "double",
    backgammon.BeaverOffered.name: "beaver",
    backgammon.DoubleTaken.name: "take",
    backgammon.DoublePassed.name: "pass",
    backgammon.CubeTurned.name: "automatic",
}


class Acts(NamedTuple):
    """Rows, in the order of their tables' columns."""

    moves: list[Sequence[object]]
    rolls: list[Sequence[object]]
    cube_actions: list[Sequence[object]]


class _Stopwatch:
    """How long each seat has been waited for, by the `next` that closes every command."""

    def __init__(self) -> None:
        self._since: dict[int, int] = {}

    def lap(self, seat: int | None, at: int) -> int:
        if seat is None or seat not in self._since:
            return 0
        thought_ms, self._since[seat] = at - self._since[seat], at
        return max(0, thought_ms)

    def credit(self, credit_ms: int) -> None:
        self._since = {seat: since + credit_ms for seat, since in self._since.items()}

    def wait_for(self, turn: Sequence[int], at: int) -> None:
        # A seat that was already waited for goes on thinking through an offer or another's move.
        since = self._since
        if len(turn) == 1:
            self._since = {turn[0]: since.get(turn[0], at)}
        else:
            self._since = {seat: since.get(seat, at) for seat in turn}

    def reset(self) -> None:
        self._since = {}


def add_acts(acts: Acts, finale: Finale) -> None:
    """Only the public part of each event is read, so a secret move shows as its record does."""
    watch, game, number, cube = _Stopwatch(), 1, 0, 1
    for logged in finale.story:
        kind, event = logged.type, logged.event
        data, seat, at = event["data"], event["seat"], event["at"]
        where = (finale.position, logged.version, seat, game, at)
        if kind in _MOVES:
            number += 1
            forced = data.get("forced", kind == TurnPassed.name)
            thought_ms = watch.lap(seat, at)
            # SQLite's driver takes far longer over a bool than over an int.
            timing = (1, 0) if forced else (0, thought_ms)
            move = (number, _MOVES[kind], data.get("move"))
            acts.moves.append(where + move + timing)
        elif kind == DiceRolled.name:
            acts.rolls.append((*where, data["roll"], data["opening"], data["ties"], *data["dice"]))
            watch.reset()
        elif kind in _CUBE_ACTIONS:
            # A pass names no value: it turns down the one last offered.
            cube = data.get("value", cube)
            acts.cube_actions.append((*where, _cube_action(kind, data), cube, watch.lap(seat, at)))
        elif kind == backgammon.GameEnded.name:
            game += 1
        elif kind == ClocksCredited.name:
            watch.credit(data["credit_ms"])
        elif kind == TermsChanged.name:
            watch.reset()
        if coming := event.get("next"):
            watch.wait_for(coming["turn"], at)


def _cube_action(kind: str, data: Json) -> str:
    return "raccoon" if data.get("raccoon") else _CUBE_ACTIONS[kind]

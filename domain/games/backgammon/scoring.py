"""What a game is worth, and how a match or a money session ends."""

from domain.games.backgammon.board import BAR, HOME, OFF, Side, rearmost
from domain.games.backgammon.events import RESULTS, Ending, GameEnded, Result
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.state import Backgammon
from domain.rules import Forfeit, Outcome


def result_against(loser: Side) -> Result:
    if loser[OFF]:
        return "single"
    return "backgammon" if rearmost(loser) >= BAR - HOME else "gammon"


def game_ended(
    state: Backgammon, winner: int, reason: Ending, result: Result = "single"
) -> GameEnded:
    cube, length = state.game.cube, state.stakes.length
    # A cube that only automatic doubles have turned is still centred.
    if state.stakes.jacoby and cube.owner is None:
        result = "single"
    points = cube.value * (RESULTS.index(result) + 1)
    total = state.score[winner] + points
    if length != MONEY:
        if reason == "forfeit":
            points, total = length - state.score[winner], length
        total = min(total, length)
    return GameEnded(
        game=len(state.games) + 1,
        winner=winner,
        reason=reason,
        result=result,
        cube=cube.value,
        points=points,
        score=(state.score[0], total) if winner else (total, state.score[1]),
        crawford=total == length - 1 and max(state.score) < total,
    )


def outcome(state: Backgammon) -> Outcome | None:
    won = state.stakes.length != MONEY and max(state.score) == state.stakes.length
    return by_score(state, "points") if won else None


def by_score(state: Backgammon, reason: str) -> Outcome:
    """Whoever is ahead wins."""
    score = state.score
    return Outcome(tuple(seat for seat in (0, 1) if score[seat] > score[1 - seat]), reason, score)


def forfeit(state: Backgammon, seat: int, reason: str) -> Forfeit:
    # To let the clock run out is not to leave: the opponent was kept waiting for all of it.
    if reason != "time" and may_leave_free(state, seat):
        return Forfeit(by_score(state, reason))
    ended = game_ended(state, 1 - seat, "forfeit")
    return Forfeit(Outcome((1 - seat,), reason, ended.score), [ended])


def may_leave_free(state: Backgammon, seat: int) -> bool:
    """The next game of a money session starts by itself, so it binds nobody until they act."""
    return (
        state.stakes.length == MONEY
        and bool(state.games)
        and not state.over
        and seat not in state.game.acted
        and not (state.links and state.links.foreseen_by(seat))
    )

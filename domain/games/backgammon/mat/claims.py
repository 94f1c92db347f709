"""What the words of a `.mat` file mean on the board. Scores and cube values are only claims."""

import re
from collections.abc import Sequence
from itertools import chain

from domain.files.format import Step
from domain.files.transcript import Written
from domain.games.backgammon.events import RESULTS, DoubleTaken
from domain.games.backgammon.evolve import evolve
from domain.games.backgammon.notation import listed
from domain.games.backgammon.state import Backgammon
from domain.refusals import Refused, illegal_move, quoted

_NO_PLAY = re.compile(r"can(?:no|')?t\s+move|no\s+(?:move|play)|dances?|[-?]*", re.IGNORECASE)
_VALUE = re.compile(r"(?:=>|to)?\s*(\d{1,8})")


def steps_for(state: Backgammon, written: Written) -> Sequence[Step]:
    # GNU Backgammon does not write that a beaver was taken.
    cube = state.game.cube
    taken = [Step("take")] if cube.offers > 1 else []
    match written.kind:
        case "game":
            _check_score(state, written.text)
            return ()
        case "cube":
            return [Step(f"automatic {written.text}")]
        case "roll" | "last roll":
            return [*taken, _roll(state, written)]
        case "unplayed":
            return [_resignation(state, written)]
        case "wins" | "wins match":
            # Where the board or a pass has ended the game, the claim adds nothing.
            ended = state.over or not state.game.begun
            if taken:
                state = evolve(state, DoubleTaken(seat=0, value=cube.value * 2))
            return () if ended else [*taken, _resignation(state, written)]
        case "double" if cube.offers:
            written = written._replace(kind="beaver")
    _check_cube(state, written)
    return [Step(written.kind, written.side)]


def _check_score(state: Backgammon, claimed: str) -> None:
    if state.game.begun and not state.over:
        detail = "A new game begins here, but the last has no end. Add who `Wins` it."
        raise Refused("game_unfinished", detail)
    if claimed and not state.over and tuple(map(int, claimed.split())) != state.score:
        said, (left, right) = claimed.replace(" ", "-"), state.score
        detail = f"The score is given as {said}, but the games so far make it {left}-{right}."
        raise Refused("wrong_score", detail)


def _roll(state: Backgammon, written: Written) -> Step:
    roll, _, play = written.text.partition(": ")
    if not all(face in "123456" for face in roll.replace("-", "")):
        raise illegal_move("wrong_dice", f"{quoted(roll)} is no roll of two dice.")
    dice = int(roll[0]), int(roll[-1])
    game = state.game
    seat = (game.turn or 0) if written.side is None else written.side
    play = "" if _NO_PLAY.fullmatch(play) else play
    if written.kind == "roll" and not play and (legal := listed(game.seen_by(seat), dice)):
        detail = f"No play is given for {roll}, but it has one, such as `{next(iter(legal))}`."
        raise illegal_move("dice_left", detail)
    return Step(play, written.side, {"dice": list(dice)})


def _check_cube(state: Backgammon, written: Written) -> None:
    if not written.text:
        return
    if not (value := _VALUE.fullmatch(written.text)):
        raise Refused("unreadable_move", f"{quoted(written.text)} is not a play or a cube value.")
    due = state.game.cube.value * {"double": 2, "beaver": 4}.get(written.kind, 0)
    if due and int(value[1]) != due:
        raise Refused("wrong_cube", f"This turns the cube to {due}, and not to {value[1]}.")


def _resignation(state: Backgammon, written: Written) -> Step:
    winner, claimed = written.side, int(written.text or state.game.cube.value)
    if winner is None and written.kind == "wins match":
        able = [s for s in (0, 1) if 0 < state.stakes.length <= state.score[s] + claimed]
        winner = able[0] if len(able) == 1 else None
    if winner is None:
        detail = "The columns are not lined up, so there is no telling who wins this game."
        raise Refused("ambiguous_winner", f"{detail} Put `Resigns` and `Wins` on one row.")
    if winner == state.game.doubler:
        return Step("pass")
    # Some programs write what was offered, whatever the Jacoby rule makes of it.
    worths = {result: state.game.cube.value * times for times, result in enumerate(RESULTS, 1)}
    exact = (result for result, worth in worths.items() if worth == claimed)
    # Once the match is won it does not matter by how much, and programs write anything.
    needed = state.stakes.length - state.score[winner]
    enough = (result for result, worth in worths.items() if 0 < needed <= min(worth, claimed))
    if result := next(chain(exact, enough), None):
        return Step(f"resign {result}", 1 - winner)
    detail = f"With the cube on {state.game.cube.value}, this game cannot be worth {claimed}."
    raise Refused("wrong_score", detail)

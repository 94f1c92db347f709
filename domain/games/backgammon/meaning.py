"""Finds the legal play that a player's text means, or the rule that it breaks."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.games.backgammon.board import BAR, HOME, OFF, Board, Dice, Step, rearmost
from domain.games.backgammon.notation import Written, listed, read, spell
from domain.refusals import Refused, ambiguous_move, illegal_move

_TOO_FAR = "That play goes further than the dice allow."


class _Attempt(NamedTuple):
    """Where one way of fitting the dice to the written hops came to an end."""

    board: Board
    dice_used: int
    fault: Refused | None
    """None if every hop was made."""


def meant(board: Board, dice: Dice, text: str) -> str:
    """The canonical spelling of a written play."""
    legal = listed(board, dice)
    if text in legal:
        return text
    written = read(text)
    roll = f"{max(dice)}-{min(dice)}"
    if not legal:
        raise illegal_move("no_play", f"{roll} cannot be played here.")
    for hop in written.hops:
        if hop[1] >= hop[0]:
            detail = f"{spell([hop])} does not go forwards. You move from 24 down to 1."
            raise illegal_move("backwards", detail)
    to_play = dice * 2 if dice[0] == dice[1] else (max(dice), min(dice))
    attempts = list(_attempts(board, to_play, tuple(sorted(written.hops, reverse=True)), 0))
    reached = {attempt.board for attempt in attempts if attempt.fault is None}
    if choices := [move for move, play in legal.items() if play.board in reached]:
        return choices[0] if len(choices) == 1 else _conventional(board, dice, written, choices)
    if reached:
        raise _unfinished(board, dice, roll, reached)
    # The attempt that came furthest is the best guess at what the player had in mind.
    furthest = max(attempts, key=lambda attempt: attempt.dice_used)
    assert furthest.fault is not None
    raise furthest.fault


def _attempts(
    board: Board, dice: tuple[int, ...], hops: tuple[Step, ...], used: int
) -> Iterator[_Attempt]:
    """Make the hops, rearmost first, with the dice in every order that could fit."""
    if not hops:
        yield _Attempt(board, used, None)
        return
    (start, end), later = hops[0], hops[1:]
    if not board.mover[start]:
        where = "the bar" if start == BAR else f"your {start} point"
        yield _Attempt(board, used, illegal_move("no_checker", f"You have no checker on {where}."))
        return
    fitting = sorted({die for die in dice if _fits(hops[0], die, dice)}, reverse=True)
    if not fitting:
        left = "-".join(map(str, dice))
        detail = f"{spell(hops[:1])} cannot be played with {left}." if dice else _TOO_FAR
        yield _Attempt(board, used, illegal_move("wrong_dice", detail))
    for die in fitting:
        if fault := obstacle(board, start, die):
            yield _Attempt(board, used, fault)
            continue
        stop = max(start - die, OFF)
        rest = later if stop == end else tuple(sorted((*later, (stop, end)), reverse=True))
        yield from _attempts(board.after([(start, stop)]), without(dice, die), rest, used + 1)


def _fits(hop: Step, die: int, dice: tuple[int, ...]) -> bool:
    """Whether a hop can begin with this die and be finished with the others."""
    start, end = hop
    if start - die <= end:
        return start - die == end or end == OFF
    others = without(dice, die)
    return bool(others) and _fits((start - die, end), others[0], others)


def without(dice: tuple[int, ...], die: int) -> tuple[int, ...]:
    index = dice.index(die)
    return dice[:index] + dice[index + 1 :]


def obstacle(board: Board, start: int, die: int) -> Refused | None:
    end, last = start - die, rearmost(board.mover)
    if last == BAR and start != BAR:
        return illegal_move("enter_first", "Enter from the bar before you move anything else.")
    if end > OFF:
        if board.facing(end) > 1:
            return illegal_move("point_blocked", f"Your opponent holds your {end} point.")
    elif last > HOME:
        return illegal_move("not_all_home", "Bring all your checkers home before you bear off.")
    elif end < OFF and start < last:
        detail = f"A {die} cannot bear off from your {start} point while your {last} point is held."
        return illegal_move("higher_checker", detail)
    return None


def _conventional(board: Board, dice: Dice, written: Written, choices: Sequence[str]) -> str:
    """By convention a checker hits only where it is written to land, and not on the way."""
    blots = {end for _, end in written.hops if end != OFF and board.facing(end)}
    # A star where there is no blot may be meant for one on the way, so it is not passed over.
    if written.starred <= blots:
        for move in choices:
            if board.hits(listed(board, dice)[move].board) == blots:
                return move
    named = " or ".join(f"`{move}`" for move in choices)
    detail = f"It matters which way that goes, because of the hit. Write {named}."
    raise ambiguous_move(detail, choices)


def _unfinished(board: Board, dice: Dice, roll: str, reached: set[Board]) -> Refused:
    legal = listed(board, dice)
    # The example is a play that goes on from what was written, if there is one.
    going_on = (
        move
        for move, play in legal.items()
        if any(board.after(play.steps[:made]) in reached for made in range(len(play.steps)))
    )
    example = next(going_on, next(iter(legal)))
    steps = len(legal[example].steps)
    if steps == 1:
        detail = f"Only one die of {roll} can be played, so play the higher, as in `{example}`."
        return illegal_move("higher_die", detail)
    how_many = "both dice" if dice[0] != dice[1] else f"{steps} steps"
    return illegal_move("dice_left", f"You must play {how_many} of {roll}, as in `{example}`.")

"""Every legal way to play a roll. Bots call this thousands of times a turn, so it is kept lean.

Any legal play is still legal with its steps sorted from the rearmost checker forwards. Only that
order is searched, which finds each play of a double once and gives every play one spelling.
"""

from typing import NamedTuple

from domain.games.backgammon.board import BAR, HOME, OFF, Board, Dice, Side, Step


class Play(NamedTuple):
    steps: tuple[Step, ...]
    board: Board
    """The result, still from the mover's side."""


# A play in the making: the mover's side as one integer with a byte to a point, so that a step is
# one addition; a bit for each point hit; the steps so far; and where the last of them started.
_Partial = tuple[int, int, tuple[Step, ...], int]

_CHECKER_ON = [1 << 8 * point for point in range(BAR + 1)]


def plays(board: Board, dice: Dice) -> list[Play]:
    """One play for each position that the roll can lead to; none if it cannot be played."""
    high, low = max(dice), min(dice)
    facing = board.opponent[::-1]
    unmoved: list[_Partial] = [(int.from_bytes(board.mover, "little"), 0, (), BAR)]
    longest = by_high = _stepped(unmoved, high, facing)
    if high == low:
        for _ in range(3):
            if not (longer := _stepped(longest, high, facing)):
                break
            longest = longer
    else:
        by_low = _stepped(unmoved, low, facing)
        by_both = _stepped(by_high, low, facing) + _stepped(by_low, high, facing)
        # Both dice if they can be played, or else the higher if it can.
        longest = by_both or by_high or by_low
    found: dict[tuple[int, int], Play] = {}
    opponents = {0: board.opponent}
    for mover, hits, steps, _ in longest:
        if (mover, hits) not in found:
            if hits not in opponents:
                opponents[hits] = board.after(steps).opponent
            result = Board(mover.to_bytes(BAR + 1, "little"), opponents[hits])
            found[mover, hits] = Play(steps, result)
    return list(found.values())


def _stepped(partials: list[_Partial], die: int, facing: Side) -> list[_Partial]:
    """Every way to take these plays one step further."""
    further: list[_Partial] = []
    for mover, hits, steps, last_start in partials:
        counts = mover.to_bytes(BAR + 1, "little")
        rearmost = (mover.bit_length() - 1) >> 3
        stop = BAR - 1 if rearmost == BAR else OFF
        for start in range(min(rearmost, last_start), stop, -1):
            if not counts[start]:
                continue
            end, hit = start - die, 0
            if end > OFF:
                if facing[end] > 1:
                    continue
                hit = facing[end] << end
            elif rearmost <= HOME and (end == OFF or start == rearmost):
                end = OFF
            else:
                break
            moved = mover - _CHECKER_ON[start] + _CHECKER_ON[end]
            further.append((moved, hits | hit, (*steps, (start, end)), start))
    return further

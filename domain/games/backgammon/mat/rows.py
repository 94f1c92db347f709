"""The rows of one game in a `.mat` file: what is written, and in whose column.

Programs disagree on where the second column begins, so a row is read by its words. Position counts
only for something that stands alone on a row, when nothing else tells whose it is.
"""

import re
from collections.abc import Iterator, Sequence
from statistics import median_low
from typing import NamedTuple

from domain.files.transcript import FaultError
from domain.refusals import quoted

_NUMBER = re.compile(r"\s*+\d{1,5}[).]")
_ACTION = re.compile(
    r"(?<![\w/])(?:(?P<roll>\d-?\d)\s?:"
    r"|(?P<double>(?:re)?doubles?)\b|(?P<beaver>beavers?|raccoons?)\b"
    r"|(?P<take>takes?|accepts?)\b|(?P<pass>drops?|pass(?:es)?|rejects?)\b"
    r"|(?P<wins>wins?|resigned\s+game)\b|(?P<loses>loss?es|resigns?)\b)",
    re.IGNORECASE,
)
_SCORING = re.compile(r"\b(?:[1-6]{2}:\s+\w+/|wins\s+\d+\s+point)", re.IGNORECASE)
"""A line that holds this is no remark, whatever stands before it."""
CLOSING = ("wins", "loses")
_MOST_ACTIONS = 4
_USUAL_COLUMNS = 5, 33
_LEEWAY = 6
"""How far `Wins` may stand to the right of the plays above it. It is less than a tab."""
_PADDING = re.compile(r"\s{3}\S|\t\t")


class Action(NamedTuple):
    line: int
    kind: str
    word: str
    rest: str
    column: int
    padded: bool
    """Its row is spaced out, as columns need."""
    side: int | None
    """Known where a row holds both players' actions."""


def actions_in(text: str, line: int) -> list[Action]:
    """Those of one row. A line with no number and no action is no row."""
    padded = _PADDING.search(text) is not None
    # Where even the words of a play are parted by tabs, each tab was one space.
    text = text.expandtabs(8 if " " in text else 1)
    numbered = _NUMBER.match(text)
    begins = numbered.end() if numbered else 0
    found = list(_ACTION.finditer(text, begins))
    stray = text[begins : found[0].start() if found else None].strip()
    if stray and not numbered and not _SCORING.search(text):
        return []
    if stray or len(found) > _MOST_ACTIONS:
        detail = f"{quoted(stray or text)} is not a play. Write one as in `31: 8/5 6/5`."
        raise FaultError(line, detail, "unreadable_move")
    ends = [*(action.start() for action in found[1:]), len(text)]
    return [
        Action(
            line,
            action.lastgroup or "",
            action[action.lastgroup or 0],
            text[action.end() : end].strip(),
            action.start(),
            padded,
            place if len(found) == 2 else None,
        )
        for place, (action, end) in enumerate(zip(found, ends, strict=False))
    ]


class Columns:
    """Where a match's two columns are, unless its padding has been squeezed out."""

    def __init__(self, actions: Sequence[Action]) -> None:
        left, right = ([a.column for a in actions if a.side == side] for side in (0, 1))
        self._padded = not right or any(action.padded for action in actions)
        self._first = median_low(left) if left else _USUAL_COLUMNS[0]
        self._second = median_low(right) if right else _USUAL_COLUMNS[1]

    def side_of(self, action: Action) -> int | None:
        if action.side is not None or not self._padded:
            return action.side
        if action.column <= self._first + _LEEWAY:
            return 0
        return 1 if action.column > (self._first + self._second) / 2 else None


def first_side(actions: Sequence[Action], columns: Columns) -> int:
    """Who opens a game. A first row with one play, and more to come, lacks the left one."""
    first, *later = actions
    if first.side is None and any(a.side is not None and a.kind not in CLOSING for a in later):
        return 1
    return columns.side_of(first) or 0


def winner_of(actions: Sequence[Action], columns: Columns) -> int | None:
    """By the rows that close a game, the surest first."""
    return next(_winners(actions, columns), None)


def _winners(actions: Sequence[Action], columns: Columns) -> Iterator[int]:
    closing = [action for action in actions if action.kind in CLOSING]
    for action in sorted(closing, key=lambda action: action.side is None):
        if (side := columns.side_of(action)) is not None:
            yield side if action.kind == "wins" else 1 - side

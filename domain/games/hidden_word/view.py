"""What each reader sees of a hidden word, as JSON, as text and as a line to share."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.games.hidden_word.board import Board, Row
from domain.games.hidden_word.marking import HIT, KIN, MISS, NEAR
from domain.runs.puzzle import SOLVED, Sight
from domain.runs.views import RunView

_SQUARES = {HIT: "🟩", NEAR: "🟨", KIN: "🟦", MISS: "⬜"}
_INEXACT_HIT, _NO_MARK = "🟧", "⬛"


class WordRow(TypedDict):
    guess: str | None
    """Null for an onlooker, until the record opens."""
    marks: Sequence[str] | None
    """By place: `H` hit, `N` near, `K` kin or `-` miss. In kana, `s` after it is the wrong size and
    `v` the wrong voicing. With several words these are the first's, and null once it is found."""
    boards: NotRequired[Sequence[Sequence[str] | None]]
    """With several words: the marks for each."""
    free: NotRequired[bool]
    """The row that a kana game opens with."""


class WordBoard(TypedDict):
    rows: list[WordRow]
    """Empty while the board is withheld."""
    rows_allowed: int
    length: int
    found: list[bool]
    """For each word."""
    categories: NotRequired[Sequence[str]]
    """In `pop`: the clue to each word."""
    absent: NotRequired[Sequence[str]]
    """The letters of a head start."""
    words: NotRequired[Sequence[str]]
    """The secrets, at the end."""
    share: NotRequired[str]
    """The result in coloured squares, which gives no letter away."""
    attribution: NotRequired[str]
    """To be shown wherever the words are."""


class HiddenWordView(RunView, WordBoard):
    rival: NotRequired[WordBoard]


def view(board: Board, sight: Sight) -> WordBoard:
    settings, sealed = board.settings, board.setting.sealed
    seen: WordBoard = {
        "rows": [],
        "rows_allowed": board.rows_allowed,
        "length": settings.length,
        "found": board.found,
    }
    if attribution := board.setting.public.get("attribution"):
        seen["attribution"] = attribution
    if sight >= Sight.ONLOOKER:
        if board.free_row:
            free = Row(board.free_row, ((MISS,) * settings.length,) * len(board.words))
            seen["rows"].append(_row(free, sight))
            seen["rows"][0]["free"] = True
        seen["rows"] += (_row(row, sight) for row in board.rows)
        if board.ending() or sight is Sight.ANSWER:
            seen["share"] = share(board)
    if sight >= Sight.PLAYER:
        if "categories" in sealed:
            seen["categories"] = sealed["categories"]
        if "absent" in sealed:
            seen["absent"] = sealed["absent"]
    if sight is Sight.ANSWER:
        seen["words"] = board.words
    return seen


def share(board: Board) -> str:
    settings, number = board.settings, board.setting.public.get("number")
    took = len(board.rows) if board.ending() == SOLVED else "X"
    heading = (
        f"Scoresheet {settings.list}-{settings.length}",
        "" if settings.mode == "classic" else settings.mode,
        "" if number is None else f"#{number}",
        f"{took}/{board.guesses_allowed}" + "*" * settings.strict,
    )
    lines = (
        " ".join(
            "".join(_SQUARES.get(m, _INEXACT_HIT if m[0] == HIT else _SQUARES[NEAR]) for m in marks)
            if marks
            else _NO_MARK * settings.length
            for marks in row.marks
        )
        for row in board.rows
    )
    return "\n".join([" ".join(filter(None, heading)), *lines])


def draw(seen: Mapping[str, Any]) -> str:
    lines = [f"Clue: {category}" for category in seen.get("categories", ())]
    if "absent" in seen:
        lines.append(f"Not in the word: {' '.join(seen['absent'])}")
    for row in seen["rows"]:
        boards = (" ".join(marks or ["found"]) for marks in row.get("boards", [row["marks"]]))
        lines.append(f"{row['guess'] or '?' * seen['length']}  {'  |  '.join(boards)}")
    lines += ["." * seen["length"]] * (seen["rows_allowed"] - len(seen["rows"]))
    if "words" in seen:
        lines.append(f"Hidden: {', '.join(seen['words'])}")
    return "\n".join([*lines, *filter(None, [seen.get("attribution")])])


def _row(row: Row, sight: Sight) -> WordRow:
    shown: WordRow = {"guess": row.guess if sight >= Sight.PLAYER else None, "marks": row.marks[0]}
    if len(row.marks) > 1:
        shown["boards"] = row.marks
    return shown

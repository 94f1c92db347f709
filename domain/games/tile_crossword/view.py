"""What each reader sees of a crossword, as JSON and as text."""

from collections.abc import Mapping, Sequence
from typing import Any, NotRequired

from typing_extensions import TypedDict

from domain.games.tile_crossword.board import TRADE_GIVES, Board
from domain.games.tile_crossword.grid import Direction, Grid, Line, in_reading_order
from domain.games.tile_crossword.tiles import WILD, face_of, letter_of
from domain.runs.puzzle import Sight
from domain.runs.views import RunView


class CrosswordTile(TypedDict):
    x: int
    y: int
    letter: str
    wild: bool


class CrosswordLine(TypedDict):
    """A run of tiles that has to be a word. `x` and `y` are those of its first tile."""

    x: int
    y: int
    direction: Direction
    letters: str
    """One for each tile."""
    word: NotRequired[str]
    """As the dictionary spells it, which in kana may be voiced or small."""


class CrosswordBoard(TypedDict):
    """An onlooker gets the counts alone, and so does a player whose board is withheld."""

    size: int
    """All the tiles, wherever they are."""
    in_bag: int
    in_hand: int
    hand: NotRequired[list[str]]
    """A wild is `?`."""
    tiles: NotRequired[list[CrosswordTile]]
    """On the table, in reading order."""
    words: NotRequired[list[CrosswordLine]]
    not_words: NotRequired[list[CrosswordLine]]
    loose: NotRequired[list[CrosswordTile]]
    """The tiles that are not joined to the largest group."""
    sound: NotRequired[bool]
    can_draw: NotRequired[bool]
    can_trade: NotRequired[bool]
    hint: NotRequired[str]
    """The word that help last spelt, while the hand holds the same tiles."""
    solution: NotRequired[list[CrosswordTile]]
    """At the end: the crossword that the bag was made from."""
    attribution: NotRequired[str]
    """To be shown wherever the words are."""


class TileCrosswordView(RunView, CrosswordBoard):
    rival: NotRequired[CrosswordBoard]


def view(board: Board, sight: Sight) -> CrosswordBoard:
    seen: CrosswordBoard = {
        "size": len(board.solution),
        "in_bag": len(board.bag),
        "in_hand": len(board.hand),
    }
    if attribution := board.words.attribution:
        seen["attribution"] = attribution
    if sight >= Sight.PLAYER:
        found = board.survey()
        seen["hand"] = [*board.hand]
        seen["tiles"] = _tiles(board.grid)
        seen["words"] = [_line(line) for line in found.lines if line.word]
        seen["not_words"] = [_line(line) for line in found.not_words]
        seen["loose"] = _tiles({square: board.grid[square] for square in found.loose})
        seen["sound"] = found.is_sound
        seen["can_draw"] = bool(board.bag) and not board.hand and found.is_sound
        seen["can_trade"] = bool(board.hand) and len(board.bag) >= TRADE_GIVES
        if board.hint:
            seen["hint"] = board.hint
    if sight is Sight.ANSWER:
        seen["solution"] = _tiles(board.solution)
    return seen


def draw(seen: Mapping[str, Any]) -> str:
    lines = _drawn(seen.get("tiles", ()))
    if seen.get("not_words"):
        lines.append(f"Not words: {', '.join(line['letters'] for line in seen['not_words'])}")
    if seen.get("loose"):
        lines.append(f"Not joined: {' '.join('{x},{y}'.format(**tile) for tile in seen['loose'])}")
    if "hint" in seen:
        lines.append(f"Hint: {seen['hint']}")
    hand = " ".join(seen["hand"]) if seen.get("hand") else f"{seen['in_hand']} tiles"
    lines += [f"Hand: {hand}", f"Bag: {seen['in_bag']} of {seen['size']}"]
    # An auditor sees the solution throughout, and a player who has one of their own needs none.
    if "solution" in seen and seen["runs"][0]["reason"] and not _is_finished(seen):
        lines += ["One way to lay them all:", *_drawn(seen["solution"])]
    return "\n".join([*lines, *filter(None, [seen.get("attribution")])])


def _is_finished(seen: Mapping[str, Any]) -> bool:
    return bool(seen["sound"]) and not (seen["in_bag"] or seen["in_hand"])


def _tiles(grid: Grid) -> list[CrosswordTile]:
    return [
        {"x": x, "y": y, "letter": letter_of(grid[x, y]), "wild": face_of(grid[x, y]) == WILD}
        for x, y in in_reading_order(grid)
    ]


def _line(line: Line) -> CrosswordLine:
    x, y = line.squares[0]
    shown: CrosswordLine = {"x": x, "y": y, "direction": line.direction, "letters": line.letters}
    if line.word:
        shown["word"] = line.word
    return shown


def _drawn(tiles: Sequence[CrosswordTile]) -> list[str]:
    if not tiles:
        return []
    cells = {(tile["x"], tile["y"]): WILD * tile["wild"] + tile["letter"] for tile in tiles}
    xs, ys = (range(min(axis), max(axis) + 1) for axis in zip(*cells, strict=True))
    width = 1 + max(3, *(len(str(number)) for number in (*xs, *ys)))

    def row(texts: Sequence[object]) -> str:
        # A kana fills two columns of a terminal.
        return "".join(str(text).rjust(width - (not str(text).isascii())) for text in texts)

    return [row(["", *xs]), *(row([y, *(cells.get((x, y), ".") for x in xs)]) for y in ys)]

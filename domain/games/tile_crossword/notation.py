"""Reading a move: steps with semicolons between, as in `lift all; place c?at 0,0 down; draw`."""

import re
import unicodedata
from dataclasses import dataclass

from domain.games.tile_crossword.grid import DIRECTIONS, Square
from domain.games.tile_crossword.tiles import SETS, WILD, in_tiles
from domain.refusals import illegal_move, quoted, unreadable_move
from domain.words.spelling import clean

FARTHEST = 999
"""The table has no edge, but a square's numbers have at most three digits."""

_SQUARE = "(-?[0-9]{1,3}),(-?[0-9]{1,3})"
_BLOCK = f"{_SQUARE}(?::{_SQUARE})?"
_USAGE = {
    "place": "`place cat 0,0 across` (or down, down-right, down-left), with ? before a wild",
    "move": "`move 0,0 5,2`, or `move 0,0:3,1 5,2` for a block",
    "swap": "`swap 0,0 1,0`",
    "lift": "`lift 0,0`, `lift 0,0:3,1` or `lift all`",
    "name": "`name 0,0 e`",
    "draw": "`draw`",
    "trade": "`trade q`, or `trade ?` for a wild",
}
NOTATION = "\n  ".join(["A move is one or more of these, with ; between:", *_USAGE.values()])
# A tile is the same voiced or not, and NFKC would put a space before a mark that stands alone.
_NO_VOICING = str.maketrans("", "", "゛゜")


@dataclass(frozen=True, slots=True)
class Block:
    """A rectangle of squares, perhaps just one."""

    top_left: Square
    bottom_right: Square

    def __contains__(self, square: Square) -> bool:
        (left, top), (right, bottom) = self.top_left, self.bottom_right
        return left <= square[0] <= right and top <= square[1] <= bottom


@dataclass(frozen=True, slots=True)
class Place:
    tiles: tuple[tuple[Square, str], ...]


@dataclass(frozen=True, slots=True)
class Shift:
    block: Block
    to: Square
    """Where the block's top left square goes."""


@dataclass(frozen=True, slots=True)
class Swap:
    one: Square
    other: Square


@dataclass(frozen=True, slots=True)
class Lift:
    block: Block | None
    """None is the whole table."""


@dataclass(frozen=True, slots=True)
class Name:
    square: Square
    letter: str


@dataclass(frozen=True, slots=True)
class Draw:
    pass


@dataclass(frozen=True, slots=True)
class Trade:
    face: str


Step = Place | Shift | Swap | Lift | Name | Draw | Trade


def read_move(move: str, language: str) -> list[Step]:
    text = unicodedata.normalize("NFKC", move.translate(_NO_VOICING)).lower().replace("、", ",")
    spaced = (" ".join(step.split()) for step in re.split("[;\n]", text))
    steps = [_step(re.sub(" ?([,:]) ?", r"\1", step), language) for step in spaced if step]
    if not steps:
        raise unreadable_move(move, f"Begin with {_USAGE['place']}.")
    return steps


def written(square: Square) -> str:
    return f"{square[0]},{square[1]}"


def _step(text: str, language: str) -> Step:
    if found := re.fullmatch(f"place ([^ ]+) {_SQUARE}(?: ({'|'.join(DIRECTIONS)}))?", text):
        x, y = int(found[2]), int(found[3])
        dx, dy = next(step for name, step in DIRECTIONS.items() if found[4] in (None, name))
        tiles = enumerate(_tiles(found[1], language))
        return Place(tuple(((x + dx * n, y + dy * n), tile) for n, tile in tiles))
    if found := re.fullmatch(f"move {_BLOCK} {_SQUARE}", text):
        *corners, to = _squares(found)
        return Shift(_block(corners), to)
    if found := re.fullmatch(f"swap {_SQUARE} {_SQUARE}", text):
        return Swap(*_squares(found))
    if found := re.fullmatch(f"lift (?:all|{_BLOCK})", text):
        return Lift(_block(_squares(found)) if found[1] else None)
    if found := re.fullmatch(f"name {_SQUARE} ([^ ]+)", text):
        return Name((int(found[1]), int(found[2])), _letter(found[3], language))
    if found := re.fullmatch("trade ([^ ]+)", text):
        return Trade(WILD if found[1] == WILD else _letter(found[1], language))
    if text == "draw":
        return Draw()
    if usage := _USAGE.get(text.partition(" ")[0]):
        raise unreadable_move(text, f"Write it as {usage}.")
    raise unreadable_move(text, f"A step begins with one of: {', '.join(_USAGE)}.")


def _tiles(text: str, language: str) -> list[str]:
    plain, *from_each_wild = (_letters(part, language) for part in text.split(WILD))
    tiles = [*plain]
    for letters in from_each_wild:
        if not letters:
            raise unreadable_move(text, "Name a wild by the letter after it, as in c?at.")
        tiles += [WILD + letters[0], *letters[1:]]
    if not tiles:
        raise unreadable_move(text, f"Write it as {_USAGE['place']}.")
    return tiles


def _letter(text: str, language: str) -> str:
    letters = _letters(text, language)
    if len(letters) != 1:
        raise unreadable_move(text, "Give one letter.")
    return letters


def _letters(text: str, language: str) -> str:
    letters = in_tiles(clean(language, text))
    for letter in letters:
        if letter not in SETS[language]:
            raise illegal_move("no_such_tile", f"No tile stands for {quoted(letter)}.")
    return letters


def _squares(found: re.Match[str]) -> list[Square]:
    numbers = [int(group) for group in found.groups() if group is not None]
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def _block(corners: list[Square]) -> Block:
    xs, ys = zip(*corners, strict=True)
    return Block((min(xs), min(ys)), (max(xs), max(ys)))

"""The table, the hand and the bag, and how a recorded entry changes them."""

from dataclasses import dataclass, replace
from typing import Self

from domain.games.tile_crossword.grid import Grid, Survey, survey
from domain.games.tile_crossword.lexicon import suggestions
from domain.games.tile_crossword.settings import CrosswordSettings
from domain.games.tile_crossword.tiles import WILD, in_tiles
from domain.refusals import Refused
from domain.runs.puzzle import HELP_COSTS, Effort, Setting
from domain.words.lists import WordList, list_by_hash
from scoresheet.record.canonical import Json

TRADE_GIVES = 3
POINTS_A_TILE = 10
PAR_MS_A_TILE = 30_000


@dataclass(frozen=True, slots=True)
class Board:
    settings: CrosswordSettings
    list_hash: str
    solution: Grid
    bag: str
    """The front of the queue first."""
    hand: str
    grid: Grid
    hint: str | None = None
    hints_for_hand: int = 0
    """Both start afresh whenever the hand holds other tiles."""

    @classmethod
    def set_out(cls, settings: CrosswordSettings, setting: Setting) -> Self:
        bag, dealt = setting.sealed["bag"], settings.hand
        solution = {(x, y): tile for x, y, tile in setting.sealed["solution"]}
        return cls(settings, setting.public["list"], solution, bag[dealt:], bag[:dealt], {})

    @property
    def words(self) -> WordList:
        return list_by_hash(self.list_hash)

    def survey(self) -> Survey:
        return survey(self.grid, self.words, diagonals=self.settings.diagonals)

    def is_solved(self) -> bool:
        return not self.bag and not self.hand and self.survey().is_sound

    def after(self, entry: Json) -> Self:
        """An entry says what changed, so that a replay needs neither notation nor dictionary."""
        cleared = {(x, y) for x, y in entry["cleared"]}
        grid = {square: tile for square, tile in self.grid.items() if square not in cleared}
        grid.update({(x, y): tile for x, y, tile in entry["laid"]})
        bag = (self.bag + entry["returned"])[entry["drawn"] :]
        board = replace(self, grid=grid, hand=entry["hand"], bag=bag)
        if sorted(board.hand) == sorted(self.hand):
            return board
        return replace(board, hint=None, hints_for_hand=0)

    def help(self) -> Json:
        offered = suggestions(self.words, "".join(sorted(self.hand.replace(WILD, ""))))
        if not offered:
            detail = "The lettered tiles in your hand spell no word. That hint cost nothing."
            raise Refused("no_word_in_hand", detail)
        word, rest = offered[self.hints_for_hand % len(offered)], self.hand
        for tile in in_tiles(word):
            rest = rest.replace(tile, "", 1)
        return {"word": word, "hand": in_tiles(word) + rest}

    def after_help(self, told: Json) -> Self:
        asked = self.hints_for_hand + 1
        return replace(self, hand=told["hand"], hint=told["word"], hints_for_hand=asked)


def points_for_solving(tiles: int, effort: Effort) -> int:
    """Ten a tile, and as many again for speed, which run out at 30 seconds a tile."""
    to_spare = POINTS_A_TILE * (tiles * PAR_MS_A_TILE - effort.elapsed_ms)
    for_speed = max(0, (to_spare + PAR_MS_A_TILE // 2) // PAR_MS_A_TILE)
    return max(0, POINTS_A_TILE * tiles + for_speed - HELP_COSTS * effort.hints)

"""The tile crossword as a puzzle that a run can hold."""

from collections.abc import Mapping
from math import log
from typing import Any

from domain.games.tile_crossword import moves, solving, view
from domain.games.tile_crossword.board import Board, points_for_solving
from domain.games.tile_crossword.dealing import GENERATOR, deal
from domain.games.tile_crossword.notation import NOTATION
from domain.games.tile_crossword.settings import CrosswordSettings
from domain.progress.rounding import half_up
from domain.rules import RulesText
from domain.runs.pricing import Price
from domain.runs.puzzle import SOLVED, Commission, Effort, Help, Puzzle, Setting, Sight
from domain.words.lists import current_list
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

_FEWEST_TILES, _MOST_TILES = 40, 288
_REFERENCE_PER_TILE = 15


class TileCrossword(Puzzle[CrosswordSettings, Board]):
    slug, name, family = "tile-crossword", "Tile Crossword", "Words"
    settings_form = CrosswordSettings
    state_view = view.TileCrosswordView
    lists = ("en", "ja")
    notation = NOTATION

    def text(self) -> RulesText:
        return {
            "object": "Build one crossword out of every tile in the bag.",
            "board": (
                "An open table, a hand of 7 or 11 tiles, and a bag that holds the rest of 40 to "
                "288, in English letters or kana. A wild is whatever letter you name."
            ),
            "play": (
                "Place, move, swap and lift tiles as you like. The grid is sound when it is all "
                "joined and every run of two or more, across or down, is a word. With an empty "
                "hand and a sound grid, draw one tile. You may also trade a tile for the next "
                "three. You have solved it when bag and hand are empty and the grid is sound."
            ),
            "house_rules": (
                "Every bag is made from a finished crossword. A kana tile stands for its voiced "
                "and small forms too, and お for を. With diagonals on, a diagonal run of three or "
                "more must be a word read downwards, and joins its tiles. A solve earns 10 points "
                "a tile and up to as many again for speed, less 50 for each hint."
            ),
        }

    def variety(self, settings: CrosswordSettings) -> str:
        named = (
            settings.language,
            str(settings.hand),
            settings.length,
            "double" * settings.double,
            settings.level,
            "diagonals" * settings.diagonals,
        )
        return "-".join(filter(None, named))

    def make(self, settings: CrosswordSettings, commission: Commission) -> Setting:
        words = current_list(settings.language)
        dealt = deal(settings, words, commission.seed)
        solution = [[*square, tile] for square, tile in dealt.solution.items()]
        public: Json = {"generator": GENERATOR, "list": words.hash}
        if words.attribution:
            public["attribution"] = words.attribution
        return Setting({"bag": dealt.bag, "solution": solution}, public)

    def board(self, settings: CrosswordSettings, setting: Setting) -> Board:
        return Board.set_out(settings, setting)

    def enter(self, board: Board, move: str) -> Json:
        return moves.enter(board, move)

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry)

    def next_move(self, board: Board, chance: Chance) -> str:
        return solving.next_move(board)

    def help(self, board: Board, kind: Help) -> Json:
        return board.help()

    def after_help(self, board: Board, kind: Help, told: Json) -> Board:
        return board.after_help(told)

    def ending(self, board: Board) -> str | None:
        return SOLVED if board.is_solved() else None

    def points(self, board: Board, effort: Effort) -> int:
        return points_for_solving(len(board.solution), effort) if board.is_solved() else 0

    def price(self, settings: CrosswordSettings) -> Price:
        size = log(settings.tiles / _FEWEST_TILES, _MOST_TILES / _FEWEST_TILES)
        rung = 5 * half_up((50 + 75 * size) / 5)
        return Price.at(settings.level, rung, _REFERENCE_PER_TILE * settings.tiles)

    def list_of(self, settings: CrosswordSettings) -> str:
        return settings.language

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return view.draw(seen)

"""Mahjong solitaire as a puzzle that a run can hold."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from domain.games.mahjong_solitaire import view
from domain.games.mahjong_solitaire.board import NOTATION, UNDO, Board, Step, written
from domain.mahjong.dealing import Deal, deal, left_by_random_play
from domain.mahjong.layouts import LayoutName, layout_named
from domain.mahjong.stack import Stack
from domain.rules import RulesText
from domain.runs.pricing import Difficulty, Price
from domain.runs.puzzle import SOLVED, Commission, Effort, Help, Puzzle, Setting, Sight
from domain.runs.settings import Daily, Hinted, Timed
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

GENERATOR = 1
"""Raise it when any seed would give another deal than before."""
_DEALS, _TRIALS = 5, 16
_PLACE_FROM_EASIEST = {"easy": 0, "medium": _DEALS // 2, "hard": _DEALS - 1}
_RUNGS = {"torii": 50, "fuji": 90, "castle": 110, "turtle": 125}


class MahjongSettings(Daily, Hinted, Timed):
    layout: LayoutName = "fuji"
    """Of 64, 100, 120 or 144 tiles."""
    level: Difficulty = "medium"
    identical: bool = False
    """Flowers and seasons come in identical pairs, and match only their like."""


class MahjongSolitaire(Puzzle[MahjongSettings, Board]):
    slug, name, family = "mahjong-solitaire", "Mahjong Solitaire", "Mahjong"
    settings_form = MahjongSettings
    state_view = view.MahjongView
    notation = NOTATION

    def text(self) -> RulesText:
        return {
            "object": "Take every tile off the table.",
            "board": "A stack of 64 to 144 mahjong tiles, up to five layers high.",
            "play": (
                "Take two free tiles that match. A tile is free when nothing lies on any part of "
                "it, and its left or its right side is open. Tiles match their like, but any two "
                "flowers match, and so do any two seasons."
            ),
            "house_rules": (
                "Every deal can be cleared. Undo is free, and so is a shuffle, which you may have "
                "only when no pair is left. The harder the level, the less often the deal is "
                "cleared by taking pairs at random."
            ),
        }

    def variety(self, settings: MahjongSettings) -> str:
        return f"{settings.layout}-{settings.level}" + "-identical" * settings.identical

    def make(self, settings: MahjongSettings, commission: Commission) -> Setting:
        chance = Chance(commission.seed, self.slug)
        layout, identical = layout_named(settings.layout), settings.identical

        def hardness(dealt: Deal) -> tuple[int, int]:
            """Trials lost, and then the tiles that they left."""
            left = [
                left_by_random_play(layout, dealt, chance, identical=identical)
                for _ in range(_TRIALS)
            ]
            return _TRIALS - left.count(0), sum(left)

        deals = [deal(layout, chance, identical=identical) for _ in range(_DEALS)]
        ranked = sorted(((hardness(dealt), dealt) for dealt in deals), key=lambda each: each[0])
        (lost, _), chosen = ranked[_PLACE_FROM_EASIEST[settings.level]]
        sealed = {
            "tiles": [*chosen.tiles],
            "line": [[*pair] for pair in chosen.line],
            "shuffle_seed": bytes(chance.below(256) for _ in range(32)).hex(),
        }
        return Setting(sealed, {"generator": GENERATOR, "cleared": _TRIALS - lost})

    def board(self, settings: MahjongSettings, setting: Setting) -> Board:
        sealed = setting.sealed
        stack = Stack(layout_named(settings.layout), tuple(sealed["tiles"]), settings.identical)
        line = tuple((a, b) for a, b in sealed["line"])
        return Board((Step(stack, line),), bytes.fromhex(sealed["shuffle_seed"]))

    def enter(self, board: Board, move: str) -> Json:
        return {"move": board.read(move)}

    def after_entry(self, board: Board, entry: Json) -> Board:
        return board.after(entry["move"])

    def next_move(self, board: Board, chance: Chance) -> str:
        pair = board.steps[-1].pair_on_the_line()
        return written(pair) if pair else UNDO

    def help(self, board: Board, kind: Help) -> Json:
        return {"pair": sorted(board.pair_to_hint())}

    def after_help(self, board: Board, kind: Help, told: Json) -> Board:
        return replace(board, hint=tuple(told["pair"]))

    def ending(self, board: Board) -> str | None:
        return None if board.stack.left else SOLVED

    def points(self, board: Board, effort: Effort) -> int:
        return 0 if board.stack.left else effort.points_for(len(board.stack.tiles))

    def price(self, settings: MahjongSettings) -> Price:
        return Price.at(settings.level, _RUNGS[settings.layout])

    def view(self, board: Board, sight: Sight) -> Mapping[str, Any]:
        return view.view(board, sight)

    def draw(self, seen: Mapping[str, Any]) -> str:
        return view.draw(seen)

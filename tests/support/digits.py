"""A tiny puzzle with every kind of help: fill four cells with the hidden digits.

A move such as `2=7` puts a 7 in cell 2.
"""

import re
from typing import NotRequired

from typing_extensions import TypedDict

from domain.catalogue import Catalogue
from domain.refusals import unreadable_move
from domain.runs.pricing import Price
from domain.runs.puzzle import HELP_COSTS, SOLVED, Puzzle, Setting, Sight
from domain.runs.rules import RunRules
from domain.runs.settings import Checked, Daily, Hinted, Timed
from domain.runs.views import RunView
from scoresheet.record.chance import Chance


class DigitsSettings(Daily, Timed, Hinted, Checked):
    pass


class DigitsBoard(TypedDict):
    cells: NotRequired[str]
    told: NotRequired[dict]
    answer: NotRequired[str]


class DigitsView(RunView, DigitsBoard):
    rival: NotRequired[DigitsBoard]


class Digits(Puzzle):
    slug, name, family = "digits", "Digits", "Tests"
    settings_form = DigitsSettings
    state_view = DigitsView

    def text(self):
        return dict.fromkeys(("object", "board", "play", "house_rules"), "Fill the cells.")

    def variety(self, settings):
        return "four"

    def price(self, settings):
        return Price(50)

    def make(self, settings, commission):
        return Setting({"answer": "".join(Chance(commission.seed, "").shuffled("123456789")[:4])})

    def board(self, settings, setting):
        return {"cells": "....", "told": {}, "answer": setting.sealed["answer"]}

    def enter(self, board, move):
        if not re.fullmatch("[0-3]=[1-9]", move):
            raise unreadable_move(move, "Write a cell and a digit, as in 2=7.")
        return {"cell": int(move[0]), "digit": move[2]}

    def after_entry(self, board, entry):
        cells, cell = board["cells"], entry["cell"]
        return board | {"cells": cells[:cell] + entry["digit"] + cells[cell + 1 :]}

    def next_move(self, board, chance):
        return "{cell}={digit}".format(**self.help(board, "hint"))

    def help(self, board, kind):
        unmet = [n for n in range(4) if board["cells"][n] != board["answer"][n]]
        wrong = [n for n in unmet if board["cells"][n] != "."]
        hint = {"cell": unmet[0], "digit": board["answer"][unmet[0]]}
        return {"hint": hint, "check": {"wrong": len(wrong)}, "show": {"cells": wrong}}[kind]

    def after_help(self, board, kind, told):
        return self.after_entry(board, told) if kind == "hint" else board | {"told": told}

    def ending(self, board):
        return SOLVED if board["cells"] == board["answer"] else None

    def points(self, board, effort):
        return max(0, 200 - HELP_COSTS * effort.helps) if self.ending(board) else 0

    def assistance(self, board):
        return "guided" if board["answer"] == "9999" else None

    def view(self, board, sight):
        names = {Sight.PLAYER: ("cells", "told"), Sight.ANSWER: ("cells", "told", "answer")}
        return {name: board[name] for name in names.get(sight, ())}

    def draw(self, seen):
        return seen.get("cells", "????")


WITH_DIGITS = Catalogue([RunRules(Digits())])

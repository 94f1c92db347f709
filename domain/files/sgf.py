"""The Smart Game Format, for the games in which two colours lay stones on a square grid."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import product
from string import ascii_lowercase
from typing import ClassVar

from sgfmill.sgf_grammar import block_format, escape_text

from domain.boards.colours import BLACK, BLACK_AND_WHITE, WHITE
from domain.boards.diagrams import write_diagram
from domain.boards.grids import Cell, Grid
from domain.boards.rules import BoardRules
from domain.boards.state import Play
from domain.files.boards import main_line, read_settings, unusual_settings
from domain.files.format import FileFormat, Step
from domain.files.sgf_syntax import Node, Property, Tree, trees_of
from domain.files.story import Story
from domain.files.tag_pairs import merged
from domain.files.transcript import Declared, FaultError, Transcript, Written, one_line
from domain.refusals import Refused, quoted
from domain.rules import Outcome
from domain.wording import either

PASS = "pass"

_MOVES = ("B", "W")
_SET_UP = ("AB", "AW", "AE")
_MOST_SET_UPS = 20
_SETTINGS = "XS"
"""A private property, for settings that SGF has no word for."""
_GAME_INFO = frozenset(
    (
        *("AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "HA", "KM", "ON", "OT"),
        *("PB", "PC", "PW", "RE", "RO", "RU", "SO", "TM", "US", "WR", "WT"),
    )
)
_GAME_TYPES = {"1": "Go", "2": "Othello", "3": "chess", "4": "gomoku or renju", "6": "backgammon"}
_RESULT = re.compile(r"([bw])(?:lack|hite)? ?(?:\+ ?(.*)| wins.*)")
_POINT = re.compile(r"[a-z]{2}")
_WON_BY = {"r": "resigned", "t": "time"}
_SAID_AS = {"resign": "R", "resigned": "R", "time": "T", "away": "F"}


class Sgf(FileFormat):
    name = suffix = "sgf"
    media_type = "application/x-go-sgf"
    game_type: ClassVar[str]
    """As `GM` numbers it."""

    def __init__(self, rules: BoardRules) -> None:
        super().__init__(rules)
        self.game = rules.game

    # Reading

    def likelihood(self, text: str) -> int:
        if not re.search(r"\(\s*;\s*[A-Za-z]+\s*\[", text):
            return 0
        game_type, rules = (_property_in(text, name) for name in ("GM", "RU"))
        if (game_type or "1") != self.game_type:
            return 0
        return 2 if rules.lower() in (self.rules.slug, self.rules.name.lower()) else 1

    def read(self, text: str) -> Iterator[Transcript | FaultError]:
        for tree in trees_of(text):
            try:
                yield tree if isinstance(tree, FaultError) else self.transcript(tree)
            except FaultError as fault:
                yield fault

    def transcript(self, tree: Tree) -> Transcript:
        game, root = Transcript(tree.line), tree.nodes[0]
        if not root:
            raise FaultError(tree.line, "This game is empty.", "no_game")
        if "GM" in root and (found := root["GM"].value) != self.game_type:
            other = _GAME_TYPES.get(found, "another game")
            detail = f"GM is {quoted(found)}, so this is {other} and not {self.rules.name}."
            raise FaultError(root["GM"].line, detail, "wrong_game")
        grid = self.game.layout.grid(self._size(root.get("SZ")))
        stones: dict[Cell, int] = {}
        if sum(name in node for node in tree.nodes for name in _SET_UP) > _MOST_SET_UPS:
            raise FaultError(tree.line, "This sets up position after position, and is no game.")
        for node in tree.nodes:
            for name, given in node.items():
                if name in _GAME_INFO and name not in game.tags:
                    game.tags.add(name, given.value, given.line)
            self._take(game, node, grid, stones)
        own = root.get(_SETTINGS, Property(tree.line, [""]))
        game.settings = read_settings(own.value, own.line) | {"size": grid.columns}
        game.names = game.tags.get("PB"), game.tags.get("PW")
        game.declared = _declared(game.tags.get("RE"), game.tags.line_of("RE", tree.line))
        self.mend(game, grid, stones)
        told = next((node["PL"].value.upper() for node in tree.nodes if "PL" in node), "B")
        turn = game.moves[0].side if game.moves else int(told in ("W", "2"))
        if stones or turn != BLACK:
            points = {
                name: [grid.names[cell] for cell in sorted(stones) if stones[cell] == colour]
                for colour, name in enumerate(BLACK_AND_WHITE)
            }
            game.start = write_diagram(points, BLACK_AND_WHITE[turn or BLACK], {})
        return game

    def mend(self, game: Transcript, grid: Grid, stones: dict[Cell, int]) -> None:
        """Bring the moves, and the colours of the stones set up, into line with our rules."""

    def _size(self, given: Property | None) -> int:
        if given is None:
            return self.game.size
        sizes = {text: size for size in self.game.sizes for text in (f"{size}", f"{size}:{size}")}
        if given.value not in sizes:
            detail = f"{self.rules.name} is played here at size {either(self.game.sizes)}"
            raise FaultError(given.line, f"{detail}, not {quoted(given.value)}.", "bad_settings")
        return sizes[given.value]

    def _take(self, game: Transcript, node: Node, grid: Grid, stones: dict[Cell, int]) -> None:
        for content, name in enumerate(_SET_UP):
            if name not in node or not (cells := _cells(grid, node[name])):
                continue
            if game.moves:
                detail = f"{name} changes the board in the middle of the game, as no move can."
                raise FaultError(node[name].line, detail)
            game.start_line = node[name].line
            for cell in cells:
                stones.pop(cell, None)
                if content in (BLACK, WHITE):
                    stones[cell] = content
        for name, given in node.items():
            if name not in _MOVES:
                continue
            for point in given.raw:
                point = point.strip().lower()
                passes = point in ("", "tt", PASS)
                move = PASS if passes else grid.names[_cell(grid, point, given.line)]
                game.add(Written(given.line, move, _MOVES.index(name)))

    def sides(self, state: Play) -> Sequence[int]:
        return state.seating.colours

    def steps(self, state: Play, written: Written) -> Iterable[Step]:
        if written.side != state.position.turn and not state.verdict:
            due = BLACK_AND_WHITE[state.position.turn]
            detail = f"It is {due}'s turn, but this move is the other colour's. Is one missing?"
            raise Refused("not_your_turn", detail)
        return (Step(written.text),)

    # Writing

    def write(self, story: Story) -> str:
        play: Play = story.match.state
        grid, (start, plies) = play.stage.board.grid, main_line(story)
        root = {name: [value] for name, value in self._properties(story).items()}
        layers = start.stage.board.diagram(start.position).layers
        for name, colour in zip(_SET_UP, BLACK_AND_WHITE, strict=False):
            if layers[colour]:
                root[name] = [_point(grid, cell) for cell in layers[colour]]
        if start.position.turn == WHITE:
            root["PL"] = ["W"]
        pieces = [b"(;", *(_written(name, values) for name, values in root.items()), b"\n"]
        for ply in plies:
            cell = ply.grid.find(ply.move or "")
            cell = None if cell is None else ply.grid.recentred(cell, grid)
            point = "" if cell is None else _point(grid, cell)
            pieces.append(b";" + _written(_MOVES[ply.colour], [point]))
        written: bytes = block_format([*pieces, b")"])
        return written.decode().replace("\n\n", "\n") + "\n"

    def rules_properties(self, story: Story) -> Mapping[str, str]:
        """What a match that was played here says about its rules."""
        return {"RU": self.rules.name}

    def margin(self, story: Story) -> str:
        """What follows the plus of a win on the board."""
        return ""

    def _properties(self, story: Story) -> Mapping[str, str]:
        play: Play = story.match.state
        usual = {"FF": "4", "GM": self.game_type, "CA": "UTF-8", "AP": "Scoresheet:1"}
        usual["SZ"] = str(play.stage.setup.size)
        facts = {_SETTINGS: unusual_settings(story, "size")}
        for name, seats in zip(("PB", "PW"), play.seating.holders, strict=True):
            facts[name] = story.name_of(*sorted(seats)) or None
        if day := story.day:
            usual |= {"DT": day.isoformat(), "PC": story.site, **self.rules_properties(story)}
        if story.has_result and (outcome := story.match.outcome) and not _kept_result(story):
            facts["RE"] = self._result(story, outcome)
        return merged(usual, story.heading.tags, facts)

    def _result(self, story: Story, outcome: Outcome) -> str:
        if not outcome.winners:
            return "0"
        winner = _MOVES[self.sides(story.match.state)[outcome.winners[0]]]
        return f"{winner}+{_SAID_AS.get(outcome.reason) or self.margin(story)}"


def _kept_result(story: Story) -> bool:
    """A file's own words say more than we can, such as the margin by another count."""
    return _declared(story.heading.tags.get("RE", ""), 0) is not None


def _declared(result: str, line: int) -> Declared | None:
    """`Void`, `?` and whatever else names no winner leave the game without a result."""
    said = result.lower()
    if said in ("0", "draw", "jigo"):
        return Declared(line, (), "agreement")
    if not (found := _RESULT.fullmatch(said)):
        return None
    return Declared(line, ("bw".index(found[1]),), _WON_BY.get((found[2] or "")[:1], "declared"))


def _property_in(text: str, name: str) -> str:
    found = re.search(rf"(?<![A-Za-z]){name}\s?\[([^\]]{{0,40}})\]", text, re.IGNORECASE)
    return found[1].strip() if found else ""


def _cells(grid: Grid, given: Property) -> list[Cell]:
    """A list of points, in which `aa:cc` is a whole rectangle."""
    cells: list[Cell] = []
    for value in filter(None, given.values):
        corners = (_cell(grid, corner, given.line) for corner in value.lower().split(":", 1))
        rows, columns = zip(*map(grid.place, corners), strict=True)
        spans = (range(min(ends), max(ends) + 1) for ends in (rows, columns))
        cells += (grid.at(row, column) for row, column in product(*spans))
        if len(cells) > grid.area:
            raise FaultError(given.line, "This lists more stones than the board has points.")
    return cells


def _cell(grid: Grid, point: str, line: int) -> Cell:
    if _POINT.fullmatch(point):
        column, row = map(ascii_lowercase.index, point)
        if grid.holds(row, column):
            return grid.at(row, column)
    last = ascii_lowercase[grid.columns - 1]
    detail = f"{quoted(point)} is not a point of this board, which runs from aa to {last}{last}."
    raise FaultError(line, detail, "unreadable_move")


def _point(grid: Grid, cell: Cell) -> str:
    row, column = grid.place(cell)
    return ascii_lowercase[column] + ascii_lowercase[row]


def _written(name: str, values: Sequence[str]) -> bytes:
    escaped = (escape_text(one_line(value).encode()) for value in values)
    return name.encode() + b"".join(b"[%b]" % value for value in escaped)

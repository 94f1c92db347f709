"""A game's `state` for clients, and the same drawn for a terminal."""

from collections.abc import Mapping
from typing import Any

from domain.boards.diagrams import write_diagram
from domain.boards.game import BoardGame
from domain.boards.grids import Grid
from domain.boards.opening_play import ASKS
from domain.boards.state import Play
from domain.boards.views import BoardView, OpeningView

_GLYPHS = {"black": "X", "white": "O", "rocks": "#", "hotspots": "*", "mouths": "@"}


def view_of(play: Play) -> BoardView:
    board = play.stage.board
    grid, diagram = board.grid, board.diagram(play.position)
    points = {layer: grid.named(cells) for layer, cells in diagram.layers.items()}
    to_move = board.colours[diagram.turn]
    offer = play.resizing.offer if play.resizing else None
    return {
        "diagram": write_diagram(points, to_move, diagram.facts),
        "grid": {
            "shape": grid.layout.shape,
            "columns": grid.columns,
            "rows": grid.rows,
            "letters": grid.letters,
            "rows_from_top": grid.layout.rows_from_top,
            "crossings": grid.layout.crossings,
            "wraps_columns": grid.layout.wraps_columns,
            "wraps_rows": grid.layout.wraps_rows,
        },
        "points": points,
        "colours": [board.colours[colour] for colour in play.seating.colours],
        "to_move": to_move,
        "retired": [board.colours[colour] for colour in sorted(board.retired(play.position))],
        "plies": play.plies,
        "last_move": play.last_move,
        "passes": [{"seat": seat, "reason": reason} for seat, reason in play.passes],
        "decisive": grid.named(play.verdict.cells) if play.verdict else [],
        "opening": _opening(play),
        "free_turns": play.free_turns,
        "resize_offer": {"seat": offer[0], "size": offer[1]} if offer else None,
    }


def drawing(game: BoardGame, view: Mapping[str, Any]) -> str:
    grid = game.layout.grid(view["grid"]["columns"], view["grid"]["rows"])
    glyphs = _glyphs(game, view)
    shown = dict.fromkeys(grid.points, ".")
    below: dict[str, str] = {}
    for layer, points in view["points"].items():
        for point in points:
            shown[point] = glyphs.get(f"{below.get(point)} {layer}", glyphs[layer])
            below[point] = layer
    seats = (f"seat {n} is {name} ({glyphs[name]})" for n, name in enumerate(view["colours"]))
    lines = [f"After ply {view['plies']}: {', '.join(seats)}; {view['to_move']} is next."]
    if opening := view["opening"]:
        shown |= dict.fromkeys(opening["candidates"], "?")
        lines.append(f"The {opening['name']} opening asks for a {opening['asks']}.")
    return "\n".join([*_rows(grid, shown), *lines, *game.remarks(view)])


def side_of(game: BoardGame, view: Mapping[str, Any], seat: int) -> str:
    colour = view["colours"][seat]
    return f"{colour.capitalize()} ({_glyphs(game, view)[colour]})"


def _glyphs(game: BoardGame, view: Mapping[str, Any]) -> dict[str, str]:
    return {layer: layer[0].upper() for layer in view["points"]} | _GLYPHS | dict(game.glyphs)


def _opening(play: Play) -> OpeningView | None:
    if play.opening is None:
        return None
    return {
        "name": play.stage.setup.opening,
        "asks": ASKS[type(play.opening.steps[0])],
        "declared": play.opening.declared,
        "candidates": play.stage.setup.grid.named(play.opening.candidates),
    }


def _rows(grid: Grid, shown: Mapping[str, str]) -> list[str]:
    slant = grid.layout.shape != "square"
    lines = []
    for row in range(grid.rows):
        names = grid.names[grid.at(row, 0) : grid.at(row + 1, 0)]
        cells = " ".join(shown.get(name, " ") for name in names)
        lines.append(f"{' ' * row * slant}{grid.row_number(row):>2} {cells}".rstrip())
    letters = f"   {' '.join(grid.letters)}"
    if grid.layout.rows_from_top:
        return [letters[slant:], *lines]
    return [*lines, " " * grid.rows * slant + letters]

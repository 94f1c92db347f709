"""The line games, each as its differences from another."""

from dataclasses import replace

from domain.boards.game import CUSTOMS
from domain.boards.grids import Layout
from domain.games.lines.game import LineGame
from domain.time_controls import DAY_MS

GOMOKU = LineGame(
    slug="gomoku",
    name="Gomoku",
    family="Five in a row",
    layout=Layout(crossings=True),
    sizes=(9, 13, 15, 19),
    size=15,
    line=5,
    lines=(4, 5, 6),
    openings=("free", "pro", "long-pro", "swap", "swap2"),
    free_turns=2,
    star_blocks=True,
    skips=True,
    resizes="both",
)
TIC_TAC_TOE = LineGame(
    slug="tic-tac-toe",
    name="Tic-tac-toe",
    family="Small boards",
    customs=replace(CUSTOMS, expires_after_ms=7 * DAY_MS),
    sizes=(3,),
    size=3,
    line=3,
    skips=True,
)

ROWS = (GOMOKU, TIC_TAC_TOE)

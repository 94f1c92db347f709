"""The flipping games, each as its differences from another."""

from dataclasses import replace

from domain.boards.game import Odds
from domain.boards.grids import Layout
from domain.games.flips.game import FlipGame
from domain.games.flips.starts import CORNERS

REVERSI = FlipGame(
    slug="reversi",
    name="Reversi",
    family="Turn and take",
    layout=Layout(rows_from_top=True),
    sizes=(8,),
    size=8,
    odds=Odds((1, 2, 3, 4), f"Odds give one colour up to four corners: {', '.join(CORNERS)}."),
    skips=True,
)
CLASSIC_REVERSI = replace(
    REVERSI, slug="classic-reversi", name="Classic Reversi", centres=("laid", "fixed"), free_turns=1
)
ANTI_REVERSI = replace(
    REVERSI, slug="anti-reversi", name="Anti-Reversi", fewest_wins=True, odds=None
)
MINI_REVERSI = replace(
    REVERSI, slug="mini-reversi", name="Mini Reversi", sizes=(4, 6, 8), size=4, resizes="grow"
)
GRAND_REVERSI = replace(REVERSI, slug="grand-reversi", name="Grand Reversi", sizes=(10,), size=10)
HONEYCOMB = replace(
    REVERSI,
    slug="honeycomb",
    name="Honeycomb",
    layout=Layout("hexagon", rows_from_top=True),
    sizes=(7, 9, 11, 13),
    size=11,
    centres=("fixed",),
    odds=None,
)

ROWS = (REVERSI, CLASSIC_REVERSI, ANTI_REVERSI, MINI_REVERSI, GRAND_REVERSI, HONEYCOMB)

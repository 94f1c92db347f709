"""The piece games, each as its differences from another."""

from dataclasses import replace

from domain.boards.grids import Layout
from domain.games.pieces.game import PieceGame
from domain.games.pieces.queue import DOMINOES, TETROMINOES

DOMINO_FIVE = PieceGame(
    slug="domino-five",
    name="Domino Five",
    family="Strange boards",
    layout=Layout(crossings=True),
    sizes=(13, 15, 19),
    size=15,
    line=5,
    bag=DOMINOES,
    a_piece="a domino, whose halves are each black or white at even odds",
    star_blocks=True,
)
BLOCK_FIVE = replace(
    DOMINO_FIVE,
    slug="block-five",
    name="Block Five",
    bag=TETROMINOES,
    a_piece="one of the seven tetrominoes, with two of its cells black and two white",
    singles=6,
    skips=True,
)

ROWS = (DOMINO_FIVE, BLOCK_FIVE)

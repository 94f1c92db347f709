"""The line games, each as its differences from another."""

from dataclasses import replace

from domain.boards.game import CUSTOMS, NEVER_DRAWN
from domain.boards.grids import Layout
from domain.games.lines.codes import Code, Strictness
from domain.games.lines.features import Features
from domain.games.lines.game import LineGame
from domain.games.lines.variant import Variant
from domain.time_controls import DAY_MS

_THREE, _FOUR = Code(line=3), Code(line=4)
_EXACT_FIVE = Code(strictness=Strictness.EXACT)
_TO_LOSE = Variant(line_wins_for="opponent", full_board_wins_for="opener", reads_threats=False)

# Five in a row

GOMOKU = LineGame(
    slug="gomoku",
    name="Gomoku",
    family="Five in a row",
    layout=Layout(crossings=True),
    sizes=(9, 13, 15, 19),
    size=15,
    lines=(4, 5, 6),
    openings=("free", "pro", "long-pro", "swap", "swap2"),
    handicaps=True,
    free_turns=2,
    star_blocks=True,
    skips=True,
    resizes="both",
    reviewed=True,
)
_STRICT = replace(GOMOKU, lines=(), openers=("black",))
TOURNAMENT_GOMOKU = replace(
    _STRICT, slug="tournament-gomoku", name="Tournament Gomoku", variant=Variant(code=_EXACT_FIVE)
)
RENJU = replace(
    _STRICT,
    slug="renju",
    name="Renju",
    variant=Variant(
        black_code=replace(_EXACT_FIVE, no_overline=True, no_double_four=True, no_double_three=True)
    ),
    openings=(
        *("free", "pro", "long-pro", "rif", "sakata", "tarannikov"),
        *("rif-pair", "yamaguchi", "soosyrv-8", "taraguchi-10"),
    ),
)
OMOK = replace(_STRICT, slug="omok", name="Omok", variant=Variant(code=Code(no_double_three=True)))
CARO = replace(
    _STRICT,
    slug="caro",
    name="Caro",
    layout=Layout(),
    variant=Variant(code=Code(strictness=Strictness.EXACT_OPEN)),
)
CONNECT6 = replace(
    GOMOKU,
    slug="connect6",
    name="Connect6",
    variant=Variant(code=Code(line=6, stones_per_turn=2)),
    lines=(),
    openings=("free",),
    free_turns=0,
    reviewed=False,
)
MISERE_FIVE = replace(
    CONNECT6,
    slug="misere-five",
    name="Misère Five",
    variant=_TO_LOSE,
    customs=NEVER_DRAWN,
    handicaps=False,
)
HEX_FIVE = LineGame(
    slug="hex-five",
    name="Hex Five",
    family="Five in a row",
    variant=Variant(reads_threats=False),
    layout=Layout("hexagon"),
    sizes=(7, 9, 11, 13),
    size=11,
    openings=("free", "swap"),
    free_turns=2,
    skips=True,
)

# Drops

_DROPPED = Variant(code=_FOUR, stones="dropped")
_DROP = LineGame(
    slug="drop-four",
    name="Drop Four",
    family="Drops",
    variant=_DROPPED,
    sizes=(7, 9, 10),
    size=7,
    free_turns=1,
    skips=True,
)
DROP_FOUR = replace(_DROP, classic_rows=6)
RING_DROP = replace(_DROP, slug="ring-drop", name="Ring Drop", layout=Layout(wraps_columns=True))
HOLE_DROP = replace(
    _DROP,
    slug="hole-drop",
    name="Hole Drop",
    variant=replace(_DROPPED, features=Features(rocks=1, spare="bottom row")),
)
HOT_DROP = replace(
    _DROP,
    slug="hot-drop",
    name="Hot Drop",
    variant=replace(_DROPPED, features=Features(rocks=1, hotspots=1, spare="bottom row")),
)
CLEAR_DROP = replace(
    _DROP, slug="clear-drop", name="Clear Drop", variant=replace(_DROPPED, clears_bottom_row=True)
)
GIVEAWAY_DROP = replace(
    _DROP,
    slug="giveaway-drop",
    name="Giveaway Drop",
    variant=replace(_TO_LOSE, code=_FOUR, stones="dropped", no_stacking=True),
    customs=NEVER_DRAWN,
    free_turns=0,
)
EDGE_DROP = replace(
    _DROP,
    slug="edge-drop",
    name="Edge Drop",
    variant=Variant(code=_FOUR, stones="attached"),
    free_turns=0,
)
WORMHOLE_DROP = replace(
    _DROP,
    slug="wormhole-drop",
    name="Wormhole Drop",
    variant=replace(_DROPPED, features=Features(mouths=2, spare="bottom row")),
)

# Turn and take

NINUKI_RENJU = replace(
    GOMOKU,
    slug="ninuki-renju",
    name="Ninuki-renju",
    family="Turn and take",
    variant=Variant(code=Code(captures=(2,)), captures_to_win=10),
    lines=(),
    free_turns=1,
)
SANNUKI_RENJU = replace(
    NINUKI_RENJU,
    slug="sannuki-renju",
    name="Sannuki-renju",
    variant=Variant(code=Code(captures=(2, 3)), captures_to_win=15),
)

# Strange boards

_STRANGE = replace(
    GOMOKU, family="Strange boards", openings=("free",), resizes="never", reviewed=False
)
TOROIDAL_FIVE = replace(
    _STRANGE,
    slug="toroidal-five",
    name="Toroidal Five",
    layout=Layout(crossings=True, wraps_columns=True, wraps_rows=True),
    handicaps=False,
)
OBSTACLE_FIVE = replace(
    _STRANGE,
    slug="obstacle-five",
    name="Obstacle Five",
    variant=Variant(features=Features(rocks=6, hotspots=2, spare="bottom row")),
    free_turns=1,
    star_blocks=False,
)
SCATTERED_ROCKS = replace(
    OBSTACLE_FIVE,
    slug="scattered-rocks",
    name="Scattered Rocks",
    variant=Variant(features=Features(rocks=12, hotspots=2, spare="centre")),
    sizes=(15,),
)
ROCKFALL = replace(
    SCATTERED_ROCKS,
    slug="rockfall",
    name="Rockfall",
    variant=Variant(features=Features(rocks=20, hotspots=2, spare="centre", after_stones=8)),
    free_turns=2,
)

# Small boards

_SMALL = LineGame(
    slug="tic-tac-toe",
    name="Tic-tac-toe",
    family="Small boards",
    variant=Variant(code=_THREE),
    sizes=(3,),
    size=3,
    skips=True,
)
TIC_TAC_TOE = replace(_SMALL, customs=replace(CUSTOMS, expires_after_ms=7 * DAY_MS))
WILD_TIC_TAC_TOE = replace(
    _SMALL,
    slug="wild-tic-tac-toe",
    name="Wild tic-tac-toe",
    variant=Variant(code=_THREE, stones="either-colour"),
    skips=False,
)
NOTAKTO = replace(
    _SMALL,
    slug="notakto",
    name="Notakto",
    variant=Variant(code=_THREE, all_black=True, line_wins_for="opponent", reads_threats=False),
    customs=NEVER_DRAWN,
    openers=("black",),
)
TRAP_THREE = replace(
    _SMALL,
    slug="trap-three",
    name="Trap Three",
    variant=Variant(code=_FOUR, trap=3),
    sizes=(5,),
    size=5,
    free_turns=1,
)
SQUARE_FOUR = replace(
    TRAP_THREE,
    slug="square-four",
    name="Square Four",
    variant=Variant(code=_FOUR, stones="slid", pieces=4, max_slides=4000, squares_win=True),
    layout=Layout(crossings=True),
    skips=False,
)
MAKER_AND_BREAKER = replace(
    WILD_TIC_TAC_TOE,
    slug="maker-and-breaker",
    name="Maker and Breaker",
    variant=Variant(stones="either-colour", line_wins_for="black", full_board_wins_for="white"),
    customs=NEVER_DRAWN,
    sizes=(6,),
    size=6,
    openers=("black",),
    free_turns=1,
)

ROWS = (
    *(GOMOKU, TOURNAMENT_GOMOKU, RENJU, OMOK, CARO, CONNECT6, MISERE_FIVE, HEX_FIVE),
    *(DROP_FOUR, RING_DROP, HOLE_DROP, HOT_DROP, CLEAR_DROP, GIVEAWAY_DROP, EDGE_DROP),
    *(WORMHOLE_DROP, NINUKI_RENJU, SANNUKI_RENJU),
    *(TOROIDAL_FIVE, OBSTACLE_FIVE, SCATTERED_ROCKS, ROCKFALL),
    *(TIC_TAC_TOE, WILD_TIC_TAC_TOE, NOTAKTO, TRAP_THREE, SQUARE_FOUR, MAKER_AND_BREAKER),
)

"""The six games of draughts, each as its differences from another."""

from dataclasses import replace

from domain.boards.game import Odds
from domain.games.draughts.draws import Against, BothCrowned, Draws, Endgame, KingsAgainstOne
from domain.games.draughts.game import DraughtsGame
from domain.games.draughts.moves import Movement

_FLYING = Movement(men_capture_backwards=True, kings_fly=True)

CHECKERS = DraughtsGame(
    slug="checkers",
    name="Checkers",
    game_type=21,
    family="Checkers",
    sizes=(8,),
    size=8,
    glyphs={"black kings": "B", "white kings": "W"},
    free_turns=3,
    odds=Odds(
        (1, 2, 3),
        "As odds, the stronger side gives up 1 to 3 men of its back row, from its own left.",
    ),
    movement=Movement(men_capture_backwards=False, kings_fly=False),
    draws=Draws(by_repetition=False, quiet_plies=80),
)
RUSSIAN = replace(
    CHECKERS,
    slug="russian-draughts",
    name="Russian Draughts",
    game_type=25,
    openers=("white",),
    algebraic=True,
    movement=replace(_FLYING, crowns_in_passing=True),
    draws=Draws(
        by_repetition=True,
        quiet_plies=30,
        endgames=(
            Endgame(KingsAgainstOne(3), 15, restarts=True),
            Endgame(BothCrowned((2, 3)), 5, restarts=True),
            Endgame(BothCrowned((4, 5)), 30, restarts=True),
            Endgame(BothCrowned((6, 7)), 60, restarts=True),
        ),
    ),
)
POOL = replace(
    CHECKERS,
    slug="pool-checkers",
    name="Pool Checkers",
    game_type=23,
    openers=("black",),
    movement=_FLYING,
    draws=replace(CHECKERS.draws, endgames=(Endgame(Against({"K": ("KKK",)}), 13),)),
)
BRAZILIAN = replace(
    RUSSIAN,
    slug="brazilian-draughts",
    name="Brazilian Draughts",
    game_type=26,
    movement=replace(_FLYING, must_take_most=True),
    draws=Draws(
        by_repetition=True,
        quiet_plies=40,
        endgames=(Endgame(Against({"K": ("K", "KM", "KK"), "KK": ("KM", "KK")}), 5),),
    ),
)
INTERNATIONAL = replace(
    BRAZILIAN,
    slug="international-draughts",
    name="International Draughts",
    game_type=20,
    sizes=(10,),
    size=10,
    algebraic=False,
    draws=Draws(
        by_repetition=True,
        quiet_plies=50,
        endgames=(
            Endgame(Against({"K": ("KKK", "KKM", "KMM")}), 16),
            Endgame(Against({"K": ("KK", "KM", "K")}), 5),
        ),
    ),
)
CANADIAN = replace(
    INTERNATIONAL,
    slug="canadian-checkers",
    name="Canadian Checkers",
    game_type=27,
    sizes=(12,),
    size=12,
    free_turns=2,
)

ROWS = (CHECKERS, RUSSIAN, POOL, BRAZILIAN, INTERNATIONAL, CANADIAN)

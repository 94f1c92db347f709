"""The games of Go, each as its differences from another."""

from dataclasses import replace

from domain.boards.game import CUSTOMS, GROUP_CUSTOMS, Odds
from domain.boards.grids import Layout
from domain.games.go.game import GoGame

_COUNT = ("territory",)

GO = GoGame(
    slug="go",
    name="Go",
    family="Territory and races",
    customs=replace(CUSTOMS, disputable_endings=_COUNT),
    layout=Layout(crossings=True, skips_i=True),
    sizes=(9, 13, 19),
    size=19,
    komi_half_points=13,
    handicap_komi_half_points=1,
    plies_per_point=8,
    openers=("black",),
    free_turns=3,
    odds=Odds(
        tuple(range(2, 10)),
        "Odds give one colour 2 to 9 handicap stones, or at most 5 on a board under 19×19, and "
        "the other colour then moves first.",
    ),
    skips=True,
)
PAIR_GO = replace(
    GO,
    slug="pair-go",
    name="Pair Go",
    family="Party",
    seat_counts=(4,),
    customs=replace(GROUP_CUSTOMS, disputable_endings=_COUNT),
    size=9,
)

ROWS = (GO, PAIR_GO)

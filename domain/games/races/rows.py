"""The races, for two and for a group."""

from dataclasses import replace

from domain.boards.game import GROUP_CUSTOMS
from domain.boards.grids import Layout
from domain.games.races.courses import Corners, Star
from domain.games.races.game import RaceGame

HALMA = RaceGame(
    slug="halma",
    name="Halma",
    family="Territory and races",
    sizes=(8, 10, 16),
    size=16,
    free_turns=3,
    course=Corners(
        homes={
            2: ("top left", "bottom right"),
            4: ("top left", "top right", "bottom right", "bottom left"),
        },
        rows={
            (8, 2): (4, 3, 2, 1),
            (10, 2): (4, 4, 3, 2),
            (16, 2): (5, 5, 4, 3, 2),
            (16, 4): (4, 4, 3, 2),
        },
    ),
    window_each=200,
)
CHINESE_CHECKERS = replace(
    HALMA,
    slug="chinese-checkers",
    name="Chinese Checkers",
    layout=Layout(shape="star"),
    sizes=(17,),
    size=17,
    course=Star(
        homes={
            2: ("top", "bottom"),
            3: ("top", "lower right", "lower left"),
            4: ("upper right", "lower right", "lower left", "upper left"),
            6: ("top", "upper right", "lower right", "bottom", "lower left", "upper left"),
        }
    ),
    window_each=400,
)


def _for_a_group(race: RaceGame) -> RaceGame:
    return replace(
        race,
        slug=f"{race.slug}-party",
        name=f"{race.name} for a group",
        family="Party",
        seat_counts=tuple(race.course.homes),
        customs=GROUP_CUSTOMS,
        sizes=(race.size,),
        openers=(),
        free_turns=0,
        length_limits=False,
        when_stuck="skip",
    )


ROWS = (HALMA, CHINESE_CHECKERS, _for_a_group(HALMA), _for_a_group(CHINESE_CHECKERS))

from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from domain.games.tile_crossword.grid import WIDEST, span
from domain.games.tile_crossword.puzzle import TileCrossword
from domain.games.tile_crossword.settings import CrosswordSettings
from domain.games.tile_crossword.solving import next_move
from domain.games.tile_crossword.tiles import SETS, letter_of
from domain.refusals import Refused
from domain.runs.puzzle import Commission
from tests.support.playing import Playing

PUZZLE = TileCrossword()
EVERY_SETTING = [
    CrosswordSettings(
        language=language, double=double, hand=hand, length=length, level=level, diagonals=diagonals
    )
    for (language, double), hand, length, level, diagonals in product(
        [("en", False), ("en", True), ("ja", False)],
        [7, 11],
        ["short", "medium", "full"],
        ["easy", "medium", "hard"],
        [False, True],
    )
]


def dealt(settings, seed):
    return PUZZLE.board(settings, PUZZLE.make(settings, Commission(seed.encode())))


def finished(board):
    for _ in board.solution:
        board = board.after(PUZZLE.enter(board, next_move(board)))
        if board.is_solved():
            return board
    pytest.fail(f"The bag still holds {board.bag}.")


@pytest.mark.parametrize(
    ("fields", "tiles", "wilds"),
    [
        ({"hand": 7, "length": "short"}, 40, [6, 3, 0]),
        ({"hand": 11, "length": "short"}, 50, [8, 4, 0]),
        ({"hand": 7, "length": "medium"}, 72, [11, 5, 0]),
        ({"hand": 11, "length": "medium"}, 72, [12, 6, 0]),
        ({"hand": 7, "length": "full"}, 144, [22, 11, 0]),
        ({"hand": 11, "length": "short", "double": True}, 100, [16, 8, 0]),
        ({"hand": 11, "length": "full", "double": True}, 288, [46, 23, 0]),
    ],
)
def test_bag_sizes_and_wilds(fields, tiles, wilds):
    levels = [CrosswordSettings(level=level, **fields) for level in ("easy", "medium", "hard")]
    assert [(settings.tiles, settings.wilds) for settings in levels] == [(tiles, n) for n in wilds]


def test_only_english_has_a_double_set():
    with pytest.raises(Refused, match="English only") as refusal:
        PUZZLE.settle({"language": "ja", "double": True})
    assert refusal.value.code == "bad_settings"


def test_every_setting_is_a_variety_of_its_own():
    assert len({*map(PUZZLE.variety, EVERY_SETTING)}) == len(EVERY_SETTING)


@pytest.mark.parametrize("settings", EVERY_SETTING, ids=PUZZLE.variety)
def test_a_bag_comes_from_the_set_and_is_finished_by_the_rules(settings):
    board = dealt(settings, PUZZLE.variety(settings))
    faces = board.hand + board.bag
    assert len(board.hand) == settings.hand
    assert (len(faces), faces.count("?")) == (settings.tiles, settings.wilds)
    letters = Counter(map(letter_of, board.solution.values()))
    assert letters <= Counter(SETS[settings.language] * settings.sets)
    assert span(board.solution) <= WIDEST

    end = finished(board)

    assert end.grid == board.solution
    assert not {line.word for line in end.survey().lines} & {*board.words.offensive()}


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("in_hand", [7, 8], ids=["as-dealt", "after-a-draw"])
def test_a_bag_can_be_finished_in_any_order(language, in_hand):
    chooser = Random(language)
    for seed in range(10):
        board = dealt(CrosswordSettings(language=language, level="hard"), str(seed))
        faces = "".join(board.solution.values())
        # As laid, the last tiles come out of the bag last, which is the hardest order.
        for order in (faces, faces[::-1], "".join(chooser.sample(faces, len(faces)))):
            start = replace(board, hand=order[:in_hand], bag=order[in_hand:])
            assert finished(start).grid == board.solution


def test_the_seed_decides_the_bag():
    settings = CrosswordSettings()
    assert dealt(settings, "one") == dealt(settings, "one")
    assert dealt(settings, "one").bag != dealt(settings, "other").bag


def test_the_largest_grid_goes_down_in_one_command_and_its_record_verifies():
    settings = {"length": "full", "double": True, "level": "easy", "diagonals": True}
    game = Playing("tile-crossword", settings)
    assert game.play_out(Random(0)).reason == "solved"
    assert len(game.view(0)["tiles"]) == 288
    assert game.verify().match == game.match

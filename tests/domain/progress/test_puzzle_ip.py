from types import SimpleNamespace

import pytest

from domain.catalogue import standard_catalogue
from domain.progress.puzzles import pay_for
from domain.runs.editions import Edition
from domain.runs.events import RunEnded
from domain.runs.finishes import Finish
from domain.runs.pricing import Price


def priced(game, **settings):
    rules = standard_catalogue().game(game)
    return rules.puzzle.price(rules.settle(settings)[0])


def paid(price, points, reason="solved", **help):
    run = RunEnded(seat=0, reason=reason, elapsed_ms=0, entries=1, points=points, **help)
    puzzle = SimpleNamespace(price=lambda _: price)
    return pay_for(Finish(None, puzzle, None, Edition("any"), run, 0)).points


@pytest.mark.parametrize(
    ("list", "rungs"),
    [
        *((name, {4: 50, 5: 90, 6: 125}) for name in ("en", "fr", "de")),
        ("ja", {3: 50, 4: 90, 5: 125}),
        ("pop", {3: 50, 4: 80, 5: 105, 6: 125, 7: 125}),
    ],
)
def test_a_word_is_priced_by_its_length_and_level(list, rungs):
    for level, extra in {"easy": 0, "medium": 10, "hard": 25}.items():
        prices = {n: priced("hidden-word", list=list, length=n, level=level) for n in rungs}

        assert {n: price.points - extra for n, price in prices.items()} == rungs


@pytest.mark.parametrize(
    ("settings", "tiles", "rung"),
    [
        ({}, 40, 50),
        ({"hand": 11}, 50, 60),
        ({"length": "medium"}, 72, 70),
        ({"double": True}, 80, 75),
        ({"hand": 11, "double": True}, 100, 85),
        ({"length": "full"}, 144, 100),
        ({"length": "full", "double": True}, 288, 125),
    ],
)
def test_a_crossword_is_priced_by_its_tiles(settings, tiles, rung):
    assert priced("tile-crossword", level="hard", **settings) == Price(rung, 25, 15 * tiles)


def test_the_reference_is_160_for_each_letter_of_each_word():
    modes = ("classic", "dodge", "backwards", "two-words", "four-words")

    assert [priced("hidden-word", mode=m).reference for m in modes] == [800, 800, 800, 1600, 3200]


@pytest.mark.parametrize(
    ("points", "reason", "ip"),
    [
        (755, "solved", 95),  # 100 × (0.5 + 0.5 × 755/800) is 97.2
        (760, "solved", 100),  # 97.5 goes up
        (2000, "solved", 100),
        (118, "out-of-guesses", 15),
        (1, "out-of-guesses", 5),
        (0, "out-of-guesses", 0),
        (0, "solved", 0),
        (300, "resigned", 0),
        (300, "time", 0),
    ],
)
def test_a_word_pays_by_its_score(points, reason, ip):
    assert paid(priced("hidden-word"), points, reason) == ip


def test_fifty_tiles_in_ten_minutes_pay_the_whole_price():
    assert paid(priced("tile-crossword", hand=11), 800) == 70


def test_a_puzzle_scored_by_the_cell_loses_only_to_help():
    price = Price.at("medium", 100)

    assert paid(price, 250) == 110
    assert paid(price, 150, hints=1, checks=1) == 65  # 110 × 150/250 is 66
    assert paid(price, 150, "time") == 0

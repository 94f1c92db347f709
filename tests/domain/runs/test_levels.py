"""The fixed levels as they ship. `python -m tests.support.level_proofs` proves them all."""

from collections import Counter
from hashlib import sha256
from pathlib import Path
from random import Random

import orjson
import pytest

from domain.games.number_link import checker as link
from domain.games.pipes import checker as pipes
from domain.refusals import Refused
from domain.runs.ranking import Scale
from tests.support.level_proofs import PROOFS, link_answers, pipes_answers
from tests.support.levels import BOOKS

SIZES = [(game, size) for game, book in BOOKS.items() for size in book.counts]
TAUGHT = {
    "pipes": "drains pumps locked walls wrap inlet-outlet",
    "number-link": "bridges walls waypoints wrap hexagon sparse strokes explosions",
}


def test_every_size_has_its_levels_and_released_ones_never_change():
    def digest(game, size):
        levels = [[one.id, one.answer, one.twists, one.mark] for one in BOOKS[game].levels(size)]
        return f"{game}/{size} {len(levels)} {sha256(orjson.dumps(levels)).hexdigest()[:16]}"

    released = Path(__file__).with_name("released_levels.txt").read_text().splitlines()

    assert [digest(*size) for size in SIZES] == released
    assert [len(BOOKS[g].levels(size)) for g, size in SIZES] == [
        BOOKS[g].counts[s] for g, s in SIZES
    ]
    assert [sum(book.counts.values()) for book in BOOKS.values()] == [3328, 2176]


@pytest.mark.parametrize(("game", "size"), SIZES)
def test_a_sample_of_levels_has_one_answer_each(game, size):
    levels, is_proved = BOOKS[game].levels(size), PROOFS[game][1]
    twisted = [level for level in levels if level.twists]
    chooser = Random(size)
    sample = [chooser.choice(levels[:40]), *(twisted[1::2] if size == "6x6" else twisted[1:2])]

    assert [level.number for level in sample if not is_proved(level)] == []


def test_the_proofs_find_second_answers_and_no_false_ones():
    assert len(pipes_answers({"width": 2, "height": 2, "pieces": "1313", "pumps": [0]})) == 1
    assert len(pipes_answers({"width": 2, "height": 2, "pieces": "1111", "pumps": [0]})) == 0
    assert len(pipes_answers({"width": 2, "height": 2, "pieces": "1111", "pumps": [0, 3]})) == 2
    assert len(link_answers({"size": 3, "ends": [[0, 8]]})) == 2
    assert len(link_answers({"size": 3, "ends": [[0, 8]], "walls": [[0, 1]]})) == 1
    # The two lower rows could be filled only by a loop.
    assert link_answers({"size": 3, "ends": [[0, 2]], "walls": [[0, 3], [1, 4], [2, 5]]}) == []


def pictures(game, board):
    """A board's eight images, by turning and mirroring rows of cells."""
    if game == "pipes":
        width, shapes = board["width"], {"0": 0, "5": 5, "a": 5}
        cells = [shapes.get(digit, int(digit, 16).bit_count()) for digit in board["pieces"]]
    else:
        width, cells = board["size"], range(board["size"] ** 2)
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    for _ in range(4):
        rows = list(zip(*rows[::-1], strict=True))
        for image in (rows, rows[::-1]):
            if game == "pipes":
                yield tuple(image)
            else:
                to = {cell: n for n, cell in enumerate(c for row in image for c in row)}
                groups = {name: board.get(name, ()) for name in ("ends", "walls")}
                groups |= {name: [board.get(name, ())] for name in ("bridges", "blocked")}
                yield frozenset(
                    (name, frozenset(map(to.get, cells)))
                    for name in groups
                    for cells in groups[name]
                )


@pytest.mark.parametrize("game", BOOKS)
def test_no_level_is_a_rotation_or_a_reflection_of_another(game):
    levels = [level for size in BOOKS[game].counts for level in BOOKS[game].levels(size)]
    seen = Counter((one.size, image) for one in levels for image in set(pictures(game, one.board)))

    assert len(seen) > 7 * len(levels)
    assert max(seen.values()) == 1
    assert len({level.id for level in levels}) == len(levels)


def twists_on(game, level):
    """Having put its answer through the checker."""
    board = level.board
    if game == "pipes":
        layout, start = pipes.Layout.of(board), [int(digit, 16) for digit in board["pieces"]]
        solved = [int(due, 16) or piece for due, piece in zip(level.answer, start, strict=True)]
        assert pipes.fault(layout, start, pipes.flow(layout, start))
        assert pipes.fault(layout, solved, pipes.flow(layout, solved)) is None
        assert all(start[cell] == solved[cell] for cell in layout.locked)
        found = {*board} & {"drains", "locked", "walls", "wrap"}
        if "inlet-outlet" in level.twists:
            assert (layout.pumps, layout.drains) == ([0], [len(start) - 1])
            assert max(piece.bit_count() for piece in start) == 2
            found ^= {"drains", "inlet-outlet"}
        return found | ({"pumps"} if len(layout.pumps) > 1 else set())
    layout = link.Layout(**{k: v for k, v in board.items() if k not in ("strokes", "explosions")})
    for pair, line in enumerate(level.answer):
        link.check_line(layout, pair, line)
    assert link.fault(layout, level.answer) is None
    assert len(layout.ends) <= min(16, board.get("strokes", 16))
    sparse = 3 * len(layout.ends) <= 2 * layout.size
    return {*board} - {"size", "ends", "blocked"} | ({"sparse"} if sparse else set())


@pytest.mark.parametrize(("game", "size"), SIZES)
def test_levels_are_solved_by_their_answers_declare_their_twists_and_grow_harder(game, size):
    levels = BOOKS[game].levels(size)
    for level in levels:
        assert twists_on(game, level) == set(level.twists), level.number
        assert bool(level.twists) == (level.number % 16 in (15, 0))
    for block, twist in enumerate(TAUGHT[game].split()[: len(levels) // 16]):
        first = [level.number for level in levels if twist in level.twists][:2]
        assert first == [16 * block + 15, 16 * block + 16]
    marks = [level.mark for level in levels if not level.twists]
    assert marks == sorted(marks)
    assert {level.mark for level in levels} == {1, 2, 3, 4, 5}


@pytest.mark.parametrize(
    ("game", "size", "number", "price", "third"),
    [
        ("pipes", "5x5", 1, 50, "easy"),
        ("pipes", "5x5", 13, 50, "easy"),
        ("pipes", "5x5", 14, 55, "easy"),
        ("pipes", "5x7", 128, 90, "medium"),
        ("pipes", "14x14", 256, 200, "hard"),
        ("number-link", "11x11", 32, 155, "medium"),
        ("number-link", "11x11", 64, 180, "hard"),
    ],
)
def test_a_levels_place_adds_to_its_price(game, size, number, price, third):
    level = BOOKS[game].level(size, number)

    assert (BOOKS[game].price(level).points, level.third) == (price, third)


def test_a_block_opens_when_all_of_every_earlier_one_is_cleared():
    book = BOOKS["pipes"]
    ids = [level.id for level in book.levels("5x5")]

    opened = [book.open_blocks("5x5", ids[:count]) for count in (0, 15, 16, 255, 256)]

    assert opened == [1, 1, 2, 16, 16]
    with pytest.raises(Refused, match=r"Block 1 still needs: 1, 2\."):
        book.check_is_open(book.level("5x5", 33), ids[2:])


def test_a_rank_is_the_percentile_of_the_weighted_percentiles():
    scale = Scale.of([(n, 99 - n) for n in range(100)], weights=(3, 1))

    assert [scale.rank((n, 99 - n)) for n in (-5, 0, 19, 79, 99, 500)] == [1, 1, 20, 80, 100, 100]

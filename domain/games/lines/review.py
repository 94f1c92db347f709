"""A finished game under its sister rule sets: where each would first have gone another way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Literal, NamedTuple

from domain.boards.board import AnyBoard
from domain.boards.game import Setup
from domain.games.lines.board import Stones
from domain.games.lines.game import LineGame
from domain.games.lines.rows import ROWS
from domain.games.lines.story import Laid, Story
from domain.refusals import Refused

Difference = Literal["forbidden-elsewhere", "capture-elsewhere", "earlier-win", "would-not-win"]


class Note(NamedTuple):
    rules: str
    difference: Difference
    stone: Laid
    shape: str | None = None
    """The forbidden one."""


def compared_with(story: Story) -> list[LineGame]:
    stage = story.play.stage
    assert isinstance(stage.game, LineGame)
    code = stage.game.variant.code
    alike = stage.setup.option("line", code.line), code.stones_per_turn
    return [
        row
        for row in ROWS
        if row.reviewed
        and row.slug != stage.game.slug
        and (row.variant.code.line, row.variant.code.stones_per_turn) == alike
    ]


def notes_on(story: Story) -> Iterator[Note]:
    """A game that was resized is replayed on its last board, which holds all of its stones."""
    played = list(story.backwards())[::-1]
    if not played:
        return
    first, stones = played[0][0], [stone for _, stone in played]
    start = first.play.position
    if first.board.grid.columns != story.board.grid.columns:
        start = first.board.recentred(start, story.board.grid)
    for row in compared_with(story):
        other = _board(row.slug, story.play.stage.setup)
        if note := _first_difference(row.slug, story.board, other, start, stones):
            yield note


@lru_cache(maxsize=64)
def _board(slug: str, setup: Setup) -> AnyBoard:
    """On the same grid, with no handicap."""
    row = next(row for row in ROWS if row.slug == slug)
    return row.board(replace(setup, settings=setup.settings.model_copy(update={"handicap": None})))


def _first_difference(
    slug: str, real: AnyBoard, other: AnyBoard, start: Stones, stones: Sequence[Laid]
) -> Note | None:
    here = there = start
    for stone in stones:
        # Naming the colour of each stone also steps over passes and lost turns.
        before, cell = here._replace(turn=stone.colour), stone.cell_on(real.grid)
        there = there._replace(turn=stone.colour)
        try:
            other.check(there, cell)
        except Refused as refusal:
            shape = str(refusal.facts["reason"]).replace("_", "-")
            return Note(slug, "forbidden-elsewhere", stone, shape)
        here, there = real.play(before, cell), other.play(there, cell)
        if here.captured == before.captured != there.captured:
            return Note(slug, "capture-elsewhere", stone)
        if _is_won(there) and not _is_won(here):
            return Note(slug, "earlier-win", stone)
        if here.verdict and here.verdict.reason == "line" and not _is_won(there):
            return Note(slug, "would-not-win", stone)
        if here.cells != there.cells:
            break
    return None


def _is_won(position: Stones) -> bool:
    return bool(position.verdict and position.verdict.winners)

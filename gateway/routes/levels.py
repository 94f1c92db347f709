"""A member's way through a puzzle's fixed levels."""

import asyncio
from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from domain.refusals import NotFound, Unreadable, quoted
from domain.runs.levelled import PROGRESS, Levelled, LevelSolved, cleared_in, progress_key
from domain.runs.levels import Level, LevelBook
from domain.runs.rules import RunRules
from gateway.exchange import answer, caller
from gateway.services import Services
from schemas.levels import LevelProgress, LevelSolve, LevelsQuery
from scoresheet.record.canonical import Json


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/me/levels/{slug}", response_model=LevelProgress, tags=["runs"])
    async def get_my_levels(
        slug: str, query: Annotated[LevelsQuery, Query()], request: Request
    ) -> Response:
        """The levels of one size with your solves, and how far you are at each. It never lags."""
        rules = services.catalogue.game(slug)
        if not (isinstance(rules, RunRules) and isinstance(rules.puzzle, Levelled)):
            raise NotFound("no_levels", f"{rules.name} has no fixed levels.")
        book, player = rules.puzzle.book, caller(request).id
        size = _size_named(book, query.size)
        keys = (progress_key(player, slug, name) for name in book.counts)
        streams = await asyncio.gather(*(services.streams.load(PROGRESS, key) for key in keys))
        progress = {name: stream.state for name, stream in zip(book.counts, streams, strict=True)}
        blocks = book.open_blocks(size, cleared_in(progress[size]))
        sizes = [
            {"size": name, "levels": count, "solved": len(progress[name])}
            for name, count in book.counts.items()
        ]
        items = [_item(book, one, blocks, progress[size].get(one.id)) for one in book.levels(size)]
        page = {"game": slug, "sizes": sizes, "size": size, "open_blocks": blocks}
        return answer(page | {"items": items, "next": None})


def _size_named(book: LevelBook, asked: str | None) -> str:
    for size in book.counts:
        if asked is None or size in (asked, f"{asked}x{asked}"):
            return size
    detail = f"There are no levels of size {quoted(asked)}. Use: {', '.join(book.counts)}."
    raise Unreadable("invalid_field", detail, field="size")


def _item(book: LevelBook, level: Level, open_blocks: int, best: LevelSolved | None) -> Json:
    return {
        "number": level.number,
        "block": level.block,
        "open": level.block <= open_blocks,
        "variety": level.variety,
        "twists": level.twists,
        "mark": level.mark,
        "third": level.third,
        "price": book.price(level).points,
        "best": best and {name: getattr(best, name) for name in LevelSolve.model_fields},
    }

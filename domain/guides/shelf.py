"""The guides, read when first asked for."""

import tomllib
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Literal

from pydantic import Field

from domain.forms import Form
from domain.refusals import NotFound, quoted
from scoresheet.record.canonical import Json

_ORDER = (
    *("five-in-a-row", "renju", "captures", "connect6"),
    *("drops", "twists", "small-boards", "piece-games"),
)


class Claim(Form):
    """What a caption says of some moves of the side to move."""

    says: Literal["wins", "loses", "saves", "draws", "forbidden", "captures", "keeps"]
    """`wins` and `loses` hold against any play, and `saves` is the opposite of `loses`. `keeps`
    means that no reply captures a stone."""
    moves: list[str]
    within: int = 0
    """How many more plies a win or a loss may take."""
    only: bool = False
    """The same is true of no other move."""
    then: list[str] = Field(default_factory=list)
    """The later moves that the caption names."""
    shape: str | None = None
    """The forbidden one."""


class Figure(Form):
    game: str
    settings: Json = Field(default_factory=dict)
    start: str
    """As the referee reads it."""
    caption: str
    claim: Claim


class Section(Form):
    heading: str
    text: str
    diagram: Figure | None = None


class Guide(Form):
    slug: str
    title: str
    summary: str
    games: list[str]
    """Those whose rules link to it."""
    sections: list[Section]


@cache
def guides() -> Mapping[str, Guide]:
    folder = files(__package__) / "data"
    texts = {slug: (folder / f"{slug}.toml").read_text("utf-8") for slug in _ORDER}
    return {slug: Guide(slug=slug, **tomllib.loads(text)) for slug, text in texts.items()}


def guide_named(slug: str) -> Guide:
    if slug not in _ORDER:
        raise NotFound("unknown_guide", f"There is no guide {quoted(slug)}. See /v1/guides.")
    return guides()[slug]


def guide_to(game: str) -> str | None:
    return next((guide.slug for guide in guides().values() if game in guide.games), None)

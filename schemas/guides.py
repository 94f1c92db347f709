"""The strategy guides on the wire."""

import re

from domain.catalogue import Catalogue
from domain.guides.shelf import Claim, Figure, Guide
from domain.referee import referee
from schemas.views import GameState, View
from scoresheet.record.canonical import Json

_POINT = re.compile(r"[a-z]\d+")


class GuideSummary(View):
    slug: str
    title: str
    summary: str
    games: list[str]
    """Those that it is the guide to."""


class GuideList(View):
    items: list[GuideSummary]
    next: None


class DiagramView(View):
    game: str
    settings: Json
    start: str
    """With `settings`, the referee takes it, to play on from here."""
    caption: str
    claim: Claim
    state: GameState
    """As the referee gives it."""
    points: list[str]
    """Where the claim's moves put their stones."""


class SectionView(View):
    heading: str
    text: str
    diagram: DiagramView | None


class GuideView(GuideSummary):
    sections: list[SectionView]


def guide_summary(guide: Guide) -> Json:
    return guide.model_dump(exclude={"sections"})


def guide_view(catalogue: Catalogue, guide: Guide) -> Json:
    sections = [
        section.model_dump() | {"diagram": section.diagram and _drawn(catalogue, section.diagram)}
        for section in guide.sections
    ]
    return guide_summary(guide) | {"sections": sections}


def _drawn(catalogue: Catalogue, figure: Figure) -> Json:
    rules = catalogue.game(figure.game)
    play = referee(rules, figure.settings, figure.start).state
    board, points = play.stage.board, list[str]()
    for move in figure.claim.moves:
        # A drop names only its column.
        points += _POINT.findall(move) or [board.grid.names[board.parse(play.position, move)]]
    return figure.model_dump() | {"state": rules.view(play, ()), "points": sorted(set(points))}

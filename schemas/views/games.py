"""The catalogue, and the referee's answer."""

from pydantic import Field

from domain.rules import Aid, RulesText
from domain.time_controls import TimeControl
from schemas.views.base import GameState, View
from scoresheet.record.canonical import Json


class SeatRange(View):
    min: int
    max: int
    counts: list[int]
    """Every size of table that the game takes."""


class CatalogueEntry(View):
    slug: str
    name: str
    family: str
    version: int
    """The version of the rules that new matches get."""
    seats: SeatRange
    settings: Json
    """A JSON Schema of the settings, with their defaults."""
    state: Json
    """A JSON Schema of a match's `state`."""
    commands: list[str]
    """The types of command that are this game's own."""
    clocks: dict[str, TimeControl | None]
    """The presets, under the default settings."""
    default_clock: str
    bots: list[str]
    rated: bool
    """Whether it can be rated, and so has a ladder."""
    secrets: bool
    """Whether it hides anything from a seat. If so, it cannot be refereed, posted or forked."""
    formats: list[str]
    """The formats in which a match can be exported, the usual one first."""
    rules: RulesText
    speeds: list[str] = Field(default_factory=list)
    """If it has any, it has a ladder for each."""
    aids: list[Aid] = Field(default_factory=list)
    """What can be asked for in its matches, except while a rated one runs."""
    guide: str | None = None
    """The slug of its strategy guide."""
    default_speed: str | None = None
    """The one of `speeds` that the default settings give, and whose ladder is shown unasked."""


class CataloguePage(View):
    items: list[CatalogueEntry]
    next: None


class OutcomeView(View):
    winners: list[int]
    """Empty in a draw, and in a match that was called off."""
    reason: str
    score: list[int] | None
    """By seat."""


class LegalView(View):
    """The caller owes one of `moves` or `decisions`, and may also send any of `options`."""

    moves: list[str] | None
    """Null where they cannot be listed."""
    decisions: list[Json]
    options: list[Json]


class PartialStep(View):
    step: str
    """As in `24/18`."""
    die: int
    to: int
    """The index of the partial play that it leads to."""


class PartialPlay(View):
    steps: list[PartialStep]
    """Each step from here after which a legal move can still be finished."""
    move: str | None
    """Where no step is left: the one of `legal.moves` that has been made."""


class PositionView(View):
    state: GameState
    turn: list[int]
    legal: LegalView
    """For the first seat on turn."""
    partial_plays: list[PartialPlay] | None = None
    """Only if asked for. The first has no step made yet."""
    outcome: OutcomeView | None
    notices: list[str]

"""Reactions, applause and verdicts."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from domain.applause import Mark
from domain.commands import MAX_SEATS
from domain.forms import Form
from domain.match.state import MAX_EVENTS
from domain.opinions import Verdict
from domain.reactions import MAX_REMARK_LENGTH, PHRASES, Emoji, PhraseName, ReactionSent
from schemas.views import View
from scoresheet.record.canonical import Json


class NewReaction(Form):
    """An `emoji` with or without a `message`, or else a `phrase`."""

    emoji: Emoji | None = None
    message: Annotated[str, StringConstraints(max_length=MAX_REMARK_LENGTH)] | None = None
    phrase: PhraseName | None = None
    move: Annotated[int, Field(ge=0, le=MAX_EVENTS)] | None = None
    """The number of the move that it answers, from 1. Left out, it is the latest."""
    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)] | None = None
    """For a caller who holds several."""


class NewApplause(Form):
    emoji: Mark


class OpinionChange(Form):
    """A field that is left out stays as it is."""

    verdict: Verdict | None = None
    hidden: bool = False
    """Whether it is left off your own page."""


class ReactionView(View):
    id: str
    player: str
    seat: int
    move: int
    """0 before the first move."""
    emoji: Emoji
    phrase: PhraseName | None
    message: str | None
    """The sender's words, or the phrase's."""
    at: int


class SentReaction(ReactionView):
    position: int


class ReactionLog(View):
    items: list[ReactionView]
    next: None


class ReactionFrame(View):
    """To everybody who watches the match. It is no entry, so one that is missed is not resent."""

    op: Literal["reaction"]
    match: str
    reaction: ReactionView


class PhraseView(View):
    name: PhraseName
    emoji: Emoji
    text: str


class ReactionChoices(View):
    emoji: list[Emoji]
    phrases: list[PhraseView]
    applause: list[Mark]
    float_ms: int
    """How long to show a reaction over the board."""


class ApplauseView(View):
    counts: dict[Mark, int]
    yours: Mark | None
    position: int


class OpinionView(View):
    verdict: Verdict | None
    hidden: bool


class ChangedOpinion(OpinionView):
    position: int


def reaction_view(sent: ReactionSent, at: int, text: str | None) -> Json:
    return {
        "id": sent.reaction,
        "player": sent.player,
        "seat": sent.from_seat,
        "move": sent.move,
        "emoji": sent.emoji,
        "phrase": sent.phrase,
        "message": PHRASES[sent.phrase].text if sent.phrase else text,
        "at": at,
    }

"""The aids on the wire: a reading of threats, hints and advice, and the review."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from domain.boards.game import HintPolicy
from domain.commands import MAX_SEATS
from domain.forms import Form
from domain.games.lines.reading import Outlook
from domain.games.lines.review import Difference
from schemas.queries import Ordinal, Query
from schemas.views import View


class ReadingQuery(Query):
    at: Ordinal | None = None
    """Read the match as it was at this version."""
    awareness: Literal["outlook", "full"] = "outlook"
    """`full` also names the forced points."""
    chance: bool = False
    """Also estimate the chance of winning."""


class StoneView(View):
    ply: int
    version: int
    """Of its event; 0 if a fork inherited it."""
    seat: int
    colour: str
    move: str
    point: str | None
    """Where it stands now; null once it has been captured or cleared away."""


class ReadingView(View):
    """Advice only: none of it changes what is legal or who wins. Every list is by seat."""

    version: int
    outlook: list[Outlook]
    decided: bool
    warning: Literal["answer_this", "forming"] | None
    """For the colour to move. `forming` needs the match's `early_warning`."""
    warned: int | None
    """The seat that holds that colour."""
    forced: list[str] | None
    """The points that the outlook rests on. Null without `awareness=full`."""
    losing_move: StoneView | None
    """While a side is lost: its last stone before that."""
    threats_ignored: list[int]
    chance: list[int] | None
    """Of winning, in per cent. It is an estimate from no search. Null unless it was asked for."""


class AboutThisTurn(Form):
    expect: Annotated[int, Field(ge=0)] | None = None
    """The version that the caller sees. If the turn has changed since, the answer is `stale`."""


class Advice(AboutThisTurn):
    move: Annotated[str, StringConstraints(max_length=40)]
    """One of `asked.moves`."""


class Gift(Form):
    seat: Annotated[int, Field(ge=0, lt=MAX_SEATS)] | None = None
    """The giver. Needed only at one device."""


class Suggestion(View):
    seat: int
    """Whom it is for."""
    move: str
    point: str | None
    """Where the stone would stand; null for a choice in an opening."""


class AskedView(View):
    seat: int
    moves: list[str]
    """What that seat may play, and so what may be suggested."""


class HintsView(View):
    """Every list is by seat. A suggestion lasts for the turn that it is about."""

    version: int
    policy: HintPolicy
    left: list[int | None]
    """Null is no limit."""
    taken: list[int]
    received: list[int]
    """As gifts."""
    may: list[Literal["take", "give", "ask", "advise"]]
    """What the caller could do now."""
    hint: Suggestion | None
    """Only for the seat that took it."""
    asked: AskedView | None
    """While a request for advice waits for its answer."""
    advice: Suggestion | None
    position: int


class HintsFrame(View):
    """The hints or advice of a watched match have changed. It comes at most once."""

    op: Literal["hints"]
    match: str


class NoteView(StoneView):
    rules: str
    """The slug of the other rule set."""
    note: Difference
    shape: str | None
    """The forbidden one."""


class WinnerView(View):
    seat: int
    losing_moves: int
    run_of_wins: int | None
    """This win's place in it. Null for a guest or a bot, at one device, and if it is voided."""


class ReviewView(View):
    compared: list[str]
    """The rule sets under which the game was replayed."""
    notes: list[NoteView]
    """At most one for each, at its first difference."""
    losing_moves: list[StoneView]
    threats_ignored: list[int]
    """By seat."""
    winner: WinnerView | None

"""The operator's rulings on a match. Its record is signed and closed, so they stand beside it."""

from dataclasses import dataclass, replace

from domain.events import Event
from domain.refusals import Conflict
from domain.streams import Aggregate


@dataclass(frozen=True, slots=True, kw_only=True)
class Ruled(Event):
    match: str
    by: str
    reason: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchUnlisted(Ruled):
    name = "match_unlisted"


@dataclass(frozen=True, slots=True, kw_only=True)
class MatchRelisted(Ruled):
    name = "match_relisted"


@dataclass(frozen=True, slots=True, kw_only=True)
class ResultVoided(Ruled):
    name = "result_voided"


@dataclass(frozen=True, slots=True)
class Ruling:
    unlisted: bool = False
    voided: str | None = None
    """The reason, if the result no longer counts."""


def rule(ruling: Ruling, ruled: Ruled, *, finished: bool) -> list[Ruled]:
    """No event, if things already stand so."""
    if isinstance(ruled, ResultVoided):
        if not finished:
            raise Conflict("no_result", "Only a finished match has a result to void.")
        return [ruled] if ruling.voided is None else []
    return [] if ruling.unlisted == isinstance(ruled, MatchUnlisted) else [ruled]


def _evolve(ruling: Ruling, event: Event, _: int) -> Ruling:
    if isinstance(event, ResultVoided):
        return replace(ruling, voided=event.reason)
    return replace(ruling, unlisted=isinstance(event, MatchUnlisted))


RULING = Aggregate("ruling", Ruling(), (MatchUnlisted, MatchRelisted, ResultVoided), _evolve)
"""Its key is the match's id."""

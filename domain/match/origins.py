"""What an `origin` commits a match to. The server gives it, so it must buy the server nothing."""

from collections.abc import Sequence

from domain.match.events import MatchCreated
from domain.match.state import IMPORTED
from domain.refusals import Refused
from domain.rules import AnyRules, Custody
from scoresheet.record.canonical import Json

_WRITTEN_UP = (IMPORTED, "posted")


def check_origin(
    rules: AnyRules, created: MatchCreated, custody: Custody, inheritance: Json | None
) -> None:
    if fault := _fault(rules, created, custody, inheritance):
        raise Refused("false_origin", fault)


def _fault(
    rules: AnyRules, created: MatchCreated, custody: Custody, inheritance: Json | None
) -> str | None:
    origin = created.origin or {}
    kind = origin.get("kind")
    if (kind == "fork") != (inheritance is not None):
        return "A fork plays on from an inheritance, and no other match has one."
    if (IMPORTED in origin) != (IMPORTED in (inheritance or {})):
        return "Only a fork of an imported match has that match's terms, and it says so."
    if kind in ("fork", IMPORTED) and rules.has_secrets:
        return f"{rules.name} has secrets, so it is neither forked nor imported."
    if kind in _WRITTEN_UP and not _all_the_hosts(created.seats):
        return f"Whoever has {kind} a match holds all of its seats."
    if kind == IMPORTED and (created.clock or custody != "server"):
        return "An imported match has no clock, and nobody in it holds dice links."
    return None


def _all_the_hosts(seats: Sequence[Json]) -> bool:
    return all(seat["kind"] == "me" for seat in seats)

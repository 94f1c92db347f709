"""Matches that follow from a finished one: a rematch, and a fork from one of its positions."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from domain.forms import Form
from domain.match.commands import Seats
from domain.match.events import Forfeited, MatchEnded, Resigned, TermsChanged
from domain.match.state import IMPORTED, Match
from domain.match.terms import asked_again
from domain.opinions import check_finished, check_played_in
from domain.record.entry import Entry
from domain.refusals import Refused
from domain.rules import Custody
from domain.time_controls import ClockChoice
from scoresheet.record.canonical import MAX_INTEGER, Json, canonical

MAX_INHERITED_BYTES = 512 * 1024


class Sitting(Form):
    """How you sit down."""

    custody: Custody = "server"
    """With `player`, you hold your own dice links and sign every command."""


class NewFork(Sitting):
    """Where to play on from, and with whom."""

    at: Annotated[int, Field(ge=1, le=MAX_INTEGER)]
    """A version of the finished match. One inside a command stands for that command's end."""
    seats: Seats | None = None
    """Left out, everyone is offered their old seat; or all are yours, if you did not play."""
    clock: ClockChoice | None = None
    """Left out, it is the finished match's, started afresh."""
    resigning: bool = True


def rematch_of(source: Match, asker: str) -> Json:
    """The body that creates it: the same terms, with everyone moved up one seat."""
    check_played_in(source, asker)
    check_finished(source)
    first, *others = _seats_again(source, asker)
    return asked_again(source) | {"seats": [*others, first]}


def fork_of(source: Match, asker: str, asked: Json) -> Json:
    """The body that creates it, from a `NewFork` as it was sent."""
    if not source.terms.imported:  # An unfinished game from a file is the best to play on from.
        check_finished(source)
    if source.rules.has_secrets:
        detail = f"{source.rules.name} has secrets, and the end of a match gives them away."
        raise Refused("game_has_secrets", detail)
    usual = _seats_again(source, asker) if source.seats_of(asker) else ["me"] * len(source.seats)
    seats = usual if asked.get("seats") is None else asked["seats"]
    if len(seats) != len(usual):
        raise Refused(
            "wrong_seat_count", f"That position has {len(usual)} seats, not {len(seats)}."
        )
    chosen = {name: value for name, value in asked.items() if name != "at"}
    return asked_again(source) | {"resigning": True} | chosen | {"seats": seats}


def fork_facts(source: Match, entries: Sequence[Entry], at: int) -> Json:
    """The `origin` and the `inheritance` of a fork, from all of its source's entries."""
    # Some events of a command make sense only together, like the last checker off and its score.
    last = next(entry for entry in entries[at - 1 :] if entry.ends_command)
    before = source.terms.inheritance or {
        "settings": source.terms.settings.model_dump(mode="json"),
        "events": [],
        "retired": [],
        **({IMPORTED: source.terms.origin} if source.terms.imported else {}),
    }
    own_kinds = {kind.name for kind in source.rules.events}
    events: list[Json] = []
    retired: list[int] = []
    for entry in entries[: last.version]:
        event = entry.event
        if event["type"] in own_kinds:
            events.append({name: event[name] for name in ("type", "schema", "seat", "data")})
        elif event["type"] == TermsChanged.name:
            events.clear()
        elif event["type"] in (Resigned.name, Forfeited.name):
            retired.append(event["seat"])
        elif event["type"] == MatchEnded.name and _ends_by_retiring(entries):
            retired.pop()
    inheritance = before | {
        "events": [*before["events"], *events],
        "retired": [*before["retired"], *retired],
    }
    if len(canonical(inheritance)) > MAX_INHERITED_BYTES:
        detail = f"A fork carries at most {MAX_INHERITED_BYTES // 1024} KiB of play. Fork earlier."
        raise Refused("fork_too_long", detail)
    origin = {"kind": "fork", "match": source.id, "version": last.version, "head": last.hash}
    if IMPORTED in inheritance:
        origin[IMPORTED] = True
    return {"origin": origin, "inheritance": inheritance}


def check_playable(fork: Match) -> None:
    if fork.rules.outcome(fork.state) is not None or not fork.rules.duties(fork.state):
        detail = "The game is already decided in that position. Fork from an earlier version."
        raise Refused("position_over", detail)


def _ends_by_retiring(entries: Sequence[Entry]) -> bool:
    """Whoever ended the match by giving up is back in a fork from its last position."""
    for entry in reversed(entries[:-1]):
        if entry.ends_command:
            break
        if entry.event["type"] in (Resigned.name, Forfeited.name):
            return True
    return False


def _seats_again(source: Match, asker: str) -> Sequence[Json | str]:
    return [
        "me" if seat.player == asker else {"bot": seat.bot} if seat.bot else {"player": seat.player}
        for seat in source.seats
    ]

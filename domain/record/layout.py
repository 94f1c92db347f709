"""Where each fact stands in an event. Writing and reading are side by side, to stay in step."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from domain.events import Event, Secret
from domain.match.commands import Circumstances
from domain.match.decide import Ruling
from domain.match.events import MATCH_EVENTS
from domain.match.lapses import next_lapse
from domain.match.state import Match
from domain.record.entry import Entry
from domain.rules import AnyRules
from scoresheet.record.canonical import Json

SECRET_FACTS = frozenset({"seed", "puzzle"})
"""The `given` facts that are sealed from everyone."""


@dataclass(frozen=True, slots=True)
class Submission:
    """A command as the record keeps it, which is all that is needed to decide it again."""

    body: Json
    """As it was sent, less its signature and any credential."""
    circumstances: Circumstances
    sig: str | None = None


def lay_out(submission: Submission, ruling: Ruling) -> list[tuple[Json, Sequence[Secret]]]:
    """Each event of a command, less its place in the chain, with the secrets that it seals."""
    laid_out: list[tuple[Json, Sequence[Secret]]] = []
    for event in ruling.events:
        fields: Json = {
            "type": event.name,
            "schema": event.schema,
            "at": ruling.at,
            "seat": event.seat,
            "data": event.data(),
        }
        secrets = event.secrets
        if not laid_out:
            cause, cause_secrets = _cause(submission, ruling.audience)
            fields |= cause
            secrets = (*cause_secrets, *secrets)
        laid_out.append((fields, secrets))
    laid_out[-1][0]["next"] = what_is_next(ruling.match)
    return laid_out


def what_is_next(match: Match) -> Json:
    """Who is waited for and until when, so that followers need no rules to know it."""
    fields: Json = {"turn": match.turn}
    if lapse := next_lapse(match):
        fields["due"] = lapse.at
    if match.terms.clock and match.status != "waiting":
        clocks = (standing.clock for standing in match.standings)
        fields["remaining_ms"] = [clock.reserve_ms if clock else None for clock in clocks]
    return fields


def _cause(submission: Submission, audience: tuple[int, ...] | None) -> tuple[Json, list[Secret]]:
    """The fields by which a command's first event says what caused it."""
    given = submission.circumstances.given
    command: Json = {"command": submission.body}
    if submission.sig:
        command["player_sig"] = submission.sig
    fields: Json = {"by": submission.circumstances.by}
    secrets = []
    if audience is None:
        fields |= command
    else:
        fields["command"] = None
        secrets.append(Secret(audience, command))
    if hidden := {name: fact for name, fact in given.items() if name in SECRET_FACTS}:
        secrets.append(Secret((), {"given": hidden}))
    if public := {name: fact for name, fact in given.items() if name not in SECRET_FACTS}:
        fields["given"] = public
    return fields, secrets


def read_submission(entry: Entry) -> Submission | None:
    """The command that a first event holds; None if it is sealed from this reader."""
    event = entry.event
    command, given = event, event.get("given", {})
    for part in filter(None, entry.parts):
        if "command" in part["data"]:
            command = part["data"]
        given = given | part["data"].get("given", {})
    if command["command"] is None:
        return None
    circumstances = Circumstances(event["by"], event["at"], given)
    return Submission(command["command"], circumstances, command.get("player_sig"))


def read_event(entry: Entry, rules: AnyRules | None) -> Event:
    event = entry.event
    secrets = tuple(
        Secret(tuple(seal["to"]), part["data"])
        for seal, part in zip(event.get("sealed", ()), entry.parts, strict=True)
        if part is not None and not part["data"].keys() & {"command", "given"}
    )
    kind = event_kinds(rules)[event["type"]]
    return kind.read(event["data"], event["schema"], event["seat"], secrets)


@cache
def event_kinds(rules: AnyRules | None) -> dict[str, type[Event]]:
    return {kind.name: kind for kind in (*(rules.events if rules else ()), *MATCH_EVENTS)}

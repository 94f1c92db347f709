"""Verifies a record from nothing but its entries and the server's public key.

The chain proves that the server signed these events. Deciding every command again proves that it
had the right to: a record fails even if the server's own key signed an illegal move.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from domain.catalogue import Catalogue
from domain.events import Secret
from domain.match.events import MatchCreated, MatchEnded, TermsChanged
from domain.match.state import Match
from domain.record.entry import Entry
from domain.record.layout import Submission, event_kinds, lay_out, read_submission
from domain.record.puzzles import fault_in_puzzle
from domain.record.sheet import Sheet
from domain.refusals import Refused
from domain.rules import AnyRules, Outcome, StillSealedError
from scoresheet.record.canonical import Json, canonical
from scoresheet.record.chain import BrokenRecordError, Chain
from scoresheet.record.hashing import hash_json

_PLACE_IN_CHAIN = ("match", "version", "prev", "sealed")
# Whatever a forged event makes the rules stumble over is the record's fault, not the program's.
NONSENSE = (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, Refused)


@dataclass(slots=True)
class Audit:
    """What a record that holds has proved, and what it has not."""

    match: Match
    """As far as its events could be followed."""
    hashes: Sequence[str]
    server_keys: set[str]
    rolls: int
    ended: bool
    sealed_parts: int
    """How many stay sealed in this copy."""
    undecided: list[int] = field(default_factory=list)
    """The first version of each command that could not be decided again for want of a secret."""
    commands: Counter[str | None] = field(default_factory=Counter)
    signed_commands: Counter[str | None] = field(default_factory=Counter)
    decided: int = 0
    """How many commands were decided again."""
    outcome: Outcome | None = None
    """As recorded. Past a sealed part, `match` may not have been followed that far."""

    @property
    def whole(self) -> bool:
        return self.ended and not self.sealed_parts


def verify(entries: Sequence[Json], server_keys: Iterable[str], catalogue: Catalogue) -> Audit:
    """Raises `BrokenRecordError` at the first version that does not hold."""
    if not entries:
        raise BrokenRecordError(1, "the record has no entries")
    chain = Chain(server_keys)
    auditor: _Auditor | None = None
    for command in _commands(entries, chain):
        auditor = auditor or _Auditor(Sheet(catalogue, command[0].event["match"]))
        auditor.check(command)
    assert auditor is not None
    return Audit(
        match=auditor.sheet.match,
        hashes=chain.hashes,
        server_keys=chain.signed_by,
        rolls=chain.rolls,
        ended=entries[-1]["event"]["type"] == MatchEnded.name,
        sealed_parts=auditor.sealed_parts,
        undecided=auditor.undecided,
        commands=auditor.commands,
        signed_commands=auditor.signed_commands,
        decided=auditor.decided,
        outcome=auditor.outcome,
    )


def entry_of(raw: Json) -> Entry:
    """An entry of a record file, with each opened part in the place of its seal."""
    opened = {hash_json(part): part for part in raw.get("opened", ())}
    parts = [opened.get(seal["hash"]) for seal in raw["event"].get("sealed", ())]
    return Entry(raw["event"], raw["hash"], b"", parts)


def _commands(entries: Iterable[Json], chain: Chain) -> Iterator[list[Entry]]:
    """The entries, command by command, each checked against the chain."""
    command: list[Entry] = []
    for raw in entries:
        chain.extend(raw)
        command.append(entry_of(raw))
        if command[-1].ends_command:
            if chain.signed_to < chain.version:
                raise BrokenRecordError(chain.version, "the command's last event is not signed")
            yield command
            command = []
    if command:
        raise BrokenRecordError(chain.version + 1, "the record stops in the middle of a command")


class _Auditor:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.sealed_parts = 0
        self.undecided: list[int] = []
        self.commands: Counter[str | None] = Counter()
        self.signed_commands: Counter[str | None] = Counter()
        self.decided = 0
        self.outcome: Outcome | None = None
        self._at = 0
        self._ended = False
        self._in_the_dark = False

    def check(self, entries: Sequence[Entry]) -> None:
        first = entries[0]
        try:
            self._check_order(entries)
            self.sealed_parts += sum(part is None for entry in entries for part in entry.parts)
            submission = read_submission(first)
            if submission is None:
                self._check_could_be_secret(first)
            if submission is None or self._in_the_dark:
                self._take_on_trust(entries)
            else:
                self._decide_again(submission, entries)
            if first.version == 1 and (fault := fault_in_puzzle(self.sheet.match.terms)):
                raise BrokenRecordError(1, fault)
            if self._ended:
                self.outcome = _outcome_in(entries[-1])
        except Refused as refusal:
            reason = f"the rules refuse its command ({refusal.code}): {refusal.detail}"
            raise BrokenRecordError(first.version, reason) from None
        except NONSENSE as error:
            reason = f"the event makes no sense ({type(error).__name__}: {error})"
            raise BrokenRecordError(first.version, reason) from None

    def _check_order(self, entries: Sequence[Entry]) -> None:
        if "command" not in entries[0].event:
            raise BrokenRecordError(entries[0].version, "no command gave this event")
        for entry in entries:
            if self._ended:
                raise BrokenRecordError(entry.version, "an event follows the end of the match")
            if type(entry.event["at"]) is not int or entry.event["at"] < self._at:
                raise BrokenRecordError(entry.version, "its time is before the last event's")
            self._at, self._ended = entry.event["at"], entry.event["type"] == MatchEnded.name

    def _check_could_be_secret(self, first: Entry) -> None:
        # Otherwise any event could escape the rules by saying that its command is sealed.
        if not (None in first.parts and self.sheet.version and self.sheet.match.rules.has_secrets):
            raise BrokenRecordError(first.version, "the event does not hold its command")

    def _decide_again(self, submission: Submission, entries: Sequence[Entry]) -> None:
        first, by = entries[0], submission.circumstances.by
        if self.sheet.first_version_of(by, submission.body.get("id", "")):
            raise BrokenRecordError(first.version, "its command has already been carried out")
        self.commands[by] += 1
        self.signed_commands[by] += submission.sig is not None
        rules_version = None if self.sheet.version else first.event["data"]["rules"]
        try:
            ruling = self.sheet.rule(submission, rules_version)
        except StillSealedError:
            if not self.sealed_parts:
                raise BrokenRecordError(1, "the match has no seed") from None
            self._take_on_trust(entries)
            return
        if not ruling.events:
            raise BrokenRecordError(first.version, "its command gives no event under the rules")
        expected = lay_out(submission, ruling)
        # Both lists end at their first `next`, so a difference in length shows within the shorter.
        for entry, (fields, secrets) in zip(entries, expected, strict=False):
            _compare_fields(entry, fields, ruling.match.rules)
            _compare_secrets(entry, secrets)
        self.sheet.accept(entries, ruling.match)
        self.decided += 1

    def _take_on_trust(self, entries: Sequence[Entry]) -> None:
        self.undecided.append(entries[0].version)
        # Past a secret that the state depends on, only the chain can still be checked.
        if self.sheet.version == 0:
            self.sheet.replay(entries[:1])
            entries = entries[1:]
        self._in_the_dark |= self.sealed_parts > 0 and self.sheet.match.rules.has_secrets
        if not self._in_the_dark:
            self.sheet.replay(entries)


def _outcome_in(ending: Entry) -> Outcome:
    ended = MatchEnded.read(ending.event["data"], ending.event["schema"])
    score = None if ended.score is None else tuple(map(int, ended.score))
    return Outcome(tuple(map(int, ended.winners)), str(ended.reason), score)


def _compare_fields(entry: Entry, expected: Json, rules: AnyRules) -> None:
    found = {name: value for name, value in entry.event.items() if name not in _PLACE_IN_CHAIN}
    if found["type"] != expected["type"]:
        reason = f"it records {found['type']} where the rules give {expected['type']}"
        raise BrokenRecordError(entry.version, reason)
    if type(found["schema"]) is int and found["schema"] != expected["schema"]:
        # Read and written again, because a field that an upcaster sets to its default is left out.
        kind = event_kinds(rules)[found["type"]]
        found |= {"data": kind.read(found["data"], found["schema"]).data(), "schema": kind.schema}
    if found["type"] in (MatchCreated.name, TermsChanged.name):
        found["data"] = _terms_as_written_today(found["data"], expected["data"], rules)
    if canonical(found) == canonical(expected):
        return
    for name in sorted(found.keys() | expected.keys()):
        was, due = (
            canonical(side[name]).decode() if name in side else "nothing"
            for side in (found, expected)
        )
        if was != due:
            reason = f"{found['type']} has {name} {was}, but the rules give {due}"
            raise BrokenRecordError(entry.version, reason)


def _terms_as_written_today(found: Json, expected: Json, rules: AnyRules) -> Json:
    """A game may gain a setting and a notice may be reworded, and neither breaks an old record."""
    settings = rules.settings_form.model_validate(found["settings"]).model_dump(mode="json")
    terms = found | {"settings": settings | found["settings"]}
    if len(found.get("notices", ())) == len(expected.get("notices", ())) > 0:
        terms["notices"] = expected["notices"]
    return terms


def _compare_secrets(entry: Entry, expected: Sequence[Secret]) -> None:
    seals = list(zip(entry.event.get("sealed", ()), entry.parts, strict=True))
    if len(seals) > len(expected) and "command" in entry.event:
        # Sealed `given` facts are inputs, so a decision made without them does not list them.
        seals = [(seal, part) for seal, part in seals if part is not None or seal["to"]]
    audiences = [seal["to"] for seal, _ in seals]
    if canonical(audiences) != canonical([secret.to for secret in expected]):
        raise BrokenRecordError(entry.version, "its sealed parts are not those that the rules give")
    for (_, part), secret in zip(seals, expected, strict=True):
        if part is not None and canonical(part["data"]) != canonical(secret.data):
            raise BrokenRecordError(entry.version, "a sealed part differs from what the rules give")

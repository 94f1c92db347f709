"""What an audit finds, before it is put into words or JSON."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from domain.match.state import IMPORTED
from domain.record.evidence import Inclusion
from domain.record.verify import Audit
from scoresheet.record.checkpoint import Checkpoint

Verdict = Literal["valid", "partial", "not_valid", "unreadable"]


@dataclass(frozen=True, slots=True)
class Fault:
    source: str
    """The file, address or match that it is in."""
    verdict: Literal["not_valid", "unreadable"]
    reason: str
    version: int | None = None
    kind: Literal["record", "log", "input"] = "record"
    incomplete: bool = False
    """All that is there holds, and `--partial` would have passed it."""


@dataclass(frozen=True, slots=True)
class SoundRecord:
    source: str
    audit: Audit
    player_keys: Sequence[str] = ()
    pinned: int = 0
    """The highest version that a receipt holds it to."""
    logged: Inclusion | None = None
    kept_sizes: Sequence[int] = ()
    """Of the auditor's own checkpoints, which that log extends."""
    only_once: bool = False
    """The whole log was read, and holds no other ending of this match."""
    proof_unchecked: bool = False
    ends_at: int | None = None
    """For a record that stops early: the version at which the log says that its match ended."""
    checkpoints_unused: bool = False

    @property
    def verdict(self) -> Verdict:
        return "valid" if self.audit.whole else "partial"


@dataclass(frozen=True, slots=True)
class SoundLog:
    source: str
    checkpoint: Checkpoint
    kept_sizes: Sequence[int]
    receipts: int = 0
    """How many receipts of an ending it holds, which came without their records."""
    unchecked: Sequence[str] = ()
    verdict: Verdict = "valid"


Finding = Fault | SoundRecord | SoundLog


@dataclass(slots=True)
class Tally:
    """All that is kept of many findings."""

    records: Counter[Verdict] = field(default_factory=Counter)
    others: Counter[Verdict] = field(default_factory=Counter)
    events: int = 0

    def add(self, finding: Finding) -> None:
        if isinstance(finding, SoundRecord):
            self.events += len(finding.audit.hashes)
        of_record = isinstance(finding, SoundRecord) or (
            isinstance(finding, Fault) and finding.kind == "record"
        )
        (self.records if of_record else self.others)[finding.verdict] += 1

    @property
    def verdict(self) -> Verdict:
        """The worst. A proved fault counts for more than a file that could not be read."""
        from_the_worst: tuple[Verdict, ...] = ("not_valid", "unreadable", "partial")
        found = self.records + self.others
        return next((verdict for verdict in from_the_worst if found[verdict]), "valid")


def gaps_in(audit: Audit) -> list[str]:
    """What a record that is not whole leaves unchecked."""
    found = []
    if not audit.ended:
        found.append(f"it stops at version {len(audit.hashes)}, before the match has ended")
    if audit.sealed_parts:
        found.append(f"it has {counted(audit.sealed_parts, 'part')} still sealed")
    if audit.undecided:
        commands = counted(len(audit.undecided), "command")
        found.append(
            f"{commands} could not be decided again, the first at version {audit.undecided[0]}"
        )
    return found


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def unchecked_in(found: SoundRecord) -> list[str]:
    gaps = [] if found.audit.whole else ["; ".join(gaps_in(found.audit))]
    if found.proof_unchecked:
        gaps.append("its proof, whose checkpoint is by a key that was not given")
    if found.ends_at:
        gaps.append(f"the rest: the log has it ending at version {found.ends_at}. Fetch it again")
    if found.checkpoints_unused:
        gaps.append("this record against your checkpoints, which cover only endings")
    return gaps


def on_trust(audit: Audit) -> list[str]:
    """What even a whole and valid record does not prove."""
    terms = audit.match.terms
    origin = terms.origin if isinstance(terms.origin, dict) else {}
    if origin.get("kind") == IMPORTED:
        return [
            "it was imported: its moves, dice, times and result rest on the imported file alone",
            "the server signed only that the file's moves are legal, and not that anyone made them",
        ]
    matters = ["times, timeouts, given facts and unsigned commands are the server's word"]
    if origin.get("kind") == "posted":
        matters.append("one player posted it whole, so its moves and times are not of real play")
    if terms.inheritance:
        source = f"version {origin.get('version')} of match {origin.get('match')}"
        matters.append(f"it is a fork from {source}; that position is the server's word")
    if IMPORTED in origin:
        matters.append("the play that it inherits began in an imported file")
    if terms.provisions:
        matters.append("the server chose the puzzle; that others got the same one is its word")
    matters.append("whatever the seed drew was fixed at the start, but the server chose the seed")
    return matters

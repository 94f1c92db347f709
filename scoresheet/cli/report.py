"""An audit in words. It claims no more than the record proves."""

from collections.abc import Collection, Iterable, Iterator

from domain.match.state import IMPORTED, Seat, status_after
from domain.record.verify import Audit
from scoresheet.audit.findings import (
    Fault,
    Finding,
    SoundLog,
    SoundRecord,
    Tally,
    counted,
    gaps_in,
    on_trust,
    unchecked_in,
)
from scoresheet.cli.flags import printable

_VERDICTS = {
    "valid": "VALID",
    "partial": "VALID SO FAR",
    "not_valid": "NOT VALID",
    "unreadable": "NOT ALL READ",
}
_NOT_PLAYED_HERE = {IMPORTED: "imported", "posted": "posted whole", "fork": "a fork"}
Row = tuple[str, str]


def in_full(finding: Finding) -> str:
    if isinstance(finding, Fault):
        return printable(_fault(finding))
    if isinstance(finding, SoundLog):
        return _table(f"VALID: the log {finding.checkpoint.origin}", _log_rows(finding))
    return _table(_heading(finding), _record_rows(finding))


def in_brief(finding: Finding) -> str:
    """Among many, a record gets one line."""
    if isinstance(finding, SoundRecord):
        result = _result(finding.audit) + _if_not_played_here(finding.audit)
        return printable(f"{finding.source}: {_heading(finding)}, {result}")
    if isinstance(finding, Fault) and finding.verdict == "not_valid":
        return printable(f"{finding.source}: {_fault(finding)}")
    return in_full(finding)


def summary(tally: Tally, notes: Iterable[str] = ()) -> str:
    records = tally.records
    kinds = {
        "valid": records["valid"],
        "valid so far": records["partial"],
        "not valid": records["not_valid"],
        "unreadable": records["unreadable"],
    }
    rows = [("Found", ", ".join(f"{n:,} {kind}" for kind, n in kinds.items() if n) or "nothing")]
    if faults := tally.others["not_valid"]:
        rows.append(("Log", counted(faults, "fault")))
    rows += [("Checked", counted(tally.events, "event")), *(("On trust", note) for note in notes)]
    return _table(f"{_VERDICTS[tally.verdict]}: {counted(records.total(), 'record')}", rows)


def report(audit: Audit, player_keys: Collection[str], pinned: int) -> str:
    return in_full(SoundRecord("", audit, list(player_keys), pinned))


def gaps(audit: Audit) -> str:
    return "; ".join(gaps_in(audit))


def _table(heading: str, rows: Iterable[Row]) -> str:
    return "\n".join(map(printable, [heading, *(f"  {label:<10} {text}" for label, text in rows)]))


def _fault(fault: Fault) -> str:
    reason = fault.reason.rstrip(".")
    if fault.verdict == "unreadable":
        return f"scoresheet: {f'cannot use {fault.source}: ' if fault.source else ''}{reason}."
    if fault.incomplete:
        return f"NOT VALID as a whole record: {reason}. --partial checks the rest."
    where = "as a log" if fault.kind == "log" else f"at version {fault.version}"
    return f"NOT VALID {where}: {reason}."


def _heading(found: SoundRecord) -> str:
    match = found.audit.match
    return f"{_VERDICTS[found.verdict]}: {match.rules.name} match {match.id}"


def _if_not_played_here(audit: Audit) -> str:
    kind = (audit.match.terms.origin or {}).get("kind")
    return next((f"; {words}" for known, words in _NOT_PLAYED_HERE.items() if kind == known), "")


def _record_rows(found: SoundRecord) -> Iterator[Row]:
    audit = found.audit
    checked = [
        counted(len(audit.hashes), "event"),
        f"{counted(audit.decided, 'command')} decided again",
    ]
    if audit.rolls:
        checked.append(f"{counted(audit.rolls, 'roll')} derived again")
    yield "Result", _result(audit)
    yield "Checked", ", ".join(checked)
    yield "Signed by", ", ".join(sorted(audit.server_keys))
    for number, seat in enumerate(audit.match.seats):
        yield f"Seat {number}", _seat(audit, seat, found.player_keys)
    if found.pinned:
        yield "Receipt", f"nothing up to version {found.pinned} has changed since it was given"
    if logged := found.logged:
        place = f"leaf {logged.index} of {logged.checkpoint.size} in {logged.checkpoint.origin}"
        yield "Logged", place + (", and nowhere else" if found.only_once else "")
        for size in found.kept_sizes:
            yield "Checkpoint", _against_kept(size, logged.index, found.only_once)
    yield from (("Unchecked", gap) for gap in unchecked_in(found))
    yield from (("On trust", matter) for matter in on_trust(audit))


def _against_kept(size: int, leaf: int, only_once: bool) -> str:
    if leaf < size:
        return f"yours of size {size} covers this very history, so it has not changed since"
    doubt = "" if only_once else ". If it had ended by then, look for another ending with --log"
    return f"the log extends yours of size {size}, but the match was logged after that{doubt}"


def _log_rows(found: SoundLog) -> Iterator[Row]:
    yield "Checked", f"{counted(found.checkpoint.size, 'ending')} signed for, and no match twice"
    for size in found.kept_sizes:
        yield "Checkpoint", f"nothing that yours of size {size} covers has changed or gone"
    if found.receipts:
        yield "Receipts", f"it holds {counted(found.receipts, 'ending')} that you kept"
    yield from (("Unchecked", gap) for gap in found.unchecked)
    if not found.kept_sizes:
        yield "On trust", "that the server has shown nobody another log. --checkpoint tests that"


def _result(audit: Audit) -> str:
    outcome = audit.outcome
    if outcome is None:
        return "none yet"
    if (status := status_after(outcome.reason)) != "finished":
        return f"{status} ({outcome.reason})"
    who = " and ".join(f"seat {seat}" for seat in outcome.winners)
    score = f", {'-'.join(map(str, outcome.score))}" if outcome.score else ""
    unproved = ", by the server's word" if audit.undecided else ""
    return f"{f'won by {who}' if who else 'no winner'} ({outcome.reason}){score}{unproved}"


def _seat(audit: Audit, seat: Seat, player_keys: Collection[str]) -> str:
    if seat.player is None:
        followed = audit.match.version == len(audit.hashes)
        return "empty" if followed else "unchecked, behind a sealed part"
    sent, signed = audit.commands[seat.player], audit.signed_commands[seat.player]
    text = f"{seat.bot or seat.player} signed {signed} of {counted(sent, 'command')}"
    if signed and seat.key in player_keys:
        text += " with the given player key"
    elif signed:
        text += " with a key that only the record vouches for"
    if audit.rolls:
        text += (
            "; held their own dice links"
            if seat.custody == "player"
            else "; the server held its dice links"
        )
    return text

"""An audit for programs: an object for each finding."""

from collections.abc import Iterable
from dataclasses import asdict

from scoresheet.audit.findings import (
    Fault,
    Finding,
    SoundLog,
    SoundRecord,
    Tally,
    Verdict,
    on_trust,
    unchecked_in,
)
from scoresheet.record.canonical import Json
from scoresheet.record.checkpoint import Checkpoint


def finding_as_json(finding: Finding) -> Json:
    common = {"source": finding.source, **_verdict(finding.verdict)}
    if isinstance(finding, Fault):
        return {
            "kind": finding.kind,
            **common,
            "version": finding.version,
            "reason": finding.reason,
        }
    if isinstance(finding, SoundLog):
        return {
            "kind": "log",
            **common,
            **_checkpoint(finding.checkpoint),
            "extends": finding.kept_sizes,
            "receipts": finding.receipts,
            "unchecked": finding.unchecked,
        }
    return {"kind": "record", **common, **_record(finding)}


def summary_as_json(tally: Tally, notes: Iterable[str] = ()) -> Json:
    verdicts: tuple[Verdict, ...] = ("valid", "partial", "not_valid", "unreadable")
    return {
        "kind": "summary",
        **_verdict(tally.verdict),
        "records": {verdict: tally.records[verdict] for verdict in verdicts},
        "events": tally.events,
        "on_trust": list(notes),
    }


def _verdict(verdict: Verdict) -> Json:
    return {"verdict": verdict, "valid": verdict in ("valid", "partial")}


def _record(found: SoundRecord) -> Json:
    audit, logged, match = found.audit, found.logged, found.audit.match
    return {
        "match": match.id,
        "game": match.rules.slug,
        "origin": match.terms.origin,
        "ended": audit.ended,
        "outcome": audit.outcome and asdict(audit.outcome),
        "events": len(audit.hashes),
        "head": audit.hashes[-1],
        "commands_decided": audit.decided,
        "rolls_derived": audit.rolls,
        "server_keys": sorted(audit.server_keys),
        "seats": [
            {
                "player": seat.player,
                "bot": seat.bot,
                "key": seat.key,
                "key_given": seat.key in found.player_keys,
                "custody": seat.custody,
                "commands": audit.commands[seat.player] if seat.player else 0,
                "signed": audit.signed_commands[seat.player] if seat.player else 0,
            }
            for seat in match.seats
        ],
        "receipt_version": found.pinned or None,
        "logged": logged
        and {
            "index": logged.index,
            **_checkpoint(logged.checkpoint),
            "extends": found.kept_sizes,
            "only_once": found.only_once,
        },
        "unchecked": unchecked_in(found),
        "on_trust": on_trust(audit),
    }


def _checkpoint(checkpoint: Checkpoint) -> Json:
    return {"log": checkpoint.origin, "size": checkpoint.size, "root": checkpoint.root.hex()}

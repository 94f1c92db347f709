"""Audits a whole store, a match at a time. It only reads, so a server may be running on it."""

from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import closing

import orjson

from commands.store.event_store import EventStore
from domain.checkpoints import CheckpointPublished
from domain.match.events import MatchCreated, MatchEnded
from domain.record.entry import Entry
from domain.record.evidence import FalseEvidenceError, check_checkpoint_is_genuine
from domain.record.verify import verify
from domain.streams import Logged
from scoresheet.audit.case import Case
from scoresheet.audit.findings import Fault, Finding, SoundLog
from scoresheet.audit.ledger import BrokenLogError, Ledger
from scoresheet.datastores import opened_store as opened_store
from scoresheet.record.canonical import Json
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.checkpoint import Checkpoint

_LANDMARKS = (MatchCreated.name, MatchEnded.name, CheckpointPublished.name)
_SOURCE = "the store"
_DAMAGE = (LookupError, TypeError, ValueError)


async def audit_store(
    store: EventStore, case: Case, progress: Callable[[int, int], None]
) -> AsyncIterator[Finding]:
    """A finding for each match, finished or not, and then what there is to say of the log."""
    head, after, unmatched = await store.position(), 0, dict(case.receipts)
    with closing(Ledger()) as ledger:
        log = _LogAudit(case, ledger)
        while after < head:
            batch = await store.batch(after, _LANDMARKS, 200)
            for logged in batch.events:
                if logged.kind == "match" and await _is_first_met(store, logged):
                    yield _judge(case, logged.key, await store.read_all(logged.stream))
                    unmatched = {
                        path: receipt
                        for path, receipt in unmatched.items()
                        if receipt["event"]["match"] != logged.key
                    }
                for fault in log.take(logged):
                    yield fault
                progress(logged.position, head)
            after = batch.through
        for finding in log.conclude():
            yield finding
    for path, receipt in unmatched.items():
        reason = f"match {receipt['event']['match']} has been dropped: {path} is a receipt from it"
        yield Fault(_SOURCE, "not_valid", reason, kind="log")


async def _is_first_met(store: EventStore, logged: Logged) -> bool:
    """At its creation, or else at its end if a damaged stream has lost that."""
    if logged.type == MatchCreated.name:
        return True
    return (await store.read(logged.stream, 0, 1))[0].type != MatchCreated.name


def _judge(case: Case, match_id: str, stream: list[Logged]) -> Finding:
    source = f"match {match_id}"
    try:
        audit = verify([_opened(logged) for logged in stream], case.server_keys, case.catalogue)
        if audit.sealed_parts:
            raise BrokenRecordError(_first_unopened(stream), "the store has lost a sealed part")
        return case.held_to_players(source, audit)
    except BrokenRecordError as error:
        return Fault(source, "not_valid", error.reason, error.version)


def _opened(logged: Logged) -> Json:
    """A stored entry as a record holds it, with every part."""
    try:
        public, _, sealed = logged.stored.partition(b"\n")
        entry: Json = orjson.loads(public)
        event = entry["event"]
        # Read models and the tree go by these columns, and no signature covers them.
        filed_as = event["match"], event["version"], event["type"]
    except _DAMAGE:
        raise BrokenRecordError(logged.version, "its stored bytes are not an entry") from None
    if filed_as != (logged.key, logged.version, logged.type):
        raise BrokenRecordError(logged.version, "it is stored under another match, version or type")
    try:
        return entry | {"opened": orjson.loads(sealed)} if sealed else entry
    except _DAMAGE:
        raise BrokenRecordError(logged.version, "its sealed parts cannot be read") from None


def _first_unopened(stream: list[Logged]) -> int:
    entries = (Entry.from_stored(logged.stored) for logged in stream)
    short = (e.version for e in entries if len(e.parts) < len(e.event.get("sealed", ())))
    return next(short, 1)


class _LogAudit:
    """Grows the tree afresh, and holds it to every checkpoint as that comes by."""

    def __init__(self, case: Case, ledger: Ledger) -> None:
        self._case = case
        self._ledger = ledger
        self._latest: Checkpoint | None = None
        self._sound = True
        self._forked = False

    def take(self, logged: Logged) -> Iterator[Fault]:
        try:
            if logged.type == MatchEnded.name:
                self._ledger.add(orjson.loads(logged.stored.partition(b"\n")[0]))
            elif logged.type == CheckpointPublished.name and not self._forked:
                # Past a fork every checkpoint differs, and only the first says where to look.
                self._forked = True
                checkpoint = Checkpoint.read(logged.read(CheckpointPublished).note)
                check_checkpoint_is_genuine(checkpoint, self._case.server_keys)
                self._ledger.check_extends(checkpoint)
                self._latest, self._forked = checkpoint, False
        except (BrokenLogError, FalseEvidenceError, *_DAMAGE) as error:
            yield self._fault(f"{logged.type} at position {logged.position}: {error}")

    def conclude(self) -> Iterator[Finding]:
        for path, kept in self._case.checkpoints.items():
            try:
                self._ledger.check_extends(kept)
            except BrokenLogError as error:
                yield self._fault(f"{path}: {error}")
        if self._sound and self._latest:
            yield SoundLog(_SOURCE, self._latest, self._case.kept_sizes)

    def _fault(self, reason: str) -> Fault:
        self._sound = False
        return Fault(_SOURCE, "not_valid", reason, kind="log")

"""One audit: the keys and the evidence that an auditor brings, held against records and a log."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from domain.catalogue import Catalogue
from domain.record import evidence
from domain.record.evidence import FalseEvidenceError, Inclusion
from domain.record.verify import Audit, verify
from scoresheet.audit.findings import Fault, Finding, SoundLog, SoundRecord, gaps_in
from scoresheet.audit.ledger import BrokenLogError, Ledger
from scoresheet.audit.sources import is_address, load_record, log_file, records_at
from scoresheet.record.canonical import Json
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.checkpoint import Checkpoint
from scoresheet.record_files import UnreadableFileError, read_checkpoint, read_log, read_receipt


class UnusableError(Exception):
    """A file that proves nothing, either way."""

    def __init__(self, source: object, reason: object) -> None:
        super().__init__(f"{source}: {reason}")
        self.fault = Fault(str(source), "unreadable", str(reason), kind="input")


@contextmanager
def _using(source: object) -> Iterator[None]:
    try:
        yield
    except (UnreadableFileError, FalseEvidenceError) as error:
        raise UnusableError(source, error) from None


@dataclass(frozen=True, slots=True)
class Case:
    catalogue: Catalogue
    server_keys: Sequence[str]
    player_keys: Sequence[str] = ()
    partial: bool = False
    token: str | None = field(default=None, repr=False)
    receipts: Mapping[Path, Json] = field(default_factory=dict)
    checkpoints: Mapping[Path, Checkpoint] = field(default_factory=dict)

    def with_evidence(self, receipts: Sequence[Path], checkpoints: Sequence[Path]) -> "Case":
        """Raises `UnusableError` for any that the server did not sign."""
        signed, kept = {}, {}
        for path in receipts:
            with _using(path):
                signed[path] = read_receipt(path)
                evidence.check_receipt_is_genuine(signed[path], self.server_keys)
        for path in checkpoints:
            with _using(path):
                kept[path] = read_checkpoint(path)
                evidence.check_checkpoint_is_genuine(kept[path], self.server_keys)
        return replace(self, receipts=signed, checkpoints=kept)

    @property
    def kept_sizes(self) -> list[int]:
        return sorted({checkpoint.size for checkpoint in self.checkpoints.values()})

    def hear(self, named: Sequence[str], log: str | None = None) -> Iterator[Finding]:
        """A finding for each record, and then one for the log. Raises `UnusableError`."""
        sources: list[str] = []
        for name in named:
            if not (found := records_at(name)):
                raise UnusableError(name, "it holds no .json file")
            sources += found
        with closing(Ledger()) as ledger:
            try:
                whole = _Log(log, self._read_log(log, ledger), ledger) if log else None
            except BrokenLogError as error:
                yield Fault(str(log), "not_valid", str(error), kind="log")
                return
            unmatched, all_read = dict(self.receipts), True
            for source in sources:
                yield (finding := self._judge(source, whole, unmatched))
                all_read &= isinstance(finding, SoundRecord)
            if whole:
                yield self._judge_log(whole, unmatched)
            elif all_read:
                for path, receipt in unmatched.items():
                    raise UnusableError(path, f"it is for match {receipt['event']['match']}")

    def _read_log(self, source: str, ledger: Ledger) -> Checkpoint:
        with _using(source), log_file(source, self.token) as path, read_log(path) as (own, lines):
            evidence.check_checkpoint_is_genuine(own, self.server_keys)
            ledger.read(own, lines)
        for path, kept in self.checkpoints.items():
            if kept.origin != own.origin:
                raise UnusableError(path, f"it is of the log {kept.origin}, not of {own.origin}")
            ledger.check_extends(kept)
        return own

    def _judge_log(self, log: "_Log", receipts: Mapping[Path, Json]) -> Finding:
        try:
            unsettled = [
                f"{path} is no receipt of an ending, so it needs the record of its match"
                for path, receipt in receipts.items()
                if not log.ledger.settles(receipt)
            ]
        except BrokenLogError as error:
            return Fault(log.source, "not_valid", str(error), kind="log")
        settled = len(receipts) - len(unsettled)
        return SoundLog(log.source, log.checkpoint, self.kept_sizes, settled, unsettled)

    def _judge(self, source: str, log: "_Log | None", unmatched: dict[Path, Json]) -> Finding:
        """The receipts for this record's match are taken out of `unmatched`."""
        try:
            record = load_record(source, self.token, () if log else self.kept_sizes)
        except UnreadableFileError as error:
            return Fault(source, "unreadable", str(error))
        try:
            audit = verify(record["entries"], self.server_keys, self.catalogue)
            for path, receipt in self.receipts.items():
                if receipt["event"]["match"] == audit.match.id:
                    unmatched.pop(path, None)
            found = self._place(self.held_to_players(source, audit), record, log)
        except BrokenRecordError as error:
            return Fault(source, "not_valid", error.reason, error.version)
        except UnusableError as error:
            return replace(error.fault, kind="record")
        if not (audit.whole or self.partial):
            return Fault(source, "not_valid", "; ".join(gaps_in(audit)), incomplete=True)
        return found

    def held_to_players(self, source: str, audit: Audit) -> SoundRecord:
        evidence.check_match_id(audit)
        for key in self.player_keys:
            evidence.check_player_key(audit, key)
        own = (r for r in self.receipts.values() if r["event"]["match"] == audit.match.id)
        pinned = [evidence.check_receipt(audit, receipt, self.server_keys) for receipt in own]
        return SoundRecord(source, audit, self.player_keys, max(pinned, default=0))

    def _place(self, found: SoundRecord, record: Json, log: "_Log | None") -> SoundRecord:
        """Find a record's place in the log, by its proof or among all the leaves."""
        audit, proof = found.audit, record.get("proof")
        if not audit.ended:
            ending = log and log.ledger.ending_of(audit.match.id)
            if ending and ending.version <= len(audit.hashes):
                reason = f"the match has another history in the log, as leaf {ending.leaf}"
                raise BrokenRecordError(ending.version, reason)
            cut_from = ending.version if ending else None
            return replace(found, ends_at=cut_from, checkpoints_unused=bool(self.checkpoints))
        proved = None if proof is None else evidence.check_proof(audit, proof, self.server_keys)
        if log:
            try:
                leaf = log.ledger.check_holds(record["entries"][-1])
                if proved and proved.checkpoint.size <= log.ledger.size:
                    log.ledger.check_extends(proved.checkpoint)
            except BrokenLogError as error:
                raise BrokenRecordError(len(audit.hashes), str(error)) from None
            logged = Inclusion(leaf, log.checkpoint, {})
            return replace(found, logged=logged, kept_sizes=self.kept_sizes, only_once=True)
        for path, kept in self.checkpoints.items():
            with _using(path):
                if proved is None:
                    raise FalseEvidenceError(
                        f"{found.source} has no proof under the given keys to hold against it."
                        " Fetch the record again, or add --log"
                    )
                evidence.check_checkpoint(audit, proved, kept, fresh=is_address(found.source))
        unchecked = proof is not None and proved is None
        return replace(found, logged=proved, kept_sizes=self.kept_sizes, proof_unchecked=unchecked)


@dataclass(frozen=True, slots=True)
class _Log:
    source: str
    checkpoint: Checkpoint
    ledger: Ledger

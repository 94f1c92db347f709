"""Holds a verified record against what people kept: keys, receipts and checkpoints."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from domain.record.verify import Audit
from scoresheet.record.canonical import Json
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.checkpoint import Checkpoint, FalseSignatureError
from scoresheet.record.hashing import hash_json
from scoresheet.record.merkle import is_consistent, is_included
from scoresheet.record.signatures import event_is_signed

_MATCH_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class FalseEvidenceError(Exception):
    """A receipt or a checkpoint that proves nothing about this record, either way."""


@dataclass(frozen=True, slots=True)
class Inclusion:
    """A match's proved place in the log."""

    index: int
    checkpoint: Checkpoint
    links: Mapping[int, list[bytes]]
    """By size, what is offered as proof that this checkpoint extends older ones."""


def check_match_id(audit: Audit) -> None:
    """Under a look-alike id, a second history would escape both receipts and the log."""
    if not _MATCH_ID.fullmatch(audit.match.id):
        raise BrokenRecordError(1, f"its match id {audit.match.id!a} is not a UUID in lower case")


def check_player_key(audit: Audit, key: str) -> None:
    """A server could seat a key of its own and sign moves with it. The real key shows that."""
    if not any(seat.key == key for seat in audit.match.seats):
        raise BrokenRecordError(1, f"no seat was taken with the player key {key}")


def check_receipt_is_genuine(receipt: Json, server_keys: Iterable[str]) -> None:
    try:
        intact = hash_json(receipt["event"]) == receipt["hash"]
    except TypeError:
        intact = False
    if not intact or not any(
        event_is_signed(k, receipt["hash"], receipt["sig"]) for k in server_keys
    ):
        raise FalseEvidenceError("it was not signed as it stands by any of the given server keys")


def check_receipt(audit: Audit, receipt: Json, server_keys: Iterable[str]) -> int:
    """The version up to which a receipt pins the record."""
    check_receipt_is_genuine(receipt, server_keys)
    event = receipt["event"]
    if event["match"] != audit.match.id:
        raise FalseEvidenceError(f"it is for match {event['match']}")
    version: int = event["version"]
    if version > len(audit.hashes):
        raise BrokenRecordError(version, "the record stops short of a receipt for this version")
    if audit.hashes[version - 1] != receipt["hash"]:
        raise BrokenRecordError(version, "the server signed another history in a receipt")
    return version


def check_checkpoint_is_genuine(checkpoint: Checkpoint, server_keys: Iterable[str]) -> None:
    try:
        if checkpoint.signer_among(server_keys) is None:
            raise FalseEvidenceError("it was not signed by any of the given server keys")
    except FalseSignatureError as error:
        raise FalseEvidenceError(str(error)) from None


def check_proof(audit: Audit, proof: Json, server_keys: Iterable[str]) -> Inclusion | None:
    """None if the checkpoint is by a key that was not given, as after a rotation."""
    ending = len(audit.hashes)
    try:
        checkpoint, index = Checkpoint.read(proof["checkpoint"]), proof["index"]
        links = {link["from"]: _raw(link["hashes"]) for link in proof.get("consistency", ())}
        leaf, path = bytes.fromhex(audit.hashes[-1]), _raw(proof["hashes"])
        included = type(index) is int and is_included(
            leaf, index, checkpoint.size, checkpoint.root, path
        )
        signer = checkpoint.signer_among(server_keys)
    except FalseSignatureError as error:
        raise BrokenRecordError(ending, f"the checkpoint in its proof is false: {error}") from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise BrokenRecordError(ending, "its proof does not have the shape of one") from None
    if not included:
        raise BrokenRecordError(ending, "its proof is not of this history of the match")
    return Inclusion(index, checkpoint, links) if signer else None


def check_checkpoint(audit: Audit, proved: Inclusion, kept: Checkpoint, *, fresh: bool) -> None:
    """Require the log that holds the record to extend a genuine checkpoint from before.

    A `fresh` record has just been fetched with this checkpoint's size, so it has no excuse.
    """
    shown = proved.checkpoint
    if shown.origin != kept.origin:
        raise FalseEvidenceError(f"it is of the log {kept.origin}, not of {shown.origin}")
    if not (fresh or kept.size in (0, shown.size, *proved.links)):
        raise FalseEvidenceError(
            f"the record's proof is of size {shown.size}, and nothing links that to size"
            f" {kept.size}. Fetch the record with ?checkpoint={kept.size}, or add --log"
        )
    link = proved.links.get(kept.size, ())
    if not is_consistent(kept.size, kept.root, shown.size, shown.root, link):
        reason = (
            f"the log that holds it does not extend the checkpoint of size {kept.size}:"
            " a match has been rewritten or dropped since"
        )
        raise BrokenRecordError(len(audit.hashes), reason)


def _raw(hashes: Iterable[str]) -> list[bytes]:
    return [bytes.fromhex(part) for part in hashes]

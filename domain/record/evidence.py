"""Holds a verified record against what its players kept: their keys and their receipts."""

from collections.abc import Iterable

from domain.record.verify import Audit
from scoresheet.record.canonical import Json
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.hashing import hash_json
from scoresheet.record.signatures import event_is_signed


class FalseEvidenceError(Exception):
    """A receipt that proves nothing about this record, either way."""


def check_player_key(audit: Audit, key: str) -> None:
    """A server could seat a key of its own and sign moves with it. The real key shows that."""
    if not any(seat.key == key for seat in audit.match.seats):
        raise BrokenRecordError(1, f"no seat was taken with the player key {key}")


def check_receipt(audit: Audit, receipt: Json, server_keys: Iterable[str]) -> int:
    """The version up to which a receipt pins the record."""
    event = receipt["event"]
    try:
        intact = hash_json(event) == receipt["hash"]
    except TypeError:
        intact = False
    if not intact or not any(
        event_is_signed(k, receipt["hash"], receipt["sig"]) for k in server_keys
    ):
        raise FalseEvidenceError("it was not signed as it stands by any of the given server keys")
    if event["match"] != audit.match.id:
        raise FalseEvidenceError(f"it is for match {event['match']}")
    version: int = event["version"]
    if version > len(audit.hashes):
        raise BrokenRecordError(version, "the record stops short of a receipt for this version")
    if audit.hashes[version - 1] != receipt["hash"]:
        raise BrokenRecordError(version, "the server signed another history in a receipt")
    return version

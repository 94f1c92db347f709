"""The two kinds of hash in a record: of a JSON value, and of tagged parts."""

from hashlib import sha256

from scoresheet.record.canonical import canonical

NO_HASH = "0" * 64
"""The `prev` of a stream's first event."""


def hash_json(value: object) -> str:
    """SHA-256 of the canonical JSON, in hex: the hash of an event or of a sealed part."""
    return sha256(canonical(value)).hexdigest()


def tagged_hash(tag: str, *parts: bytes | str | int) -> bytes:
    """SHA-256 over the tag and the parts, each behind its length so that none can run together."""
    digest = sha256()
    for part in (tag, *parts):
        raw = _as_bytes(part)
        digest.update(len(raw).to_bytes(4, "big") + raw)
    return digest.digest()


def _as_bytes(part: bytes | str | int) -> bytes:
    if isinstance(part, int):
        return part.to_bytes(4, "big")
    return part.encode("ascii") if isinstance(part, str) else part

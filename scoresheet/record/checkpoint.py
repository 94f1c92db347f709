"""A signed size and root of the log's tree, as a C2SP checkpoint inside a C2SP signed note."""

import re
from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from typing import Self

from scoresheet.record.signatures import Signer, key_hint, note_is_signed

MAX_NOTE_CHARACTERS = 64 * 1024

_ED25519 = b"\x01"
_KEY_ID_BYTES = 4
_TEXT = re.compile(r"(.+)\n(0|[1-9][0-9]{0,17})\n([A-Za-z0-9+/]{43}=)\n(?:.+\n)*")
_SIGNATURE = re.compile(r"— ([^\s+]+) ((?:[A-Za-z0-9+/]{4})+(?:[A-Za-z0-9+/]{2}[A-Za-z0-9+/=]=)?)")
_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\ud800-\udfff]")


class NotACheckpointError(ValueError):
    """Text that does not have the form of one."""


class FalseSignatureError(Exception):
    """A signature line names one of the given keys, and that key did not sign this text."""


@dataclass(frozen=True, slots=True)
class Checkpoint:
    origin: str
    """Names the log, and also the keys that sign for it."""
    size: int
    root: bytes
    note: str
    """All of it, with its signatures, as it was published."""

    @classmethod
    def signed(cls, origin: str, size: int, root: bytes, signer: Signer) -> Self:
        text = f"{origin}\n{size}\n{_base64(root)}\n"
        signature = _key_id(origin, signer.public_key) + signer.sign_note(text)
        return cls(origin, size, root, f"{text}\n— {origin} {_base64(signature)}\n")

    @classmethod
    def read(cls, note: str) -> Self:
        """This checks the form alone. `signer_among` says whose word it is."""
        if len(note) > MAX_NOTE_CHARACTERS or _CONTROL.search(note) or not note.endswith("\n"):
            raise NotACheckpointError("it is not a few whole lines of plain text")
        text, lines = _divided(note)
        if not (fields := _TEXT.fullmatch(text)):
            raise NotACheckpointError(
                "it does not begin with a name, a size and a root, and then an empty line"
            )
        if not all(map(_SIGNATURE.fullmatch, lines)):
            raise NotACheckpointError("a signature is not written as `— NAME BASE64`")
        return cls(fields[1], int(fields[2]), b64decode(fields[3]), note)

    def signer_among(self, public_keys: Iterable[str]) -> str | None:
        """Signatures by others, such as witnesses, are passed over."""
        text, lines = _divided(self.note)
        known = {_key_id(self.origin, key): key for key in public_keys}
        signer = None
        for _, name, encoded in map(str.split, lines):
            raw = b64decode(encoded)
            if name == self.origin and (key := known.get(raw[:_KEY_ID_BYTES])):
                if not note_is_signed(key, text, raw[_KEY_ID_BYTES:]):
                    raise FalseSignatureError(f"key {key} did not sign it as it stands")
                signer = signer or key
        return signer


def origin_of(first_key: str) -> str:
    """A log is named after its first key, since an address may change and this name must not."""
    return f"scoresheet/log/{key_hint(first_key)}"


def verifier_key(name: str, public_key: str) -> str:
    """A key as the tools for signed notes take it."""
    material = _base64(_ED25519 + bytes.fromhex(public_key))
    return f"{name}+{_key_id(name, public_key).hex()}+{material}"


def _key_id(name: str, public_key: str) -> bytes:
    named = name.encode() + b"\n" + _ED25519 + bytes.fromhex(public_key)
    return sha256(named).digest()[:_KEY_ID_BYTES]


def _divided(note: str) -> tuple[str, list[str]]:
    text, _, signatures = note.rpartition("\n\n")
    return text + "\n", signatures[:-1].split("\n")


def _base64(raw: bytes) -> str:
    return b64encode(raw).decode()

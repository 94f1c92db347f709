"""Entries, the record file that holds them, and the keys that sign them."""

from typing import Any, Literal

from pydantic import Field

from schemas.views.base import View
from scoresheet.record.canonical import Json


class SealView(View):
    to: list[int]
    hash: str


class NextView(View):
    turn: list[int]
    due: int | None = None
    remaining_ms: list[int | None] | None = None


class EventView(View):
    match: str
    version: int
    prev: str
    type: str
    schema_: int = Field(alias="schema")
    at: int
    seat: int | None
    data: Json
    command: Json | None = None
    """On a command's first event: its body as sent. Null if it is sealed."""
    by: str | None = None
    """The player who sent the command; null for the server."""
    player_sig: str | None = None
    given: Json | None = None
    """Facts from outside that the command was decided with."""
    sealed: list[SealView] | None = None
    next: NextView | None = None
    """On a command's last event: who is waited for, and until when."""


class OpenedPart(View):
    salt: str
    data: Any


class EntryView(View):
    event: EventView
    hash: str
    sig: str | None = None
    """The server's signature, on a command's last event: the player's receipt."""
    key: str | None = None
    opened: list[OpenedPart] | None = None


class EntryList(View):
    items: list[EntryView]
    next: str | None


class ConsistencyProof(View):
    old_size: int = Field(alias="from")
    size: int = Field(alias="to")
    hashes: list[str]
    """As RFC 6962 orders them."""


class RecordProof(View):
    checkpoint: str
    """The latest when the record was fetched."""
    index: int
    hashes: list[str]
    """The audit path of RFC 6962, from the hash of `match_ended` to the checkpoint's root."""
    consistency: list[ConsistencyProof] = Field(default_factory=list)
    """From each older checkpoint that was asked for."""


class RecordFile(View):
    format: Literal["scoresheet-record/1"]
    entries: list[EntryView]
    proof: RecordProof | None = None
    """There once a checkpoint covers the match."""


class KeyView(View):
    public_key: str
    since: int
    verifier_key: str
    """The same key, as the tools for signed notes take it."""


class KeyList(View):
    items: list[KeyView]
    """The current key first."""
    next: None

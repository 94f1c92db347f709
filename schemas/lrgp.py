"""The JSON around LRGP's envelopes."""

from typing import Literal

from pydantic import Field

from schemas.views import View


class EnvelopeAnswer(View):
    fate: Literal["taken", "duplicate", "refused"]
    """If it was refused, an `error` is in your inbox, unless it was one, or one too many."""
    match: str | None
    """The session's, if there is one and it is yours."""
    position: int
    detail: str | None = None
    """Why it was refused, in full."""


class InboxItem(View):
    sender: str = Field(alias="from")
    """A player's id as 32 hex digits."""
    envelope: str
    """Packed, in hex."""
    text: str
    """A line for a client with no board."""
    cursor: str
    """To read on after this item."""
    match: str | None
    """The one that it tells of. Null for the error that answers an envelope."""


class InboxPage(View):
    items: list[InboxItem]
    next: str | None
    """Null only if there are no items. Keep the last one, and ask with it again later."""
    position: int


class LrgpFrame(InboxItem):
    """An item of your LRGP inbox, under the topic `lrgp`."""

    op: Literal["lrgp"]

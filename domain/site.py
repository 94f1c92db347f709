"""Facts about the installation as a whole."""

from dataclasses import dataclass

from domain.events import Event


@dataclass(frozen=True, slots=True, kw_only=True)
class KeyAdded(Event):
    """A key that signs this installation's records from now on."""

    name = "key_added"

    public_key: str


@dataclass(frozen=True, slots=True, kw_only=True)
class OutageRecorded(Event):
    """A span in which no gateway could take a command."""

    name = "outage_recorded"

    start: int
    end: int

"""Tells whoever listens what has just been committed.

A message is only a hint. Listeners read the events themselves from the store, and look there every
so often anyway, so a lost message costs a moment and never an event.
"""

from collections.abc import Callable

Listener = Callable[[bytes], None]

LOG_SUBJECT = "scoresheet.log"
"""The log's new position, once per commit."""

STREAMS_SUBJECT = "scoresheet.streams"
"""The names of the streams outside matches that a command has changed, one to a line."""

ASIDES_SUBJECT = "scoresheet.asides"
"""A frame that is no entry, such as a reaction, for everybody who watches its `match`."""

LOBBY_SUBJECT = "scoresheet.lobby"
"""An empty message, each time that the list of seeks may have changed."""


def match_subject(match: str) -> str:
    """`{"match", "version", "entries"}` for each command, with no sealed part opened."""
    return f"scoresheet.match.{match}"


def player_subject(player: str) -> str:
    """The id of each match in which the player takes or is offered a seat."""
    return f"scoresheet.player.{player}"


class Bus:
    """The bus within one process. Listeners are called at once, so they must never block."""

    def __init__(self) -> None:
        self._listeners: dict[str, list[Listener]] = {}

    @property
    def connected(self) -> bool:
        return True

    def publish(self, subject: str, message: bytes) -> None:
        self._deliver(subject, message)

    def subscribe(self, subject: str, listener: Listener) -> None:
        self._listeners.setdefault(subject, []).append(listener)

    def unsubscribe(self, subject: str, listener: Listener) -> None:
        self._listeners[subject].remove(listener)
        if not self._listeners[subject]:
            del self._listeners[subject]

    async def settle(self) -> None:
        """Wait, briefly, until the subscriptions made so far are in force."""

    async def close(self) -> None:
        self._listeners.clear()

    def _deliver(self, subject: str, message: bytes) -> None:
        for listener in tuple(self._listeners.get(subject, ())):
            listener(message)

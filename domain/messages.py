"""Direct messages. Each is a stream of its own, which holds everything but its text."""

from dataclasses import dataclass, replace

from domain.events import Event
from domain.members import Player
from domain.refusals import Forbidden, NotFound, quoted
from domain.streams import Aggregate
from domain.ties import Ties, check_is_company

MAX_MESSAGE_LENGTH = 2000


@dataclass(frozen=True, slots=True)
class Message:
    id: str
    """Also the id of its text."""
    sender: str
    recipient: str
    at: int
    deleted: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class MessageSent(Event):
    name = "message_sent"

    message: str
    sender: str
    recipient: str


@dataclass(frozen=True, slots=True, kw_only=True)
class MessageDeleted(Event):
    name = "message_deleted"

    message: str


@dataclass(frozen=True, slots=True, kw_only=True)
class ConversationRead(Event):
    name = "conversation_read"

    player: str
    other: str
    through: int
    """A position in the log."""


def send_message(id: str, sender: str, recipient: Player, their_ties: Ties) -> MessageSent:
    check_is_company(sender, recipient)
    check_heard(sender, their_ties)
    return MessageSent(message=id, sender=sender, recipient=recipient.id)


def check_heard(sender: str, their_ties: Ties) -> None:
    if sender in their_ties.ignores:
        raise Forbidden("not_taking_messages", "That member is not taking messages from you.")


def delete_message(message: Message | None, id: str, player: str, other: str) -> list[Event]:
    # To anyone else, a message that exists looks just like one that does not.
    if message is None or {message.sender, message.recipient} != {player, other}:
        raise NotFound("unknown_message", f"This conversation has no message {quoted(id)}.")
    if message.sender != player:
        raise Forbidden("not_your_message", "Only its sender can delete a message.")
    return [] if message.deleted else [MessageDeleted(message=id)]


def _evolve(message: Message | None, event: Event, at: int) -> Message | None:
    if isinstance(event, MessageSent):
        return Message(event.message, event.sender, event.recipient, at)
    return message and replace(message, deleted=True)


def _read_through(through: int, event: Event, _: int) -> int:
    return event.through if isinstance(event, ConversationRead) else through


MESSAGE = Aggregate[Message | None]("message", None, (MessageSent, MessageDeleted), _evolve)

READING = Aggregate("reading", 0, (ConversationRead,), _read_through, latest_only=True)
"""How far one member has read another's messages. Its key is `READER/OTHER`."""

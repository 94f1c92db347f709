"""Direct messages."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from domain.forms import Form
from domain.messages import MAX_MESSAGE_LENGTH, Message
from schemas.company.profiles import ListedMember
from schemas.queries import Count, PageQuery, Word
from schemas.views import View
from scoresheet.record.canonical import Json


class NewMessage(Form):
    text: Annotated[str, StringConstraints(min_length=1, max_length=MAX_MESSAGE_LENGTH)]


class ReadMark(Form):
    through: Count | None = None
    """The `position` of the last message read. Left out, all so far are read."""


class MessagesQuery(PageQuery):
    sort: Word = "sent:desc"


class DirectMessage(View):
    id: str
    sender: str
    recipient: str
    at: int
    text: str | None
    """Null once it is deleted."""
    position: int


class MessagePage(View):
    items: list[DirectMessage]
    next: str | None
    position: int


class Conversation(View):
    player: ListedMember
    last: DirectMessage
    unread: int


class ConversationPage(View):
    items: list[Conversation]
    next: str | None
    unread: int
    """In all conversations."""
    position: int


class MessageFrame(View):
    """To a socket that watches `mine`: a message has come, or its sender has deleted it."""

    op: Literal["message"]
    message: DirectMessage


def message_view(message: Message, position: int, text: str | None) -> Json:
    return {
        "id": message.id,
        "sender": message.sender,
        "recipient": message.recipient,
        "at": message.at,
        "text": text,
        "position": position,
    }

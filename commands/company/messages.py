"""Sending, deleting and reading direct messages."""

from uuid import uuid4

from commands.bus import Bus
from commands.company.texts import Texts
from commands.once import Once
from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from domain.members import Player
from domain.messages import MESSAGE, READING, ConversationRead, delete_message, send_message
from domain.streams import stream_name
from domain.texts import clean_text
from domain.ties import TIES, check_is_company
from schemas.company.messages import message_view
from scoresheet.record.canonical import Json


def inbox_subject(player: str) -> str:
    """The id of each message to this player, when it is sent and again if it is deleted."""
    return f"scoresheet.inbox.{player}"


class Messages:
    def __init__(self, store: EventStore, streams: Streams, bus: Bus, texts: Texts) -> None:
        self._store = store
        self._streams = streams
        self._bus = bus
        self._texts = texts

    async def send(self, sender: str, recipient: Player, written: str, once: Once) -> str:
        """The id of the message."""
        id, text = str(uuid4()), clean_text(written, "text")

        async def decide(changes: Changes) -> str:
            if earlier := await once.earlier(self._streams):
                return earlier[0]
            ties = await self._streams.load(TIES, recipient.id)
            sent = send_message(id, sender, recipient, ties.state)
            await self._texts.keep(id, text)
            changes.add(await self._streams.load(MESSAGE, id), sent)
            once.note(changes, id)
            return id

        made, _ = await self._streams.commit(decide)
        if made == id:
            self._bus.publish(inbox_subject(recipient.id), id.encode())
        else:
            await self._texts.erase(id)  # A twin request may have won after this text was kept.
        return made

    async def delete(self, player: str, other: str, id: str) -> int:
        async def decide(changes: Changes) -> bool:
            stream = await self._streams.load(MESSAGE, id)
            events = delete_message(stream.state, id, player, other)
            await self._texts.erase(id)
            changes.add(stream, *events)
            return bool(events)

        is_news, position = await self._streams.commit(decide)
        if is_news:
            self._bus.publish(inbox_subject(other), id.encode())
        return position

    async def mark_read(self, player: str, other: Player, through: int | None) -> int:
        check_is_company(player, other)
        head = await self._store.position()
        mark = head if through is None else min(through, head)
        read = ConversationRead(player=player, other=other.id, through=mark)
        return await self._streams.amend(
            READING, f"{player}/{other.id}", lambda so_far, _: [read] if mark > so_far else []
        )

    async def shown_to(self, reader: str, id: str) -> Json | None:
        """A message as it stands, if it is from or to this member."""
        message = (await self._streams.load(MESSAGE, id)).state
        if message is None or reader not in (message.sender, message.recipient):
            return None
        (sent,) = await self._store.read(stream_name(MESSAGE.kind, id), limit=1)
        return message_view(message, sent.position, await self._texts.one(id))

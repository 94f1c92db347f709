"""Direct messages. A conversation is named by its other member, so none can be a stranger's."""

from typing import Annotated

from fastapi import FastAPI, Query, Request, Response

from commands.once import Once
from domain.forms import read_form
from domain.messages import Message
from gateway.exchange import IdempotencyKey, answer, body_of, caller, id_in, player_id
from gateway.openapi import takes
from gateway.routes.company.lists import caught_up
from gateway.services import Services
from schemas.company import messages as wire
from schemas.company.profiles import Acknowledged

_CONVERSATION = "/v1/me/conversations/{id}"


def add_routes(app: FastAPI, services: Services) -> None:
    @app.get("/v1/me/conversations", response_model=wire.ConversationPage, tags=["messages"])
    async def list_conversations(
        query: Annotated[wire.MessagesQuery, Query()], request: Request
    ) -> Response:
        """Your conversations, each with its last message and how many are unread."""
        company, database, me = services.company, services.read_database, caller(request).id
        position = await caught_up(services, company.conversations, query)
        rows, cursor = await company.conversations.of(database, me, query)
        unread = await company.conversations.unread(database, me)
        texts = await company.texts.many(row["last"] for row in rows)
        others = await company.listing.of([row["id"] for row in rows])
        items = []
        for row, other in zip(rows, others, strict=True):
            recipient = row["id"] if row["sender"] == me else me
            last = Message(row["last"], row["sender"], recipient, row["at"])
            shown = wire.message_view(last, row["position"], texts.get(last.id))
            items.append({"player": other, "last": shown, "unread": unread.get(row["id"], 0)})
        return answer(
            {"items": items, "next": cursor, "unread": sum(unread.values()), "position": position}
        )

    @app.get(f"{_CONVERSATION}/messages", response_model=wire.MessagePage, tags=["messages"])
    async def list_messages(
        id: str, query: Annotated[wire.MessagesQuery, Query()], request: Request
    ) -> Response:
        """The messages between you and this member. Looking marks none of them read."""
        company, other = services.company, await services.players.get(player_id(id))
        position = await caught_up(services, company.conversations, query)
        rows, cursor = await company.conversations.between(
            services.read_database, caller(request).id, other.id, query
        )
        texts = await company.texts.many(row["id"] for row in rows)
        items = [
            wire.message_view(
                Message(row["id"], row["sender"], row["recipient"], row["at"]),
                row["position"],
                texts.get(row["id"]),
            )
            for row in rows
        ]
        return answer({"items": items, "next": cursor, "position": position})

    @app.post(
        f"{_CONVERSATION}/messages",
        status_code=201,
        response_model=wire.DirectMessage,
        tags=["messages"],
        openapi_extra=takes(wire.NewMessage, short={"text": "Another game tomorrow?"}),
    )
    async def send_message(
        id: str, request: Request, idempotency_key: IdempotencyKey = None
    ) -> Response:
        """Write to a member, unless they ignore you."""
        me, other = caller(request).id, await services.players.get(player_id(id))
        asked = read_form(wire.NewMessage, await body_of(request))
        once = Once(me, idempotency_key, ["message", other.id, asked.text])
        sent = await services.company.messages.send(me, other, asked.text, once)
        return answer(await services.company.messages.shown_to(me, sent), 201)

    @app.delete(
        f"{_CONVERSATION}/messages/{{message}}", response_model=Acknowledged, tags=["messages"]
    )
    async def delete_message(id: str, message: str, request: Request) -> Response:
        """Erase the text of a message of your own, for both of you."""
        me, other = caller(request).id, player_id(id)
        position = await services.company.messages.delete(me, other, id_in(message, "message"))
        return answer({"position": position})

    @app.post(
        f"{_CONVERSATION}/read",
        response_model=Acknowledged,
        tags=["messages"],
        openapi_extra=takes(wire.ReadMark, all_so_far={}, up_to_one={"through": 120}),
    )
    async def mark_read(id: str, request: Request) -> Response:
        """Mark this member's messages read. They are not told."""
        me, other = caller(request).id, await services.players.get(player_id(id))
        asked = read_form(wire.ReadMark, await body_of(request))
        position = await services.company.messages.mark_read(me, other, asked.through)
        return answer({"position": position})

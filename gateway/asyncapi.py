"""The AsyncAPI document of the WebSocket, made from the frames' own models."""

from collections.abc import Iterator
from typing import Any, get_args
from urllib.parse import urlsplit

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import JsonSchemaMode

from schemas.frames import CommandEnvelope, Hello, ServerFrame, Unwatch, Watch
from scoresheet.record.canonical import Json

DESCRIPTION = """
One socket carries any number of matches. Frames are JSON text with an `op`, and the first must be
`hello`. Each entry of a watched match arrives exactly once and in order. After a close, reconnect,
`watch` with `after`, and send any unanswered command again under its `id`.
"""

_SCHEMAS = "#/components/schemas/"
_CHANNEL = "#/channels/socket"
_FROM_CLIENT = (Hello, Watch, Unwatch, CommandEnvelope)
_FROM_SERVER: tuple[type[BaseModel], ...] = get_args(get_args(ServerFrame)[0])


def document(openapi: Json) -> Json:
    """Commands and games' states are those of the OpenAPI document, so the two cannot differ."""
    known: Json = {}
    received = _messages(_FROM_CLIENT, "validation", known)
    sent = _messages(_FROM_SERVER, "serialization", known)
    known |= openapi["components"]["schemas"]
    received["command"] |= {
        "description": "A command's body, as by REST, with `op` and `match` added.",
        "payload": _command_frame(known),
    }
    messages = _as_draft_7(received | sent)
    return {
        "asyncapi": "3.0.0",
        "info": {
            "title": "Scoresheet's WebSocket",
            "version": openapi["info"]["version"],
            "description": DESCRIPTION.strip(),
        },
        "defaultContentType": "application/json",
        "channels": {"socket": {"address": "/v1/ws", "messages": messages}},
        # An action is named from the server's side.
        "operations": {
            f"{action}_{op}": {
                "action": action,
                "channel": {"$ref": _CHANNEL},
                "messages": [{"$ref": f"{_CHANNEL}/messages/{op}"}],
            }
            for action, ops in (("receive", received), ("send", sent))
            for op in ops
        },
        "components": {"schemas": _used_by(messages, known)},
    }


def served_at(url: str) -> Json:
    parts = urlsplit(url)
    protocol = "wss" if parts.scheme == "https" else "ws"
    return {"servers": {"site": {"host": parts.netloc, "protocol": protocol}}}


def _messages(frames: tuple[type[BaseModel], ...], mode: JsonSchemaMode, known: Json) -> Json:
    adapters = [(frame, mode, TypeAdapter[object](frame)) for frame in frames]
    references, definitions = TypeAdapter.json_schemas(adapters, ref_template=_SCHEMAS + "{model}")
    known |= definitions["$defs"]
    messages = {}
    for (frame, _), reference in references.items():
        (op,) = get_args(frame.model_fields["op"].annotation)
        about = known[frame.__name__].get("description")
        messages[op] = {"name": op, "payload": reference} | (
            {"description": about} if about else {}
        )
    return messages


def _command_frame(known: Json) -> Json:
    """A command refuses fields that it does not name, so the envelope's go into each."""
    envelope = known[CommandEnvelope.__name__]
    commands = (known[name] for name in _references(known["Command"]))
    return {
        "oneOf": [
            command
            | {
                "properties": command["properties"] | envelope["properties"],
                "required": [*dict.fromkeys([*envelope["required"], *command["required"]])],
            }
            for command in commands
        ]
    }


def _used_by(messages: Json, known: Json) -> Json:
    used: Json = {}
    wanted = list(_references(messages))
    while wanted:
        if (name := wanted.pop()) not in used:
            used[name] = _as_draft_7(known[name])
            wanted += _references(used[name])
    return dict(sorted(used.items()))


def _references(node: object) -> Iterator[str]:
    if isinstance(node, dict):
        if isinstance(target := node.get("$ref"), str):
            yield target.removeprefix(_SCHEMAS)
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _references(child)


def _as_draft_7(node: Any) -> Any:
    """AsyncAPI's schemas are of an older draft, and give `discriminator` another meaning."""
    if isinstance(node, list):
        return [_as_draft_7(child) for child in node]
    if not isinstance(node, dict):
        return node
    older = {name: _as_draft_7(child) for name, child in node.items() if name != "discriminator"}
    if "prefixItems" in older:
        older["items"] = older.pop("prefixItems")
    return older

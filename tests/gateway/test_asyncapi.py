"""`/asyncapi.json`, held to AsyncAPI's own schema and to the frames of a real match."""

import json
import os
from pathlib import Path

import pytest
from jsonschema import Draft7Validator

from tests.support.absent import absent
from tests.support.corpus import ROOT

_MODULES = Path(os.environ.get("SCORESHEET_TEST_NODE_MODULES", ROOT / "build" / "node_modules"))
_SCHEMA = _MODULES / "@asyncapi" / "specs" / "schemas" / "3.0.0-without-$id.json"


@pytest.fixture
async def document(plain_site, callers):
    return await callers.stranger(plain_site).get("/asyncapi.json")


async def test_it_is_valid_by_the_published_schema(document, plain_site):
    if not _SCHEMA.exists():
        absent("AsyncAPI's schema is not installed: npm install --prefix build @asyncapi/specs")
    validator = Draft7Validator(json.loads(_SCHEMA.read_text()))

    validator.validate(document)

    assert document["servers"]["site"] == {"host": f"127.0.0.1:{plain_site.port}", "protocol": "ws"}
    document["operations"]["send_ack"]["action"] = "publish"
    assert not validator.is_valid(document)


async def test_it_describes_the_frames_that_really_pass(document, plain_site, callers):
    def fits(action, frame):
        assert document["operations"][f"{action}_{frame['op']}"]["action"] == action
        payload = document["channels"]["socket"]["messages"][frame["op"]]["payload"]
        schema = {"allOf": [payload], "components": document["components"]}
        return Draft7Validator(schema).is_valid(frame)

    host, _, match = await callers.seated(plain_site, "chess")
    move = {"op": "command", "match": match["id"], "type": "move", "expect": match["version"]}
    socket = await host.socket(greet=False)
    for frame, last in (
        ({"op": "hello", "token": host.token}, "welcome"),
        ({"op": "watch", "match": match["id"]}, "watching"),
        ({"op": "watch", "topic": "lobby"}, "lobby"),
        (move | {"id": "a", "move": "e5"}, "problem"),
        (move | {"id": "b", "move": "e4"}, "ack"),
        (move | {"id": "c", "move": "d4"}, "stale"),
    ):
        assert fits("receive", frame), frame
        await socket.send(**frame)
        while True:
            answer = await socket.next()
            assert fits("send", answer), answer
            if answer["op"] == last:
                break

    assert not fits("receive", move | {"move": "e4"})
    assert not fits("receive", move | {"id": "d", "move": "e4", "colour": "white"})
    assert not fits("send", {"op": "ack", "id": "b"})

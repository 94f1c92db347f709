"""Every route in the API document and every socket topic, tried by those with no business there."""

import json
import re
from dataclasses import dataclass
from itertools import product
from typing import get_args

import pytest

from domain.time_controls import DAY_MS
from gateway.door import is_public
from schemas.frames import Watch
from tests.support.accounts import turned_out
from tests.support.callers import Caller
from tests.support.sites import Site

MESSAGE, TOKEN_NAME, ZONE = "a marked message", "a marked program", "Pacific/Chatham"
TOPICS = get_args(get_args(Watch.model_fields["topic"].annotation)[0])


@dataclass
class Owner:
    site: Site
    caller: Caller
    friend: Caller
    matches: list
    ids: list
    secrets: list

    async def belongings(self):
        """All that nobody else may change."""
        own = ["me", "me/tokens", "me/credentials", "me/invites", "me/profile", "me/buddies"]
        own += [f"me/conversations/{self.friend.id}/messages"]
        own += [f"matches/{self.matches[0]['id']}/opinion"]
        own += [f"matches/{match['id']}/events" for match in self.matches]
        await self.site.project()
        found = [await self.caller.get(f"/v1/{path}") for path in own]
        return [{k: v for k, v in answer.items() if k != "position"} for answer in found]


@pytest.fixture
async def owner(plain_site, callers):
    """A member with one of everything that is private."""
    me, friend, finished = await callers.seated(plain_site, "chess")
    await friend.send(finished, "resign")
    playing = (await friend.send(await me.create("auction", seats=["me", "open"]), "join"))["match"]
    by_link = await me.create(seats=["me", "link"])
    series = await me.post("/v1/series", {"game": "gomoku", "opponent": friend.id, "count": 2}, 201)
    token = await me.post("/v1/me/tokens", {"name": TOKEN_NAME}, 201)
    invite = await me.post("/v1/me/invites", {}, 201)
    words = await me.post("/v1/me/four-words", {}, 201)
    away = await me.post("/v1/me/away", {"end": plain_site.time.ms + DAY_MS}, 201)
    message = await me.post(f"/v1/me/conversations/{friend.id}/messages", {"text": MESSAGE}, 201)
    await me.request("PATCH", "/v1/me/profile", 200, json={"time_zone": ZONE})
    await me.request("PUT", f"/v1/me/buddies/{friend.id}", 200)
    await me.request(
        "PATCH", f"/v1/matches/{finished['id']}/opinion", 200, json={"verdict": "down"}
    )
    await plain_site.project()
    made = json.dumps(
        [me.id, friend.id, finished, playing, by_link, series, token, invite, words, away, message]
    )
    ids = sorted(set(re.findall(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", made)))
    purse = (await me.view(playing))["state"]["purses"][0]
    secrets = [me.token, token["token"], invite["code"], by_link["seats"][1]["link"], MESSAGE]
    secrets += [TOKEN_NAME, f'"purse":{purse}', f"[{purse}]", '"verdict":"down"']
    secrets.append(json.dumps(words["words"], separators=(",", ":")))
    return Owner(plain_site, me, friend, [finished, playing, by_link], ids, secrets)


def requests_in(document, ids):
    """Each operation with each of its examples, aimed at each of these ids."""
    for template, operations in document["paths"].items():
        names = re.findall(r"{(\w+)}", template)
        for method, operation in operations.items():
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            examples = [example["value"] for example in body.get("examples", {}).values()] or [None]
            for values in product(*(["chess"] if name == "slug" else ids for name in names)):
                path = template.format(**dict(zip(names, values, strict=True)))
                yield from ((method.upper(), path, example) for example in examples)


@pytest.mark.parametrize(
    "role", ["stranger", "member", pytest.param("spectator", marks=pytest.mark.slow)]
)
async def test_nothing_private_answers_and_nothing_of_anothers_changes(
    plain_site, callers, owner, role
):
    walker = (
        callers.stranger(plain_site) if role == "stranger" else await callers.sign_up(plain_site)
    )
    if role == "spectator":
        socket = await walker.socket()
        for match in owner.matches:
            await socket.watch(match)
    walker.checks_schemas = False
    before, document = await owner.belongings(), await walker.get("/openapi.json")
    # Signing out would end the walk, so it comes last.
    walk = sorted(requests_in(document, owner.ids), key=lambda request: request[1] == "/v1/session")

    for method, path, body in walk:
        answer = await walker.request(method, path, json=body)

        assert answer.status_code < 500, (method, path, answer.text)
        assert not [secret for secret in owner.secrets if secret in answer.text], (method, path)
        if not is_public(method, path):
            assert (answer.status_code == 401) == (role == "stranger"), (method, path)
            assert not (path.startswith("/v1/operator/") and answer.is_success), (method, path)
    assert await owner.belongings() == before


async def test_an_embed_token_opens_its_summary_and_nothing_else(plain_site, callers, owner):
    operator, walker = await callers.operator(plain_site), callers.stranger(plain_site)
    token = (await operator.post("/v1/operator/embed-tokens", {"scope": "data"}, 201))["token"]
    walker.checks_schemas = False
    before, document = await owner.belongings(), await walker.get("/openapi.json")
    ways = [{"Authorization": f"Bearer {token}"}, {"Origin": plain_site.url}]
    ways[1]["Cookie"] = f"scoresheet={token}; scoresheet-operator={token}"

    opened = set()
    for method, path, body in requests_in(document, [owner.matches[1]["id"]]):
        for headers in () if is_public(method, path) else ways:
            answer = await walker.request(method, path, None, headers, json=body)
            if answer.status_code != 401:
                opened.add((path, answer.status_code))

    assert opened == {("/v1/embed/summary", 200)}
    await walker.post("/v1/operator/session", {"token": token}, 403)
    socket = await walker.socket(greet=False)
    await socket.send("hello", token=token)
    assert await turned_out(socket) == ("unauthorized", 1008)
    assert await owner.belongings() == before


async def test_no_topic_or_match_shows_another_member_anything_private(plain_site, callers, owner):
    other = await callers.sign_up(plain_site)
    socket, heard = await other.socket(), []
    last = await other.create()
    for subject in [*({"topic": t} for t in TOPICS), *({"match": m["id"]} for m in owner.matches)]:
        await socket.send("watch", **subject)
        stranger = await callers.stranger(plain_site).socket(greet=False)
        await stranger.send("watch", **subject)
        assert (await stranger.next())["status"] == 401
    playing = await owner.caller.view(owner.matches[1])
    await owner.caller.post(
        f"/v1/me/conversations/{owner.friend.id}/messages", {"text": MESSAGE}, 201
    )
    await owner.caller.move(playing, playing["legal"]["moves"][0])

    await socket.send("command", match=last["id"], id="last", type="cancel")
    while not heard or heard[-1]["op"] != "ack":
        heard.append(await socket.next())

    text = json.dumps(heard, separators=(",", ":"))
    assert {frame.get("topic", frame["op"]) for frame in heard} >= set(TOPICS)
    assert "move_played" in text
    assert not [secret for secret in (*owner.secrets, '"bid"') if secret in text]


async def test_no_seat_can_be_played_by_anyone_but_its_holder(plain_site, callers):
    host, guest, match = await callers.seated(plain_site, "backgammon")
    spectator = await callers.sign_up(plain_site)
    socket = await spectator.socket()
    await socket.watch(match)
    needs = {"move": {"move": "24/23"}, "jump_in": {"move": "R5"}, "offer_resize": {"size": 9}}
    for name, seat in product(plain_site.services.catalogue.commands, (None, 0, 1)):
        body = {"type": name, "expect": match["version"], "seat": seat, **needs.get(name, {})}

        by_rest = await spectator.send(match, status=None, **body)
        await socket.send("command", match=match["id"], id="try", **body)

        assert (
            by_rest["status"] == (await socket.next())["status"] == (409 if name == "join" else 403)
        ), name
        if seat is not None and name not in ("join", "decline", "cancel", "change_terms"):
            assert (await (guest, host)[seat].send(match, status=403, **body))[
                "code"
            ] == "not_your_seat"
    assert (await host.view(match))["version"] == match["version"]

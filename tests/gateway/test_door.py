"""What is private, and what the API document promises."""

import re

from jsonschema import Draft202012Validator

OPEN_TO_ALL = {
    "post /v1/players",
    "get /v1/site",
    "get /v1/words",
    "post /v1/invite-requests",
    "post /v1/challenges",
    "post /v1/sessions/key",
    "post /v1/sessions/four-words",
    "post /v1/sessions/seat",
    "post /v1/sessions/openid",
    "get /v1/sessions/openid/callback",
    "post /v1/operator/session",
    "post /v1/operator/session/openid",
    "post /v1/matches/{id}/link",
    "post /v1/matches/{id}/claim",
    "get /v1/games",
    "get /v1/games/{slug}",
    "post /v1/games/{slug}/positions",
    "post /v1/dice/rolls",
    "get /v1/dice/odds",
    "get /v1/guides",
    "get /v1/guides/{slug}",
    "get /v1/daily/{list}",
    "get /v1/daily/{list}/{day}",
    "get /v1/keys",
    "get /v1/checkpoints",
    "get /v1/checkpoints/latest",
    "get /v1/checkpoints/leaves",
    "get /v1/checkpoints/inclusion",
    "get /v1/checkpoints/consistency",
    "get /healthz",
    "get /readyz",
}


async def operations(caller):
    document = await caller.get("/openapi.json")
    return document, [
        (method, path, operation)
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    ]


async def test_every_route_is_private_unless_listed(plain_site, callers):
    stranger = callers.stranger(plain_site)
    _, documented = await operations(stranger)
    for method, path, operation in documented:
        public = f"{method} {path}" in OPEN_TO_ALL
        for token in ({}, {"Authorization": "Bearer wrong"}, {"Authorization": "Basic e30="}):
            answer = await stranger.request(
                method, re.sub(r"{\w+}", "x", path), None, token, content="{"
            )
            assert (answer.status_code != 401) == public, (method, path)
        assert (operation["security"] == []) == public


async def test_an_unknown_route_is_private_too(plain_site, callers):
    member = await callers.sign_up(plain_site)

    await callers.stranger(plain_site).get("/v1/added-later", 401)
    assert (await member.get("/v1/added-later", 404))["code"] == "unknown_route"
    assert (await member.request("DELETE", "/v1/games", 405)).json()["code"] == "method_not_allowed"


async def test_every_body_is_typed_and_its_examples_work(plain_site, callers):
    member = await callers.sign_up(plain_site)
    operator = await callers.operator(plain_site)
    document, documented = await operations(member)
    for method, path, operation in documented:
        if path == "/v1/imports":
            example = operation["requestBody"]["content"]["text/plain"]["example"]
            await member.request(method, f"{path}?game=chess", 201, content=example)
        elif path == "/v1/lrgp/{peer}":
            example = bytes.fromhex(operation["requestBody"]["description"].split("`")[-2])
            answer = await member.request(method, "/v1/lrgp/grade-1", 202, content=example)
            assert answer.json()["fate"] == "taken"
        elif method == "post":
            content = operation["requestBody"]["content"]["application/json"]
            validator = Draft202012Validator(
                content["schema"] | {"components": document["components"]}
            )
            assert content["examples"]
            assert not validator.is_valid({"no_such_field": 1})
            for name, example in content["examples"].items():
                validator.validate(example["value"])
                # No document can hold the reader's own secret, or set up their mail or provider.
                if "{id}" not in path and name != "with_your_own":
                    sender = operator if path.startswith("/v1/operator/") else member
                    answer = await sender.request(
                        method, path.format(slug=name), json=example["value"]
                    )
                    assert answer.is_success, answer.text


async def test_a_body_with_no_declared_length_is_cut_off_at_the_limit(plain_site, callers):
    async def chunks():
        for _ in range(65):
            yield b" " * 1024

    await callers.stranger(plain_site).request("POST", "/v1/players", 413, content=chunks())

"""The steps of signing in, for tests."""

import httpx

from tests.support.asking import call
from tests.support.callers import PATIENCE_S, Caller


def holding(callers, site, answer):
    """A caller with the token that a sign-in answered with."""
    return Caller(callers, site.url, answer["player"]["id"], answer["token"])


async def set_site(operator, status=200, **settings):
    return await call(operator, "PATCH", "/v1/operator/settings", settings, status)


async def proof(caller, key, player):
    challenge = (await caller.post("/v1/challenges", {}, 201))["challenge"]
    sig = key.sign_challenge(player, challenge)
    return {"public_key": key.public_key, "challenge": challenge, "sig": sig}


async def sign_in_by_key(callers, site, key, player, status=201):
    stranger = callers.stranger(site)
    body = await proof(stranger, key, player) | {"player": player}
    answer = await stranger.post("/v1/sessions/key", body, status)
    return holding(callers, site, answer) if status == 201 else answer


async def four_words(member):
    """The body that signs this member in."""
    words = (await member.post("/v1/me/four-words", {}, 201))["words"]
    return {"name": (await member.get("/v1/me"))["player"]["name"], "words": words}


async def turned_out(socket):
    """The code of the problem that a socket is closed with, and the close code."""
    problem = await socket.until("problem")
    await socket.connection.wait_closed()
    return problem["code"], socket.connection.close_code


class Browser(httpx.AsyncClient):
    """Has a cookie jar of its own, and says which site's page it is on."""

    def __init__(self, site):
        headers = {"Origin": site.url}
        super().__init__(
            base_url=site.url, headers=headers, timeout=PATIENCE_S, trust_env=False, verify=False
        )

    async def to_provider(self, path="/v1/sessions/openid", **body):
        """Where the provider sends the browser back to."""
        begun = await self.post(path, json=body)
        assert begun.status_code == 200, begun.text
        return (await self.get(begun.json()["url"])).headers["location"]

    async def by_openid(self, path="/v1/sessions/openid", **body):
        return await self.get(await self.to_provider(path, **body))

    async def player(self):
        return (await self.get("/v1/me")).json().get("player")


async def give_ruling(operator, match, ruling, status=200, reason="A test."):
    body = {"ruling": ruling, "reason": reason}
    return await operator.post(f"/v1/operator/matches/{match['id']}/rulings", body, status)

"""People at browsers. Each has a context of their own, and any error in it fails the test."""

import os
import re
import shutil
from contextlib import asynccontextmanager
from itertools import count
from pathlib import Path

from playwright.async_api import expect

from tests.support.absent import absent

SCREENS = {"phone": {"width": 390, "height": 844}, "laptop": {"width": 1366, "height": 768}}
SCREENSHOTS = os.environ.get("SCORESHEET_TEST_SCREENSHOTS")
PATIENCE_MS = 20_000
MARKUP = "<img src=x onerror=alert(1)>"
_NUMBERS = count(1000)

expect.set_options(timeout=PATIENCE_MS)


def chromium():
    # The headless shell has the same engine and none of the browser around it, so costs half.
    usual = ("chromium-headless-shell", "chromium", "chromium-browser")
    names = (os.environ.get("SCORESHEET_TEST_CHROMIUM"), *usual)
    found = next((path for name in names if name and (path := shutil.which(name))), None)
    return found or absent("Chromium is not on the PATH")


class Person:
    def __init__(self, page, url):
        self.page = page
        self.url = url
        self.errors = []
        self._allowed = []
        page.set_default_timeout(PATIENCE_MS)
        # Chromium also reports each breach of the content security policy to the console.
        page.context.on("console", self._on_console)
        page.context.on("weberror", lambda fault: self.errors.append(str(fault.error.stack)))

    def _on_console(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")

    def allow(self, pattern):
        """Chromium logs every refused request as an error. A test that means one says so."""
        self._allowed.append(pattern)

    @property
    def faults(self):
        return [e for e in self.errors if not any(re.search(ok, e) for ok in self._allowed)]

    async def visit(self, path="/"):
        await self.page.goto(self.url + path)
        await self.settled()

    async def navigate(self, path):
        """Without loading the client again."""
        go = "async (path) => (await import('/static/core/router.js')).navigate(path)"
        await self.page.evaluate(go, path)

    async def settled(self):
        await expect(self.page.locator("main > *").first).to_be_attached()
        await expect(self.page.locator("main .loading")).to_have_count(0)

    async def api(self, method, path, body=None):
        """Arranges a test by REST, signed in as this browser is."""
        answer = await self.page.request.fetch(
            self.url + path, method=method, data=body, headers={"Origin": self.url}
        )
        assert answer.ok, await answer.text()
        return await answer.json() if await answer.body() else None

    async def arrive(self, name=None):
        """The first visit, which makes a guest. With a name, they take it."""
        await self.visit()
        if name:
            await self.api("PUT", "/v1/me/name", {"name": name})
        self.id = (await self.api("GET", "/v1/me"))["player"]["id"]
        self.name = name
        return self

    async def operate(self, server):
        """Signs in as the operator, beside whoever else this browser is."""
        token = server.settings.operator_token_path.read_text().strip()
        await self.api("POST", "/v1/operator/session", {"token": token, "cookie": True})
        return self

    async def set_up(self, game, *choices):
        """Opens the dialog of a game in the lobby, and picks choices by their labels."""
        await self.page.locator(".tiles").get_by_role("button", name=game).click()
        for label in choices:
            await self.page.get_by_role("radio", name=label, exact=True).check()

    async def start(self):
        await self.button("Start").click()
        return await self.at_a_match()

    async def open_match(self, match):
        await self.page.goto(f"{self.url}/matches/{match}")
        await self.at_a_match()

    async def at_a_board(self):
        await expect(self.page.locator(".match")).to_have_attribute(
            "data-version", re.compile(r"\d")
        )

    async def at_a_match(self):
        """Waits until a match page is live, and gives its id."""
        await self.at_a_board()
        return re.search(r"/matches/([\w-]+)", self.page.url)[1]

    async def shows_version(self, version):
        await expect(self.page.locator(".match")).to_have_attribute("data-version", str(version))

    async def leaves_version(self, version):
        match = self.page.locator(".match")
        await expect(match).not_to_have_attribute("data-version", str(version))

    async def view(self, match):
        return await self.api("GET", f"/v1/matches/{match}")

    async def state(self, match):
        return (await self.view(match))["state"]

    async def command(self, match, type, **fields):
        version = (await self.view(match))["version"]
        body = {"type": type, "expect": version} | fields
        return await self.api("POST", f"/v1/matches/{match}/commands", body)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def agree(self, action):
        """Presses that button of the open dialog."""
        await self.page.get_by_role("dialog").get_by_role("button", name=action).click()

    async def press(self, *keys):
        for key in keys:
            await self.page.keyboard.press(key)

    async def drag(self, start, end, steps=1):
        await self.page.mouse.move(*start)
        await self.page.mouse.down()
        await self.page.mouse.move(*end, steps=steps)
        await self.page.mouse.up()

    @asynccontextmanager
    async def holding_down(self, name):
        """A slow click of that button."""
        await self.button(name).hover()
        await self.page.mouse.down()
        yield
        await self.page.mouse.up()

    async def sees(self, text):
        await expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    async def screenshots(self, name):
        """The page on a phone and a laptop, light and dark. It must not scroll sideways."""
        before = self.page.viewport_size
        for screen, size in SCREENS.items():
            await self.page.set_viewport_size(size)
            # Pictures are slow, so they are taken only for somebody who means to look.
            for scheme in ("dark", "light") if SCREENSHOTS else ():
                await self.page.emulate_media(color_scheme=scheme)
                path = Path(SCREENSHOTS, f"{name}-{screen}-{scheme}.png")
                await self.page.screenshot(path=path, full_page=True, animations="disabled")
            width = await self.page.evaluate("document.documentElement.scrollWidth")
            assert width <= size["width"], f"{name} is {width} px wide on a {screen}"
        await self.page.set_viewport_size(before)


def unique(name):
    """The server is shared, and a name can be taken once."""
    return f"{name} {next(_NUMBERS)}"


async def start_match(host, guest, game, **terms):
    """Seats two people who have arrived, the host first, and opens the match for both.

    With no guest, the host has both seats at one device. `custody` goes for both.
    """
    seats = ["me", {"player": guest.id} if guest else "me"]
    match = await host.api("POST", "/v1/matches", {"game": game, "seats": seats} | terms)
    if guest:
        join = {"type": "join", "custody": terms.get("custody", "server")}
        await guest.api("POST", f"/v1/matches/{match['id']}/commands", join)
        await guest.open_match(match["id"])
    await host.open_match(match["id"])
    return match["id"]


async def send_moves(match, players, moves):
    """By REST, the players taking turns."""
    for ply, move in enumerate(moves.split()):
        await players[ply % len(players)].command(match, "move", move=move)


async def beat(winner, loser, game="gomoku"):
    """A match by REST that the loser resigns at once. It returns when the lists have it."""
    match = await winner.api("POST", "/v1/matches", {"game": game, "seats": ["me", "open"]})
    await loser.command(match["id"], "join")
    await until_listed(winner, await loser.command(match["id"], "resign"))
    return match["id"]


async def until_listed(winner, end):
    """A page reads its lists once, and waits only for what that page itself has written."""
    for path in ("matches", "ladders/overall", "boards/ip", f"players/{winner.id}/totals"):
        await winner.api("GET", f"/v1/{path}?min_position={end['position']}")

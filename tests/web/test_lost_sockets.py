"""A match goes on when its socket fails without closing, or is turned down for a while."""

import json
from contextlib import asynccontextmanager
from functools import partial

from playwright.async_api import expect

from tests.support.browsers import start_match
from tests.support.waiting import eventually

RESTARTING = 1012


class Line:
    """Stands between a page and its sockets. Only the newest one can be made to fail."""

    def __init__(self):
        self.sockets = 0
        self.dead = set()
        self.refusals = {}
        self.held = None
        self.late = None
        self.newest = None

    @classmethod
    async def of(cls, person):
        line = cls()
        await person.page.route_web_socket("**/v1/ws", line.connect)
        return line

    def die(self):
        self.dead.add(self.sockets)

    @asynccontextmanager
    async def open_again_but_not_watching(self):
        """Within this the page has a new socket, whose watches have not reached the server."""
        self.held = []
        await self.newest.close(code=RESTARTING)
        await eventually(lambda: self.held, "the page to ask for its watches again")
        yield
        held, self.held = self.held, None
        for send in held:
            send()

    @asynccontextmanager
    async def behind(self):
        """Within this the page is heard, and what the server says has yet to reach it."""
        self.late = []
        yield
        late, self.late = self.late, None
        for text in late:
            self.newest.send(text)

    def connect(self, page):
        self.sockets += 1
        self.newest = page
        number, server = self.sockets, page.connect_to_server()

        def from_page(text):
            frame = json.loads(text)
            if "match" in frame and (code := self.refusals.pop(frame["op"], None)):
                problem = {"op": "problem", "id": frame.get("id"), "match": frame["match"]}
                page.send(json.dumps(problem | {"status": 503, "code": code, "detail": "No."}))
            elif frame["op"] == "watch" and self.held is not None:
                self.held.append(partial(server.send, text))
            elif number not in self.dead:
                server.send(text)

        def from_server(text):
            if self.late is not None:
                self.late.append(text)
            elif number not in self.dead:
                page.send(text)

        page.on_message(from_page)
        server.on_message(from_server)


async def test_a_dead_socket_is_replaced_both_while_waiting_and_while_sending(ann, bob):
    line = await Line.of(bob)
    await bob.page.clock.install()
    match = await start_match(ann, bob, "tic-tac-toe")

    line.die()
    await ann.command(match, "move", move="a1")
    await bob.page.clock.fast_forward(15_000)
    await bob.sees("Your turn")

    line.die()
    await bob.button("Offer a draw").click()
    await bob.page.clock.fast_forward(10_000)
    await ann.sees("offers a draw")


async def test_a_watch_that_is_turned_down_for_now_is_asked_for_again(ann):
    line = await Line.of(ann)
    line.refusals["watch"] = "store_away"

    await start_match(ann, None, "tic-tac-toe")

    assert not line.refusals
    await expect(ann.page.get_by_role("alert")).to_have_count(0)


async def test_what_is_said_before_a_watch_has_begun_is_not_lost(ann, bob):
    line = await Line.of(bob)
    match = await start_match(ann, bob, "gomoku", rated=False)

    async with line.open_again_but_not_watching():
        await expect(bob.page.get_by_text("Reconnecting")).to_be_hidden()
        await ann.button("Ask opponent").click()
        await ann.sees("You have asked your opponent")
        await ann.api("POST", f"/v1/matches/{match}/reactions", {"phrase": "greeting"})

    await bob.sees("Hello, and have a good game.")
    await bob.sees("Your opponent asks what you would play")


async def test_a_resignation_that_crosses_the_opponents_move_is_sent_again(ann, bob):
    line = await Line.of(bob)
    match = await start_match(ann, bob, "tic-tac-toe")
    await bob.button("Resign").click()

    async with line.behind():
        await ann.command(match, "move", move="a1")
        await bob.agree("Resign")
        await eventually(lambda: '"op":"stale"' in "".join(line.late), "the refusal")

    await expect(bob.page.locator(".result")).to_be_visible()
    outcome = (await ann.view(match))["outcome"]
    assert (outcome["winners"], outcome["reason"]) == ([0], "resign")


async def test_a_match_that_has_stopped_on_a_refused_chore_can_be_tried_again(ann):
    line = await Line.of(ann)
    line.refusals["command"] = "server_error"
    await start_match(ann, None, "backgammon", custody="player", clock="casual")
    await ann.sees("The server has a fault")

    await ann.button("Try again").click()

    await expect(ann.page.locator(".backgammon .playable")).to_be_visible()


async def test_a_page_that_could_not_be_reached_comes_by_itself_with_the_connection(ann):
    ann.allow("ERR_INTERNET_DISCONNECTED")
    await ann.page.context.set_offline(True)
    await ann.sees("Reconnecting")
    await ann.page.get_by_role("link", name="Replay").click()
    await ann.sees("The server cannot be reached")

    await ann.page.context.set_offline(False)

    await ann.sees("Drop a record file here")

"""The embed inside a page of another origin, which a server of the test's own gives."""

from html import escape
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.browsers import MARKUP, beat, unique

HOST_PAGE = """<!doctype html><link rel="icon" href="data:,"><body style="margin:0">
<script>
  const heard = [];
  addEventListener("message", ({{ data, origin }}) => {{
    heard.push({{ ...data, origin }});
    if (data.type === "scoresheet:resize") document.querySelector("iframe").height = data.height;
  }});
</script>
<iframe src="{source}" width="100%" style="border:0"></iframe>"""


class Framer(BaseHTTPRequestHandler):
    def do_GET(self):
        (source,) = parse_qs(urlsplit(self.path).query)["source"]
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(HOST_PAGE.format(source=escape(source)).encode())

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def club():
    """By this name it is another site too, so the browser sends the frame no cookie."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Framer) as http:
        Thread(target=http.serve_forever, daemon=True).start()
        yield f"http://localhost:{http.server_port}"
        http.shutdown()


class Embedder:
    def __init__(self, person, club):
        self.person = person
        self.club = club
        self.frame = person.page.frame_locator("iframe")

    async def token(self, scope="board"):
        minted = await self.person.api("POST", "/v1/operator/embed-tokens", {"scope": scope})
        return minted["token"]

    async def show(self, path="/embed", host=None, **query):
        source = f"{self.person.url}{path}?{urlencode(query)}"
        await self.person.page.goto(f"{host or self.club}/?{urlencode({'source': source})}")

    async def heard(self, kind, count=1):
        of_kind = f"heard.filter(({{ type }}) => type === 'scoresheet:{kind}')"
        await self.person.page.wait_for_function(f"{of_kind}.length >= {count}")
        return await self.person.page.evaluate(of_kind)

    def point(self, name):
        return self.frame.locator(f"[data-tap='{name}']")


@pytest_asyncio.fixture(loop_scope="session")
async def embedder(newcomer, server, club):
    person = await (await newcomer()).operate(server)
    await person.api("PATCH", "/v1/operator/embedding", {"origins": [club]})
    return Embedder(person, club)


async def test_a_game_is_played_by_clicking_and_the_host_hears_of_it(embedder, server):
    frame, moves = embedder.frame, ["a1", "a2", "b1", "b2", "c1"]
    await embedder.show(token=await embedder.token(), variant="tic-tac-toe", stats=1)
    (ready,) = await embedder.heard("ready")
    assert (ready["variant"], ready["origin"]) == ("tic-tac-toe", server.url)
    await embedder.point("c3").click()
    await embedder.heard("move")
    await frame.get_by_role("button", name="Undo").click()

    for count, move in enumerate(moves, 2):
        await embedder.point(move).click()
        last = (await embedder.heard("move", count))[-1]
        assert (last["move"], last["seat"], last["moves"]) == (move, count % 2, moves[: count - 1])

    (result,) = await embedder.heard("result")
    assert (result["winners"], result["reason"], result["moves"]) == ([0], "line", moves)
    await expect(frame.get_by_role("status")).to_contain_text("wins")
    await expect(frame.get_by_role("complementary")).to_have_count(0)
    assert await frame.locator("html").evaluate("(root) => root.scrollHeight <= innerHeight")

    await frame.get_by_role("button", name="New game").click()
    await expect(frame.get_by_role("status")).to_contain_text("to move")
    await embedder.point("b2").press("Enter")
    assert (await embedder.heard("move", 7))[-1]["moves"] == ["b2"]


async def test_each_parameter_counts_and_an_unknown_value_is_the_default(embedder):
    embedder.person.allow("404.*/v1/games/nothing")
    token, board = await embedder.token(), embedder.frame.locator(".grid-board")
    wishes = {"size": 9, "opening": "swap2", "obstacles": 1, "stones": "jade", "coords": 0}
    await embedder.show(token=token, theme="sumi,dark", **wishes)

    settings = (await embedder.heard("ready"))[0]["settings"]
    assert (settings["size"], settings["opening"], settings["star_blocks"]) == (9, "swap2", True)
    await expect(board).to_have_attribute("data-surface", "sumi")
    await expect(board).to_have_attribute("data-stones", "jade")
    await expect(embedder.frame.locator("html")).to_have_attribute("data-theme", "dark")
    await expect(board.locator("text")).to_have_count(0)

    for variant in ("nothing", "backgammon", "hidden-word", "../keys"):
        await embedder.show(token=token, variant=variant, **dict.fromkeys([*wishes, "theme"], "?"))
        (ready,) = await embedder.heard("ready")
        assert (ready["variant"], ready["settings"]["size"]) == ("gomoku", 15)
    await expect(board).to_have_attribute("data-surface", "kaya")
    await expect(board.locator("text").first).to_be_visible()


async def test_a_data_token_shows_a_record_beside_the_board(embedder, newcomer):
    winner = await (await newcomer()).arrive(unique(MARKUP))
    await beat(winner, await (await newcomer()).arrive(unique("Loser")))

    await embedder.show(token=await embedder.token("data"), stats=1, player=winner.name.upper())

    panel = embedder.frame.get_by_role("complementary")
    await expect(panel.get_by_role("heading").first).to_have_text(winner.name)
    await expect(panel).to_contain_text("1620")
    await expect(panel.get_by_role("listitem")).to_contain_text(f"{winner.name} (winner) – Loser")
    await expect(panel.locator("img")).to_have_count(0)
    await embedder.heard("ready")
    await embedder.person.screenshots("embed")


async def test_a_retired_token_an_unlisted_origin_and_other_pages_show_no_board(embedder):
    person, token = embedder.person, await embedder.token()
    person.allow("frame-ancestors|401.*/embed")
    unlisted = embedder.club.replace("localhost", "127.0.0.1")

    for how in ({"host": unlisted}, {"path": "/"}, {"path": "/operator"}, {"path": "/docs"}):
        await embedder.show(token=token, **how)
        assert person.page.frames[1].url.startswith("chrome-error:"), how

    await person.api("DELETE", "/v1/operator/embed-tokens")
    await embedder.show(token=token)
    await expect(embedder.frame.get_by_role("alert")).to_contain_text("retired")

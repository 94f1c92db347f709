"""A browser against a client that knows only envelopes."""

from playwright.async_api import expect

from tests.support.board_pages import piece, target
from tests.support.browsers import unique
from tests.support.callers import Callers
from tests.support.matches import audit
from tests.support.mesh import Line, Radio, wire


async def test_an_offer_from_the_lobby_reaches_a_mesh_friend_who_takes_white(ann, server):
    callers, name = Callers(), unique("Radio")
    try:
        radio = Radio(await callers.sign_up(server, name=name))
        await radio.news()
        await ann.set_up("Chess", "A friend", "First")
        await ann.page.get_by_label("Their name").fill(name)
        match = {"id": await ann.start()}
        await ann.sees("The invited player may pick either seat.")
        (challenge,) = await radio.news()
        line = Line(radio, ann, challenge["a"], challenge["s"], match)

        await line.send("accept", {"w": wire(radio)})
        await line.send("move", {"m": "e2e4", "n": 0, "x": ""})

        await expect(piece(ann, "e4 P")).to_be_attached()
        await ann.sees("Your turn")
        near, far = [await target(ann, square).bounding_box() for square in ("e8", "e1")]
        assert near["y"] > far["y"]
        await target(ann, "e7").click()
        await target(ann, "e5").click()
        await ann.sees(f"{name} to play")
        await ann.screenshots("against-the-mesh")
        assert await radio.heard() == [("move", {"m": "e7e5", "n": 1, "x": ""})]
        await line.send("resign")
        assert (await audit(radio.caller, match)).whole
    finally:
        await callers.close()

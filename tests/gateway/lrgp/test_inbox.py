import pytest

from tests.support.mesh import TTT, begun, on_the_mesh, play, spaced

pytestmark = pytest.mark.asyncio(loop_scope="module")


async def test_the_inbox_is_read_in_pages_with_a_line_for_each_item(plain_site, callers):
    line, other = await begun(callers, plain_site)
    await play(line, other, spaced("a3 a1 b3 b1 b2 c1"))
    me, texts, cursor = line.radio.caller, [], {}

    while (page := await me.get("/v1/lrgp/inbox", limit=1, **cursor))["next"]:
        texts += (item["text"] for item in page["items"])
        cursor = {"cursor": page["next"]}

    assert texts == [
        "[LRGP TTT] Accepts. You move first",
        "[LRGP TTT] Move 2: a1",
        "[LRGP TTT] Move 4: b1",
        "[LRGP TTT] Move 6: c1. I win: line",
    ]
    assert (await me.get("/v1/lrgp/inbox", 400, cursor="x"))["code"] == "bad_cursor"
    assert (await (await callers.sign_up(plain_site)).get("/v1/lrgp/inbox"))["items"] == []


async def test_the_topic_resumes_from_a_cursor_and_stops_when_unwatched(plain_site, callers):
    one, two = [await on_the_mesh(callers, plain_site) for _ in range(2)]
    for _ in range(2):
        await one.challenge(two, TTT)
    await two.news()
    socket = await two.caller.socket()

    await socket.send("watch", topic="lrgp", cursor=two.items[0]["cursor"])
    assert await socket.next() == {"op": "lrgp", **two.items[1]}
    assert await socket.next() == {"op": "watching", "topic": "lrgp"}
    live = await one.challenge(two, TTT)
    assert (await socket.next())["match"] == live.match["id"]

    await socket.send("unwatch", topic="lrgp")
    await socket.send("watch", topic="lrgp", cursor="x")
    assert (await socket.next())["code"] == "bad_cursor"
    await live.send("decline")
    await two.news()
    await plain_site.services.lrgp.topic.refresh()
    await socket.send("watch", match=live.match["id"])
    assert (await socket.next())["op"] == "events"

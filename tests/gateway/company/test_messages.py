import asyncio

from tests.support.asking import call, every_page
from tests.support.company import messages_with, write
from tests.support.log import whole_log
from tests.support.sites import running_site


async def conversations(site, member):
    await site.project()
    page = await member.get("/v1/me/conversations")
    rows = [(item["player"]["id"], item["last"]["text"], item["unread"]) for item in page["items"]]
    assert page["unread"] == sum(unread for *_, unread in rows)
    return rows


async def texts(site):
    return [row["text"] for row in await site.services.store.query("SELECT text FROM texts")]


async def test_both_members_page_through_a_conversation_and_its_text_stays_text(site, callers):
    ada, bo = await callers.sign_up(site), await callers.sign_up(site)
    written = ["'); DROP TABLE texts; --", "<b>100%s</b> ?", "two\nlines 👩‍👩‍👧"]
    for text, pair in zip(written, [(ada, bo), (bo, ada), (ada, bo)], strict=True):
        sent = await write(*pair, text)

    for reader, other in [(ada, bo), (bo, ada)]:
        found = await every_page(
            reader, messages_with(other), limit=2, min_position=sent["position"]
        )
        assert [message["text"] for message in found] == written[::-1]
        assert found[0] == sent


async def test_conversations_come_latest_first_and_count_what_is_unread(site, callers):
    ada, bo, cy = [await callers.sign_up(site) for _ in range(3)]
    first = await write(bo, ada, "one")
    await write(bo, ada, "two")
    await write(cy, ada, "three")
    await write(ada, bo, "four")
    assert await conversations(site, ada) == [(bo.id, "four", 2), (cy.id, "three", 1)]

    await ada.post(f"/v1/me/conversations/{bo.id}/read", {"through": first["position"]})
    await ada.post(f"/v1/me/conversations/{cy.id}/read", {})

    assert await conversations(site, ada) == [(bo.id, "four", 1), (cy.id, "three", 0)]
    assert await conversations(site, bo) == [(ada.id, "four", 1)]


async def test_a_read_mark_never_goes_back_nor_covers_what_is_yet_to_come(plain_site, callers):
    ada, bo, cy = [await callers.sign_up(plain_site) for _ in range(3)]
    await write(bo, ada, "one")
    for other, through in [(bo, 10**9), (bo, 1), (cy, None)]:
        await ada.post(f"/v1/me/conversations/{other.id}/read", {"through": through})

    await write(bo, ada, "two")

    assert await conversations(plain_site, ada) == [(bo.id, "two", 1)]


async def test_only_its_sender_can_delete_a_message_and_that_erases_its_text(site, callers):
    ada, bo, cy = [await callers.sign_up(site) for _ in range(3)]
    id = (await write(ada, bo, "a regret"))["id"]
    await call(bo, "DELETE", f"{messages_with(ada)}/{id}", status=403)
    await call(cy, "DELETE", f"{messages_with(bo)}/{id}", status=404)
    assert await texts(site) == ["a regret"]

    for _ in range(2):
        await call(ada, "DELETE", f"{messages_with(bo)}/{id}")

    assert await texts(site) == []
    assert await conversations(site, bo) == [(ada.id, None, 0)]
    assert "regret" not in await whole_log(site)


async def test_an_ignored_member_cannot_send_a_message(plain_site, callers):
    ada, bo = await callers.sign_up(plain_site), await callers.sign_up(plain_site)
    await call(ada, "PUT", f"/v1/me/ignores/{bo.id}")

    assert (await write(bo, ada, status=403))["code"] == "not_taking_messages"
    assert await texts(plain_site) == []
    await call(ada, "DELETE", f"/v1/me/ignores/{bo.id}")
    await write(bo, ada)


async def test_a_message_needs_another_member_and_readable_text(plain_site, callers):
    ada, bo = await callers.sign_up(plain_site), await callers.sign_up(plain_site)

    assert (await write(ada, ada, status=422))["code"] == "yourself"
    for text, status in [(" \n", 422), ("a\0", 422), ("\x1b[2J", 422), ("a" * 2001, 400)]:
        assert (await write(ada, bo, text, status))["field"] == "text"


async def test_repeats_under_one_key_send_one_message(site, callers):
    ada, bo = await callers.sign_up(site), await callers.sign_up(site)
    key = {"Idempotency-Key": "k"}

    sent = await asyncio.gather(*(write(ada, bo, "once", headers=key) for _ in range(5)))

    assert sent == [sent[0]] * 5
    assert await texts(site) == ["once"]
    assert (await write(ada, bo, "twice", 422, key))["code"] == "id_reused"


async def test_the_recipients_sockets_on_mine_are_told_on_any_gateway(production_settings, callers):
    async with (
        running_site(production_settings) as site,
        running_site(production_settings) as other,
    ):
        ada, bo, cy = [await callers.sign_up(site) for _ in range(3)]
        told, onlooker = await bo.at(other).socket(), await cy.at(other).socket()
        for socket in (told, onlooker):
            await socket.send("watch", topic="mine")
            await socket.until("watching")

        sent = await write(ada, bo)
        assert await told.next() == {"op": "message", "message": sent}
        await call(ada, "DELETE", f"{messages_with(bo)}/{sent['id']}")
        assert await told.next() == {"op": "message", "message": sent | {"text": None}}

        # Even a hint that has gone astray shows nobody another's message.
        other.services.bus.publish(f"scoresheet.inbox.{cy.id}", sent["id"].encode())
        own = await write(ada, cy)
        assert (await onlooker.next())["message"] == own

"""Checkpoints and key rotation, through a gateway."""

import asyncio
import json

import pytest

from commands.checkpoints.published import Checkpoints, ForkedLogError
from domain.refusals import Unavailable
from scoresheet.client import Client
from scoresheet.installation import open_installation
from scoresheet.record.checkpoint import Checkpoint
from scoresheet.record.merkle import Frontier, is_consistent, is_included
from tests.support.histories import history
from tests.support.sites import running_site


async def end_matches(player, count):
    matches = [await player.create(seats=["me", "me"]) for _ in range(count)]
    for match in reversed(matches):
        await player.send(match, "resign", seat=0)
    return matches[::-1]


async def latest(caller):
    return Checkpoint.read((await caller.request("GET", "/v1/checkpoints/latest", 200)).text)


def raw(hashes):
    return list(map(bytes.fromhex, hashes))


async def test_anyone_can_check_the_tree_of_ended_matches(site, callers):
    player, stranger = await callers.sign_up(site), callers.stranger(site)
    await player.create()
    await site.services.checkpoints.publish()
    assert (await stranger.get("/v1/checkpoints/latest", 404))["code"] == "no_checkpoint"
    assert await stranger.get("/v1/checkpoints/leaves") == {"items": [], "next": None}
    matches = await end_matches(player, 3)
    await site.services.checkpoints.publish()
    old = await latest(stranger)
    matches += await end_matches(player, 4)
    for _ in range(2):
        await site.services.checkpoints.publish()
    uncovered = await end_matches(player, 1)

    new, key = await latest(stranger), (await stranger.get("/v1/keys"))["items"][0]
    first = await stranger.get("/v1/checkpoints/leaves", limit=5)
    rest = await stranger.get("/v1/checkpoints/leaves", cursor=first["next"])
    endings = [(await player.entries(match))[-1] for match in matches]
    assert first["items"] + rest["items"] == [
        {"index": index, "hash": ending["hash"]} for index, ending in enumerate(endings)
    ]
    assert (new.size, rest["next"]) == (7, None)
    assert new.signer_among([key["public_key"]])
    assert key["verifier_key"].startswith(f"{new.origin}+")
    for index, leaf in enumerate(raw(ending["hash"] for ending in endings)):
        path = (await stranger.get("/v1/checkpoints/inclusion", index=index))["hashes"]
        assert is_included(leaf, index, 7, new.root, raw(path))
    link = await stranger.get("/v1/checkpoints/consistency", **{"from": 3})
    assert is_consistent(3, old.root, 7, new.root, raw(link["hashes"]))

    page = await stranger.get("/v1/checkpoints", limit=1)
    older = await stranger.get("/v1/checkpoints", cursor=page["next"])
    assert [item["note"] for item in page["items"] + older["items"]] == [new.note, old.note]
    assert older["next"] is None
    for path in ("inclusion?index=7", "inclusion?index=0&size=8", "consistency?from=4&to=3"):
        refusal = await stranger.request("GET", f"/v1/checkpoints/{path}", 422)
        assert refusal.json()["code"] == "beyond_tree"

    record = await player.get(f"/v1/matches/{matches[6]['id']}/record", checkpoint=3)
    assert record["proof"] == {
        "checkpoint": new.note,
        "index": 6,
        "hashes": (await stranger.get("/v1/checkpoints/inclusion", index=6))["hashes"],
        "consistency": [link],
    }
    assert "proof" not in await player.get(f"/v1/matches/{uncovered[0]['id']}/record")
    lines = (await player.request("GET", "/v1/log", 200)).content.decode("ascii").splitlines()
    assert [json.loads(line).get("event") for line in lines[1:]] == [e["event"] for e in endings]


async def test_a_lost_tree_grows_back_and_two_leaders_agree(settings):
    async with open_installation(settings, serving=False) as installation:
        services, events = installation.services, list(history(2_000))
        store, one = services.store, services.checkpoints
        other = Checkpoints(store, services.keys, services.now)
        await store.append(events[:1_000])
        await asyncio.gather(one.publish(), other.publish())
        old = await one.current()
        for table in ("tree_leaves", "tree_nodes"):
            await store.execute(f"DELETE FROM {table}")
        with pytest.raises(Unavailable):
            await one.inclusion(0, old.size)
        await installation.rebuilder.rebuild(services.projections[:1])
        await store.append(events[1_000:])

        await one.publish()

        tree = Frontier()
        for event in events:
            if event.topic == "match_ended":
                tree.append(bytes.fromhex(json.loads(event.state)["hash"]))
        newest, oldest = (published.checkpoint for published in await other.before(None, 9))
        assert (newest.size, newest.root, oldest) == (tree.size, tree.root, old)


async def test_no_checkpoint_is_signed_over_a_changed_past(plain_site, callers):
    player, services = await callers.sign_up(plain_site), plain_site.services
    dropped, _ = await end_matches(player, 2)
    await services.checkpoints.publish()
    for table in ("tree_leaves", "tree_nodes"):
        await services.store.execute(f"DELETE FROM {table}")
    drop = "DELETE FROM stored_events WHERE originator_id = ?"
    await services.store.execute(drop, f"match/{dropped['id']}")
    await end_matches(player, 2)

    with pytest.raises(ForkedLogError):
        await services.checkpoints.publish()
    assert (await latest(player)).size == 2


async def test_the_workers_publish_unasked(default_settings, callers, monkeypatch):
    monkeypatch.setattr("workers.checkpointer.PUBLISH_EVERY_S", 0.05)
    async with running_site(default_settings, workers=True) as site, asyncio.timeout(30):
        player = await callers.sign_up(site)
        (match,) = await end_matches(player, 1)
        while "proof" not in (record := await player.get(f"/v1/matches/{match['id']}/record")):
            await asyncio.sleep(0.05)

    assert record["proof"]["index"] == 0


async def test_a_running_gateway_and_its_clients_follow_a_rotation(site, callers):
    player = await callers.sign_up(site)
    await end_matches(player, 1)
    await site.services.checkpoints.publish()
    before = await latest(player)
    async with Client(site.url) as client, asyncio.timeout(30):
        (old_key,) = client.server_keys
        match = await client.create("tic-tac-toe", seats=["me", "me"])
        async with open_installation(site.settings, serving=False) as other:
            prepared = await other.services.keys.prepare()
            assert len((await player.get("/v1/keys"))["items"]) == 1
            new_key = await other.services.keys.rotate(site.time.ms)

        listed = [key["public_key"] for key in (await player.get("/v1/keys"))["items"]]
        assert await match.send({"type": "move", "move": "a1"})

        assert listed == [new_key, old_key] == [prepared, old_key]
        assert match.entries[-1]["key"] == new_key[:16] != match.entries[-2]["key"]
    await site.services.checkpoints.publish()
    after = await latest(player)
    assert (after.origin, after.size, after.root) == (before.origin, before.size, before.root)
    assert (before.signer_among(listed), after.signer_among(listed)) == (old_key, new_key)
    async with open_installation(site.settings, serving=False) as restarted:
        assert restarted.services.keys.signer.public_key == new_key


async def test_a_process_without_the_new_key_signs_on_with_its_own(default_settings):
    async with (
        open_installation(default_settings, serving=False) as one,
        open_installation(default_settings, serving=False) as other,
    ):
        keys, old_key = other.services.keys, other.services.keys.signer.public_key
        new_key = await one.services.keys.rotate(0)
        (path,) = default_settings.signing_key.parent.glob("signing-*.key")
        path.rename(elsewhere := path.with_name("elsewhere"))

        await keys.follow()
        assert keys.signer.public_key == old_key
        elsewhere.rename(path)
        await keys.follow()
        assert keys.signer.public_key == new_key

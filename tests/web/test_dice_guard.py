"""The browser's arithmetic, and its defence against a server that cheats."""

import asyncio
import json
from copy import deepcopy

from playwright.async_api import expect

from scoresheet.record.dice import own_link
from scoresheet.record.hashing import hash_json
from scoresheet.record.signatures import Signer
from tests.support.backgammon_pages import Table, control
from tests.support.browsers import start_match

TERMS = {"custody": "player", "clock": "casual"}
MATCH = "00000000-0000-4000-8000-000000000001"
CHEAT = Signer(bytes([3]) * 32)

VECTORS = """async ([match, key, sig]) => {
  const { promise, throwDice, ownLink } = await import("/static/record/dice.js");
  const { hashJson, NO_HASH } = await import("/static/record/hashing.js");
  const { eventIsSigned } = await import("/static/record/signatures.js");
  const { toHex } = await import("/static/core/bytes.js");
  const links = [1, 2].map((byte) => new Uint8Array(32).fill(byte));
  const hash = await hashJson({
    version: 1, type: "example", seat: null, schema: 1, prev: NO_HASH, match,
    data: { note: "é" }, at: 1798171200000,
  });
  const rolls = await Promise.all([1, 2, 3, 8].map((k) => throwDice(match, k, links, false)));
  return {
    promise: await promise(match, 0, 1, links[0]),
    rolls: rolls.map(({ dice }) => dice),
    opening: await throwDice(match, 8, links, true),
    hash,
    signed: [await eventIsSigned(key, hash, sig), await eventIsSigned(key, NO_HASH, sig)],
    link: toHex(await ownLink(links[0], match, 1, 300)),
  };
}"""

# A fresh guard, as after a reload, is shown a history and then asked to complete a command.
GUARD = """async ({ entries, keys, bookmark, decisions, command }) => {
  const { DiceGuard } = await import("/static/boards/backgammon/guard.js");
  const { id, key } = (await import("/static/core/session.js")).me.value;
  const { event: { match, version }, hash: head } = entries.at(-1);
  (await import("/static/core/storage.js")).keep(`dice.${id}.${match}`, bookmark);
  const guard = new DiceGuard(match, id, key, keys);
  try {
    await guard.take(entries, { version, head, legal: { decisions } });
    return command && Object.keys(await guard.complete(command)).sort().join(" ");
  } catch (error) {
    return error.reason ?? error.code ?? error.stack;
  }
}"""


async def test_the_arithmetic_gives_the_published_vectors(ann):
    sig = (
        "baccd70ee9fe09ea2b28d939f643d570c786a9044432e69301b1c24e4cd59e30"
        "6091a368c16fa8e9f46caa8084013a644c66fb2f50cd20c3713ee5fd1b50cf0c"
    )
    assert await ann.page.evaluate(VECTORS, [MATCH, CHEAT.public_key, sig]) == {
        "promise": "4a5926ae22f2829b0b3103282f81f38ef38fba1515b6dff82b9641fe73b819cb",
        "rolls": [[2, 3], [5, 3], [6, 4], [1, 1]],
        "opening": {"dice": [3, 6], "ties": 1},
        "hash": "e79558d5e169dcf72671cd0df5c45a2e9ad02666f3eaddf3f34d5c4e4c5d616e",
        "signed": [True, False],
        "link": own_link(bytes([1]) * 32, MATCH, 1, 300).hex(),
    }


async def test_no_link_follows_a_double_that_the_server_has_held_back(ann):
    held = asyncio.Queue()

    def sit_on_decisions(socket):
        server = socket.connect_to_server()

        def hear(frame):
            if json.loads(frame).get("type") in ("double", "roll"):
                held.put_nowait(json.loads(frame))
            else:
                server.send(frame)

        socket.on_message(hear)

    await ann.page.route_web_socket("**/v1/ws", sit_on_decisions)
    table = Table(await start_match(ann, None, "backgammon", **TERMS), ann, ann)
    await table.to_next_roll(await table.owing())
    await control(ann, "double").click()
    assert (await asyncio.wait_for(held.get(), 20))["type"] == "double"

    await ann.page.reload()
    await control(ann, "roll").click()

    await expect(ann.page.get_by_role("alert")).to_contain_text("You have signed a double")
    assert held.empty()


def forged(entries, **fields):
    """The last event with other fields, hashed and signed again."""
    event = deepcopy(entries[-1]["event"]) | fields
    digest = hash_json(event)
    return [*entries[:-1], {"event": event, "hash": digest, "sig": CHEAT.sign_event(digest)}]


async def test_each_way_of_cheating_is_caught(ann):
    table = Table(await start_match(ann, None, "backgammon", **TERMS), ann, ann)
    view = await table.to_next_roll(await table.owing())
    await table.press(view, "double")
    await ann.visit()
    doubled, keys = (await table.record())["entries"], [await table.server_key(), CHEAT.public_key]
    moved, roller = doubled[:-1], view["turn"][0]
    rolled = moved[: 1 + [e["event"]["type"] for e in moved].index("dice_rolled")]
    roll = rolled[-1]["event"]["data"]
    here = {"version": len(moved), "head": moved[-1]["hash"]}

    async def shown(entries, command=None, decisions=(), **bookmark):
        case = {"entries": entries, "keys": keys, "bookmark": bookmark, "decisions": [*decisions]}
        return await ann.page.evaluate(GUARD, case | {"command": command and {"type": command}})

    assert await shown(doubled, **here) is None
    assert await shown(moved, "roll") == "commit link type"
    assert await shown(moved, "reveal") == await shown(doubled, "roll") == "type"
    assert await shown(moved, "double", **here, rolled=2) == "link_already_sent"
    assert await shown(doubled, **here, rolled=2) == "late_double"
    assert await shown(moved, decisions=[{"type": "reveal", "seat": roller}]) == "early_link"
    assert await shown(rolled, **here) == "dropped"
    assert await shown(forged(moved, at=2**50), **here) == "other_history"
    assert await shown([*moved[:-1], {k: moved[-1][k] for k in ("event", "hash")}]) == "unsigned"
    assert await shown(forged(rolled, data=roll | {"dice": [6, 6]})) == "wrong_dice"
    assert await shown(forged(rolled, data=roll | {"links": ["00" * 32] * 2})) == "wrong_link"
    theirs = roll | {"commits": ["00" * 32] * 2}
    assert await shown(forged(rolled, data=theirs)) == "not_our_promise"
    command = doubled[-1]["event"]["command"] | {"type": "abandon"}
    assert await shown(forged(doubled, command=command)) == "not_our_command"

"""Whole matches, in which each browser holds its own dice links."""

import asyncio
import json
import sys

from playwright.async_api import expect

from tests.support.backgammon_pages import Table, control, place
from tests.support.browsers import start_match

TERMS = {"custody": "player", "clock": "casual", "settings": {"length": 3}}


async def verify(table, path):
    path.write_text(json.dumps(await table.record()))
    arguments = ("-m", "scoresheet", "verify", path, "--key", await table.server_key())
    process = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdout=asyncio.subprocess.PIPE
    )
    report = (await process.communicate())[0].decode()
    assert process.returncode == 0, report
    return report


async def test_a_match_with_a_double_and_a_reload_leaves_a_record_that_verifies(ann, bob, tmp_path):
    table = Table(await start_match(ann, bob, "backgammon", **TERMS), ann, bob)
    view = await table.to_next_roll(await table.owing())
    doubler = table.awaited(view)
    view = await table.press(view, "double")
    taker = table.awaited(view)
    await taker.sees("doubles to 2.")
    await taker.screenshots("backgammon-doubled")
    view = await table.to_next_roll(await table.press(view, "take"))

    for person in (ann, bob):
        await person.page.reload()
        await person.at_a_match()
    view = await table.to_next_roll(await table.to_next_roll(view))
    await control(doubler, "resign").click()
    await doubler.button("Offer a gammon").click()
    await taker.sees("offers to resign a gammon.")
    await taker.button("Accept").click()

    for person in (ann, bob):
        await expect(person.page.locator(".result")).to_contain_text(f"{taker.id[-4:]} wins")
    report = await verify(table, tmp_path / "record.json")
    assert report.count("own dice links") == 2


async def test_two_play_at_one_device_by_the_keys(ann):
    table = Table(await start_match(ann, None, "backgammon", **TERMS), ann, ann)
    view = await table.to_next_roll(await table.owing())

    for name, phase in (("double", "double"), ("pass", "move")):
        await expect(control(ann, name)).to_be_visible()
        await ann.page.keyboard.press(name[0])
        view = await table.owing(view["version"])
        assert view["state"]["phase"] == phase
    assert sorted(view["state"]["score"]) == [0, 1]

    await ann.page.reload()
    view = await table.to_next_roll(view)
    await ann.button("Board settings").click()
    await ann.page.get_by_label("Roll by itself").check()
    view = await table.owing(view["version"])
    assert view["state"]["next_roll"] >= 4
    rolls, doubles = (view["state"][name][view["turn"][0]] for name in ("rolls", "doubles"))
    await ann.sees(f"doubles: {doubles} in {rolls}. Fair dice give 1 in 6.")


async def test_the_board_turns_at_one_device_only_if_asked_to_until_that_is_reset(ann):
    table = Table(await start_match(ann, None, "backgammon", **TERMS), ann, ann)
    view = await table.to_next_roll(await table.owing())
    if view["turn"] == [0]:
        await expect(control(ann, "roll")).to_be_visible()
        await ann.page.keyboard.press("r")
        view = await table.to_next_roll(await table.owing(view["version"]))
    await expect(control(ann, "roll")).to_be_visible()

    async def blacks_home_is_near():
        return (await place(ann, 1).bounding_box())["y"] > (await place(ann, 24).bounding_box())[
            "y"
        ]

    assert not await blacks_home_is_near()
    await ann.button("Board settings").click()
    await ann.page.get_by_label("Turn the board between turns").check()
    assert await blacks_home_is_near()
    await ann.page.reload()
    await expect(control(ann, "roll")).to_be_visible()
    assert await blacks_home_is_near()
    await ann.button("Board settings").click()
    await ann.button("Reset").click()
    assert not await blacks_home_is_near()


CHANGE_TERMS = """async (id) => {
  const { get, post } = await import("/static/core/api.js");
  const { sign } = await import("/static/core/device-key.js");
  const { key } = (await import("/static/core/session.js")).me.value;
  const { version, head } = await get(`/v1/matches/${id}`);
  const command = { type: "change_terms", expect: version, settings: { length: 7 } };
  const sig = await sign(key, "command", { match: id, head, command });
  await post(`/v1/matches/${id}/commands`, { ...command, sig });
}"""


async def test_new_terms_are_signed_only_by_choice_and_server_custody_is_pointed_out(ann, bob):
    asked = {"game": "backgammon", "seats": ["me", {"player": bob.id}]} | TERMS
    match = (await ann.api("POST", "/v1/matches", asked))["id"]
    await bob.api("POST", f"/v1/matches/{match}/commands", {"type": "join", "custody": "player"})
    await ann.page.evaluate(CHANGE_TERMS, match)
    for person in (bob, ann):
        await person.open_match(match)

    await bob.button("Play on the new terms").click()
    assert (await Table(match, ann, bob).owing())["state"]["length"] == 7
    await expect(ann.page.locator(".warning")).to_be_empty()

    await start_match(ann, None, "backgammon")
    await expect(ann.page.locator(".warning")).to_have_text("The server holds White's dice links.")

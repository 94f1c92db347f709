"""Whole matches, in which each browser holds its own dice links."""

import asyncio
import json
import sys

from playwright.async_api import expect

from tests.support.backgammon_pages import Table, control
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

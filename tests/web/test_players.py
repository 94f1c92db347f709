"""Ladders, boards, the directory and a player's page."""

import asyncio
import re

import pytest_asyncio
from playwright.async_api import expect

from tests.support.browsers import beat, unique

SOURCE = {
    "site": "The Old Board Room",
    "joined": "2009-03-01",
    "classes": [{"kind": "ordinary", "won": 70, "lost": 40}],
}


@pytest_asyncio.fixture(loop_scope="session")
async def rivals(newcomer):
    return [await (await newcomer()).arrive(unique(name)) for name in ("Heron", "Otter")]


def row_of(reader, player):
    return reader.page.get_by_role("row").filter(has_text=player.name)


async def choose(person, label, option):
    await person.page.get_by_label(label, exact=True).select_option(label=option)


async def test_backgammons_page_has_a_ladder_for_each_speed(rivals):
    heron, _ = rivals
    await heron.visit("/games/backgammon")
    speeds = heron.page.get_by_role("region", name="Ladder").get_by_role("combobox").first
    await expect(speeds.get_by_role("option")).to_have_text(
        ["Blitz", "Bullet", "Rapid", "Long", "Money"]
    )

    async with heron.page.expect_response(re.compile("/v1/ladders/backgammon.*speed=money")):
        await speeds.select_option(label="Money")


async def test_the_tables_follow_their_filters_and_lead_to_a_player(rivals):
    heron, otter = rivals
    await beat(heron, otter, "caro")
    await otter.page.get_by_role("link", name="Players").click()
    await expect(row_of(otter, heron)).to_contain_text("1620?")
    await otter.screenshots("ladders")
    await choose(otter, "Game", "Backgammon")
    await choose(otter, "Speed", "Money")
    await otter.sees("Nobody has a rating here yet")

    await otter.page.get_by_role("link", name="Champions").click()
    await row_of(otter, heron).get_by_role("link", name="Caro").click()
    await expect(otter.page.locator("tr.own")).to_contain_text("1580?")
    await choose(otter, "Opponents", "Bots")
    await otter.page.reload()
    await otter.sees("Nobody has a rating here yet")

    await otter.visit("/boards/ip?game=caro&period=nonsense")
    await expect(row_of(otter, heron).get_by_role("cell").nth(2)).to_have_text("50")
    await otter.page.get_by_label("Period").select_option(index=2)
    await otter.sees("Nobody has points here yet")
    await otter.page.get_by_role("link", name="XP").click()
    await choose(otter, "Game", "Five in a row: all")
    await expect(row_of(otter, otter)).to_be_visible()

    await otter.page.get_by_role("link", name="Directory").click()
    await otter.page.get_by_label("Name").fill(heron.name.upper())
    await expect(otter.page.locator("tbody tr")).to_have_count(1)
    await otter.screenshots("directory")
    await otter.page.get_by_role("link", name=heron.name).click()
    await expect(otter.page.get_by_role("heading", level=1)).to_have_text(heron.name)


async def test_a_players_page_has_their_graph_history_and_records(rivals, server):
    heron, otter = rivals
    first = await beat(heron, otter, "omok")
    await beat(otter, heron, "hex")
    record = {"name": "heron", "member": heron.id, "sources": [SOURCE]}
    await (await heron.operate(server)).api("POST", "/v1/operator/kept-records", record)
    await otter.visit(f"/players/{heron.id}")

    results, matches = otter.region("Results"), otter.region("Matches").get_by_role("listitem")
    await expect(otter.region("You against them")).to_contain_text("Played2Won1Lost1")
    await expect(results).to_contain_text("Played112Won71")
    await expect(otter.region("On other sites")).to_contain_text("Snapshot of")
    await otter.screenshots("player")
    await results.get_by_role("switch").check()
    await expect(results).to_contain_text("Played2Won1")
    await expect(otter.region("On other sites")).to_be_hidden()

    await expect(matches).to_have_count(2)
    await choose(otter, "Outcome", "Lost")
    await expect(matches).to_have_text([re.compile("Hex.*Lost")])
    await otter.page.get_by_text("More filters").click()
    await choose(otter, "Ending", "By resignation")
    await choose(otter, "Against", "You")
    await otter.page.reload()
    await expect(matches).to_have_count(1)
    await otter.page.get_by_label("Begun by").fill("2001-01-01")
    await otter.sees("No match was found")

    graph = otter.page.get_by_role("slider")
    await expect(graph).to_have_attribute("aria-valuetext", re.compile("^1598"))
    await graph.press("ArrowLeft")
    await expect(graph).to_have_attribute("aria-valuetext", re.compile("^1620"))
    await graph.press("Enter")
    assert await otter.at_a_match() == first
    await otter.page.locator(".seat").get_by_role("link", name=heron.name).click()
    await otter.page.get_by_role("radio", name="Hex").check()
    await expect(graph).to_have_attribute("aria-valuetext", re.compile("^1580"))


async def test_from_their_page_a_player_is_befriended_ignored_and_challenged(rivals):
    heron, otter = rivals
    await otter.visit(f"/players/{heron.id}")
    await otter.sees("No rated match yet")

    for action, undoing in (("Ignore", "Stop ignoring"), ("Add as a buddy", "Remove buddy")):
        await otter.button(action).press("Enter")
        await expect(otter.button(undoing)).to_be_focused()
        await otter.page.reload()
        await expect(otter.button(undoing)).to_be_visible()
    await expect(otter.button("Ignore")).to_be_visible()

    await otter.button("Challenge").click()
    # The toast may have gone by the time that the match's page has loaded.
    await asyncio.gather(otter.start(), heron.sees("Somebody offers you a game"))

    otter.allow("404.*/v1/players/nobody")
    await otter.visit("/players/nobody")
    await otter.sees("no such player")

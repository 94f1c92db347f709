"""The frame around any puzzle, shown on one that the client has never heard of."""

from pathlib import Path

import pytest_asyncio
from playwright.async_api import expect

from gateway.web.files import FOLDER
from scoresheet.settings import Settings
from tests.support.browsers import MARKUP, start_match
from tests.support.digits import WITH_DIGITS
from tests.support.sites import running_site

BOARD = Path(__file__).with_name("digits_board.js")
REGISTRY = (FOLDER / "boards/registry.js").read_text()
REGISTERED = REGISTRY.replace("BOARDS = {", 'BOARDS = { digits: () => import("./digits.js"),')


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def site(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("runs") / "data", no_rate_limits=True)
    async with running_site(settings, catalogue=WITH_DIGITS) as site:
        yield site


async def solver(newcomer, site, name=None):
    person = await newcomer(site.url)
    script = {"content_type": "text/javascript"}
    await person.page.route("**/registry.js", lambda it: it.fulfill(body=REGISTERED, **script))
    await person.page.route("**/digits.js", lambda it: it.fulfill(path=BOARD, **script))
    return await person.arrive(name)


async def set_up(person, way="Play"):
    await person.visit("/games/digits")
    await person.button(way).click()
    await person.page.get_by_text("More options").click()


def cell(person, index):
    return person.page.get_by_label(f"Cell {index}")


async def test_a_run_is_helped_paused_kept_solved_and_listed(newcomer, site):
    ann = await solver(newcomer, site, MARKUP)
    await set_up(ann)
    await ann.page.get_by_role("switch", name="Hints").check()
    await ann.page.get_by_role("radio", name="1", exact=True).check()
    await ann.screenshots("run-setup")
    match = await ann.start()
    await ann.sees("The clock starts at your first move.")
    await expect(cell(ann, 0)).to_be_focused()

    await ann.button("Hint").click()
    await expect(cell(ann, 0)).not_to_have_value("")
    # No digit comes twice, so this one is wrong.
    await cell(ann, 1).press(await cell(ann, 0).input_value())
    await ann.button("Check").click()
    await ann.sees("1 wrong")
    await ann.sees("No checks are left.")
    await expect(ann.button("Show")).to_be_disabled()
    await ann.screenshots("run")

    await site.pass_time(65_000)
    await ann.page.get_by_role("link", name="Play", exact=True).click()
    await expect(ann.region("Your matches")).to_contain_text("Paused · 1:05")
    await ann.screenshots("run-kept")
    await ann.region("Your matches").get_by_role("link", name="Digits").click()
    assert await ann.at_a_match() == match
    await expect(cell(ann, 0)).to_be_hidden()
    await expect(ann.button("Resume")).to_be_focused()
    await ann.screenshots("run-paused")
    await site.pass_time(10_000)
    await ann.page.keyboard.press("Enter")
    for index in (1, 2, 3):
        await ann.button("Hint").click()
        await ann.sees(f"{index + 1} hints")

    await expect(ann.page.locator(".result")).to_contain_text("SolvedTime1:05.0Points0")
    await ann.page.keyboard.press("Home")
    await ann.button("Play another").click()
    await ann.sees("The clock starts at your first move.")
    assert await ann.at_a_match() != match
    await ann.visit("/games/digits")
    fastest = f"{MARKUP}1:05.0 on the clock · 4 hints · 1 check · 1 check allowed1:15.0"
    await expect(ann.region("Fastest")).to_contain_text(fastest)
    await expect(ann.region("Your solves")).to_contain_text("1:05.0")
    await ann.screenshots("run-tables")


async def test_a_countdown_stands_while_paused_and_then_runs_out(newcomer, site):
    ann = await solver(newcomer, site)
    await set_up(ann, "Today's edition")
    await ann.page.get_by_role("radio", name="1 min").check()
    await ann.start()
    clock = ann.page.get_by_role("timer", name="Time left")
    await expect(clock).to_have_text("1:00")
    await cell(ann, 0).press("1")
    await ann.sees("1 move")
    await site.pass_time(20_000)

    await ann.button("Pause").click()
    await ann.sees("The board is hidden")
    await site.pass_time(90_000)
    await expect(clock).to_have_text("0:40")
    await ann.button("Resume").click()
    await expect(cell(ann, 0)).to_have_value("1")
    await site.pass_time(40_001)

    await ann.sees("Not solved")
    await ann.button("Try again").click()
    await ann.sees("Try 2")


async def test_a_seek_makes_a_race_and_offers_nothing_that_a_race_cannot_have(newcomer, site):
    ann, bob = await solver(newcomer, site), await solver(newcomer, site)
    for person in (ann, bob):
        await set_up(person)
        await person.page.get_by_role("switch", name="Hints").check()
        await person.page.get_by_role("radio", name="Anybody").check()
        await expect(person.page.get_by_role("switch")).to_have_count(0)
        await person.start()

    assert await ann.at_a_match() == await bob.at_a_match()
    for person in (ann, bob):
        await person.button("Start").click()
        await person.button("Give up").click()
        await person.agree("Give up")
    await ann.sees("Neither solved it")


async def test_a_rivals_entry_spoils_no_click(ann, bob):
    match = await start_match(ann, bob, "sudoku")

    async with bob.holding_down("Start"):
        await bob.shows_version((await ann.command(match, "start"))["version"])
    await expect(bob.page.locator(".veil")).to_be_hidden()
    async with bob.holding_down("Give up"):
        await bob.shows_version((await ann.command(match, "resign"))["version"])
    await bob.agree("Give up")

    await bob.sees("Neither solved it")

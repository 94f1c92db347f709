"""One browser and one real server for the whole run, so these tests share one event loop too."""

from pathlib import Path

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright

from scoresheet.settings import Settings
from tests.support.browsers import SCREENS, Person, chromium
from tests.support.sites import Process, running_site


def pytest_itemcollected(item):
    if pytest_asyncio.is_async_test(item) and Path(__file__).parent in item.path.parents:
        item.add_marker(pytest.mark.asyncio(loop_scope="session"), append=False)
        # A page costs seconds to load, so the quick run plays one match and no more.
        if item.path.name != "test_match.py":
            item.add_marker("slow")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """It has workers, so bots play and clocks fall. Other tests' players are in it too."""
    settings = Settings(data=tmp_path_factory.mktemp("web") / "data", no_rate_limits=True)
    with Process(settings) as process:
        yield process


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def site(tmp_path_factory):
    """A module's own, in this process, so that its tests can read secrets and move the time."""
    settings = Settings(data=tmp_path_factory.mktemp("site") / "data", no_rate_limits=True)
    async with running_site(settings) as site:
        yield site


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    program = chromium()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=program, args=["--disable-gpu", "--disable-quic"]
        )
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="session")
async def newcomer(browser, server):
    """Makes a person who has not been here yet. It takes the options of a Playwright context."""
    people = []

    async def make(url=None, **options):
        usual = {"viewport": SCREENS["laptop"], "locale": "en-GB", "reduced_motion": "reduce"}
        context = await browser.new_context(**usual | options)
        people.append(Person(await context.new_page(), url or server.url))
        return people[-1]

    yield make
    faults = [fault for person in people for fault in person.faults]
    for person in people:
        await person.page.context.close()
    assert faults == []


@pytest_asyncio.fixture(loop_scope="session")
async def ann(newcomer):
    """A guest in the lobby."""
    return await (await newcomer()).arrive()


@pytest_asyncio.fixture(loop_scope="session")
async def bob(newcomer):
    """Another, in a context of his own."""
    return await (await newcomer()).arrive()

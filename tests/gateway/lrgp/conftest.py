"""A site costs more to start than these tests to run, so a module's share one, and its loop."""

import pytest_asyncio

from scoresheet.settings import Settings
from tests.support.callers import Callers
from tests.support.sites import running_site


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def plain_site(tmp_path_factory):
    settings = Settings(data=tmp_path_factory.mktemp("lrgp") / "data", no_rate_limits=True)
    async with running_site(settings) as site:
        yield site


@pytest_asyncio.fixture(loop_scope="module")
async def site(settings):
    async with running_site(settings) as site:
        yield site


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def callers():
    callers = Callers()
    yield callers
    await callers.close()

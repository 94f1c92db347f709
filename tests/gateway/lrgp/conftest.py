"""A site costs more to start than these tests to run, so a module's share one, and its loop."""

import asyncio

import pytest
import pytest_asyncio

from scoresheet.settings import Settings
from tests.support.callers import Callers
from tests.support.sites import running_site
from workers.projector import Projector


@pytest.fixture(autouse=True, scope="module")
def _few_read_models():
    """The others fold only for `site.project()`."""
    run = Projector.run

    async def only_if_needed(projector):
        needed = projector._projection.name in ("lrgp", "agenda")
        await (run(projector) if needed else asyncio.Future())

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Projector, "run", only_if_needed)
        yield


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def plain_site(tmp_path_factory, _few_read_models):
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

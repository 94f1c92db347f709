import pytest

from tests.support.post_office import post_office
from tests.support.sites import running_site


@pytest.fixture
async def office():
    async with post_office() as office:
        yield office


@pytest.fixture
async def site(settings, office):
    async with running_site(office.serving(settings)) as site:
        yield site


@pytest.fixture
async def plain_site(default_settings, office):
    async with running_site(office.serving(default_settings)) as site:
        yield site

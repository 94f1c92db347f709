import os

import pytest

from scoresheet.settings import Settings
from tests.support.backends import fresh_database, nats_server, postgres_server
from tests.support.callers import Callers
from tests.support.sites import clean_environment, running_site

_FOR_TESTS = ("SCORESHEET_TEST_", "SCORESHEET_CORPUS")

# A developer's own settings could name a real database.
for name in os.environ.keys() - clean_environment().keys():
    if not name.startswith(_FOR_TESTS):
        del os.environ[name]


@pytest.fixture(scope="session")
def postgres_url():
    with postgres_server(fsync=False) as url:
        yield url


@pytest.fixture(scope="session")
def nats_url():
    with nats_server() as url:
        yield url


@pytest.fixture
def default_settings(tmp_path):
    return Settings(data=tmp_path / "data", no_rate_limits=True)


@pytest.fixture
def production_settings(tmp_path, postgres_url, nats_url):
    with fresh_database(postgres_url) as database:
        yield Settings(
            data=tmp_path / "data", database=database, nats=nats_url, no_rate_limits=True
        )


@pytest.fixture(params=["default", "production"])
def settings(request):
    """An empty installation of each kind: SQLite alone, and PostgreSQL with NATS."""
    return request.getfixturevalue(f"{request.param}_settings")


@pytest.fixture
async def site(settings):
    async with running_site(settings) as site:
        yield site


@pytest.fixture
async def plain_site(default_settings):
    """For tests of what never reaches a database."""
    async with running_site(default_settings) as site:
        yield site


@pytest.fixture
async def callers():
    callers = Callers()
    yield callers
    await callers.close()

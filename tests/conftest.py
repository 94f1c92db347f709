import gc
import os

import psycopg
import pytest

from scoresheet.datastores import LOG_SCHEMA
from scoresheet.settings import Settings
from tests.support.backends import fresh_database, nats_server, postgres_server
from tests.support.callers import Callers
from tests.support.sites import clean_environment, flags_of, running_site, scoresheet

_FOR_TESTS = ("SCORESHEET_TEST_", "SCORESHEET_CORPUS")
_WRITE_SQL = ("tests/commands/", "tests/projections/")

# A developer's own settings could name a real database.
for name in os.environ.keys() - clean_environment().keys():
    if not name.startswith(_FOR_TESTS):
        del os.environ[name]


def pytest_collection_finish():
    # What has been imported lasts the whole run, and each full collection would walk it again.
    gc.freeze()
    gc.set_threshold(20_000, 5, 20)


def pytest_itemcollected(item):
    """The two kinds of installation differ in their SQL, so elsewhere the second run can wait."""
    kind = item.callspec.params.get("settings") if hasattr(item, "callspec") else None
    if kind == "production" and not item.nodeid.startswith(_WRITE_SQL):
        item.add_marker("slow")


@pytest.fixture(scope="session")
def postgres_url():
    with postgres_server(fsync=False) as url:
        yield url


@pytest.fixture(scope="session")
def nats_url():
    with nats_server() as url:
        yield url


@pytest.fixture(scope="session")
def empty_read_models(postgres_url, tmp_path_factory):
    """A database to copy, which takes half as long as making their tables anew."""
    with fresh_database(postgres_url) as database:
        settings = Settings(data=tmp_path_factory.mktemp("template"), database=database)
        assert scoresheet("invite", *flags_of(settings)).returncode == 0
        with psycopg.connect(database) as connection:
            connection.execute(f"DROP SCHEMA {LOG_SCHEMA} CASCADE")
        yield database


@pytest.fixture
def default_settings(tmp_path):
    return Settings(data=tmp_path / "data", no_rate_limits=True)


@pytest.fixture
def production_settings(tmp_path, postgres_url, nats_url, empty_read_models):
    with fresh_database(postgres_url, like=empty_read_models) as database:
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

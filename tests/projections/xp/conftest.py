import pytest

from tests.support.chronicle import Chronicle


@pytest.fixture
def log():
    return Chronicle()

import pytest

from tests.support.absent import absent


@pytest.fixture(scope="session")
def pyspiel():
    try:
        import pyspiel
    except ImportError:
        absent("OpenSpiel is not installed: pip install open-spiel")
    return pyspiel

import pytest

from tests.support.digits import WITH_DIGITS
from tests.support.playing import Playing


@pytest.fixture
def run():
    """Starts a run, or with `seats=2` a race, whose answer is 1234."""

    def start(*, answer="1234", seats=None, **settings):
        puzzle = {"answer": answer}
        return Playing("digits", settings, seats=seats, catalogue=WITH_DIGITS, puzzle=puzzle)

    return start

import pytest

from tests.support.playing import Playing


@pytest.fixture
def hiding():
    """Starts a run that hides these words, with no free row unless one is named."""

    def start(*words, free_row=None, **settings):
        settings = {"length": len(words[0]), **settings}
        return Playing("hidden-word", settings, puzzle={"words": words, "free_row": free_row})

    return start

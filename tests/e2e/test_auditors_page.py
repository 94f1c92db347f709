"""The auditors' walk-through, run as a reader would run it."""

import re

import pytest

from tests.support.manual import block, blocks, pasted
from tests.support.sites import Process

PAGE = "docs/auditors.md"


@pytest.mark.slow
def test_the_dispute_is_settled_and_found_again_as_the_page_says(default_settings, tmp_path):
    # A server of its own, since the page shows its match as the first in the log.
    with Process(default_settings) as server:
        printed = pasted("".join(blocks(PAGE, "sh")), tmp_path, server.url)

    assert "plays g2g4" in printed
    for line in re.split(r"\n|\.\.\.|[0-9a-f-]{16,}", block(PAGE, "text", "VALID: ")):
        assert line.strip() in printed
    found_again = printed.partition("\tchess\t4\tcheckmate")[2]
    assert "VALID: Chess" in found_again
    assert "move 3 (seat 0's move 2)" in found_again

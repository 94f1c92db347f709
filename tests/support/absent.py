"""What a test does when something that it needs is not on this machine."""

import os
from shutil import which

import pytest


def absent(reason):
    """Skip, saying why. CI installs everything, so there a skip would hide a broken set-up."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI must not skip this test: {reason}", pytrace=False)
    pytest.skip(reason)


def installed(program):
    """Its path. Debian keeps games apart from other programs."""
    found = which(program, path=f"{os.environ['PATH']}:/usr/games")
    return found or absent(f"{program} is not installed")

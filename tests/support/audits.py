"""Verifying a record of any game, by the key of the tests' server."""

from domain.record.verify import verify
from tests.support.auction import WITH_AUCTION
from tests.support.forging import failure
from tests.support.playing import SERVER


def audit(record, catalogue=WITH_AUCTION):
    return verify(record, [SERVER.public_key], catalogue)


def fails_at(record, clue=""):
    """The version at which it fails, for a reason that holds the clue."""
    broken = failure(record, WITH_AUCTION)
    assert clue in broken.reason
    assert str(broken).startswith(f"version {broken.version}: ")
    return broken.version

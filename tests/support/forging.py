"""A dishonest server: it holds the real key, so whatever it writes is chained and signed."""

from copy import deepcopy

import pytest

from domain.record.verify import verify
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.hashing import NO_HASH, hash_json
from tests.support.playing import SERVER


def signed_again(record, signer=SERVER, *, renumber=True):
    """A copy whose versions, hashes and signatures fit its events, whatever those now say."""
    entries, prev = [], NO_HASH
    for version, old in enumerate(deepcopy(record), 1):
        event = old["event"] | {"prev": prev} | ({"version": version} if renumber else {})
        prev = hash_json(event)
        entry = {"event": event, "hash": prev}
        if "next" in event:
            entry |= {"key": signer.hint, "sig": signer.sign_event(prev)}
        if "opened" in old:
            entry["opened"] = old["opened"]
        entries.append(entry)
    return entries


def seal_again(entry):
    """Make the seals of a wholly opened entry fit its parts, after a change to one of them."""
    for seal, part in zip(entry["event"]["sealed"], entry["opened"], strict=True):
        seal["hash"] = hash_json(part)


def forged(record, version, changes):
    """A copy with values set at dotted paths of one event, chained and signed again.

    The value `...` removes a field.
    """
    record = deepcopy(record)
    for path, value in changes.items():
        steps = [int(step) if step.isdigit() else step for step in path.split(".")]
        put(record[version - 1]["event"], steps, value)
    return signed_again(record)


def put(tree, steps, value):
    for step in steps[:-1]:
        tree = tree[step]
    if value is ...:
        del tree[steps[-1]]
    else:
        tree[steps[-1]] = deepcopy(value)


def failure(record, catalogue):
    """The error that verifying must give."""
    with pytest.raises(BrokenRecordError) as caught:
        verify(record, [SERVER.public_key], catalogue)
    return caught.value

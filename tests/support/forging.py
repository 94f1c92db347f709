"""A dishonest server: it holds the real key, so whatever it writes is chained and signed."""

import json
from copy import deepcopy

import pytest

from domain.record.verify import verify
from scoresheet.record.chain import BrokenRecordError
from scoresheet.record.checkpoint import Checkpoint, origin_of
from scoresheet.record.hashing import NO_HASH, hash_json
from scoresheet.record.merkle import Frontier, consistency_runs, inclusion_runs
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


def signed_by_player(record, version, signer):
    """A copy in which one public command bears this key's true signature."""
    event = record[version - 1]["event"]
    head = record[event["command"]["expect"] - 1]["hash"]
    sig = signer.sign_command(event["match"], head, event["command"])
    return forged(record, version, {"player_sig": sig})


class Log:
    """A log of whichever records its server chooses, with true proofs for them."""

    def __init__(self, *records, signer=SERVER):
        self.records = records
        self.checkpoint = Checkpoint.signed(
            origin_of(SERVER.public_key), len(records), self._root(range(len(records))), signer
        ).note

    def record_file(self, index, *older_sizes):
        size = len(self.records)
        links = [
            {"from": old, "to": size, "hashes": self._hashes(consistency_runs(old, size))}
            for old in older_sizes
        ]
        path = self._hashes(inclusion_runs(index, size))
        proof = {"checkpoint": self.checkpoint, "index": index, "hashes": path}
        return record_file(self.records[index], proof=proof | {"consistency": links})

    def lines(self):
        header = {"format": "scoresheet-log/1", "checkpoint": self.checkpoint}
        leaves = ({"index": index, **record[-1]} for index, record in enumerate(self.records))
        return [json.dumps(line) + "\n" for line in (header, *leaves)]

    def _hashes(self, runs):
        return [self._root(run).hex() for run in runs]

    def _root(self, run):
        tree = Frontier()
        for index in run:
            tree.append(bytes.fromhex(self.records[index][-1]["hash"]))
        return tree.root


def record_file(entries, **beside):
    return {"format": "scoresheet-record/1", "entries": entries, **beside}


def failure(record, catalogue):
    """The error that verifying must give."""
    with pytest.raises(BrokenRecordError) as caught:
        verify(record, [SERVER.public_key], catalogue)
    return caught.value

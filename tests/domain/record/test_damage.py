"""Whatever is done to a record, verifying either names the fault or finds the same match."""

from random import Random

import orjson
import pytest

from scoresheet.record.chain import BrokenRecordError
from tests.support.auction import WITH_AUCTION
from tests.support.audits import audit
from tests.support.forging import put, seal_again, signed_again
from tests.support.playing import Playing

JUNK = [..., None, True, False, 0, 1, -1, 2**53, 1.0, "", "x", "é", "a1a8", "00" * 32, [], [[]], {}]
JUNK += [[0], {"x": 1}]
TRIES = 250


def chess(*, finished=True):
    game = Playing("chess", clock="blitz", custody=("player", "server"), shuffle=True)
    game.play("e4")
    game.outages.append([game.now, game.now + 9_000])
    game.wait(10_000)
    game.send(1, "offer_draw")
    if finished:
        game.send(0, "accept_draw")
    return game.record()


def auction(*, bids=2):
    game = Playing("auction", seats=2, catalogue=WITH_AUCTION)
    for seat in range(bids):
        game.send(seat, "move", move=game.legal(seat).moves[0], signed=True)
    return game.record(0)


def backgammon():
    game, chooser = Playing("backgammon", custody=("player", "server")), Random(1)
    for _ in range(4):
        game.play_one_at_random(chooser)
    game.send(1, "abandon")
    return game.record()


RECORDS = {
    "backgammon": backgammon,
    "chess": chess,
    "chess in play": lambda: chess(finished=False),
    "auction": auction,
    "auction in play": lambda: auction(bids=1),
}


def places(tree, path=()):
    """The path and value of everything in a JSON tree."""
    if isinstance(tree, dict | list):
        for step, branch in tree.items() if isinstance(tree, dict) else enumerate(tree):
            yield (*path, step), branch
            yield from places(branch, (*path, step))


def damaged(record, within=lambda path: True):
    """Copies with one value removed, or replaced by junk or by another of the record's own."""
    chooser, text = Random(len(record)), orjson.dumps(record)
    paths, values = zip(*places(record), strict=True)
    paths = list(filter(within, paths))
    for _ in range(TRIES):
        copy, path = orjson.loads(text), chooser.choice(paths)
        put(copy, path, chooser.choice(chooser.choice([JUNK, JUNK, values])))
        yield path, copy


def audit_or_none(record):
    """None for a record that fails as it should."""
    try:
        return audit(record)
    except BrokenRecordError:
        return None


@pytest.mark.parametrize("name", RECORDS)
def test_without_the_key_no_damage_to_an_event_goes_unnoticed(name):
    record = RECORDS[name]()
    honest = audit(record)
    for path, copy in damaged(record):
        if found := audit_or_none(copy):
            events = [[entry["event"] for entry in side[: len(copy)]] for side in (copy, record)]
            assert orjson.dumps(events[0]) == orjson.dumps(events[1]), path
            if found.whole:
                assert found.match == honest.match, path


@pytest.mark.parametrize("name", RECORDS)
def test_with_the_key_no_damage_changes_what_is_proved(name):
    record = RECORDS[name]()
    honest = audit(record)
    for path, copy in damaged(record, lambda path: len(path) > 2):
        if path[1] == "opened" and honest.whole and len(path) > 3:
            seal_again(copy[path[0]])
        found = audit_or_none(signed_again(copy))
        if found and found.whole:
            assert honest.whole, path
            assert found.match.outcome == honest.match.outcome, path
            assert found.match.state == honest.match.state, path
        elif found and honest.whole:
            assert found.sealed_parts, path

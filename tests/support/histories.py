"""Long logs made quickly: a few really played matches, copied under other ids and times.

The copies' hashes no longer hold, which read models never look at.
"""

from functools import cache
from itertools import count
from random import Random
from uuid import UUID

from eventsourcing.persistence import StoredEvent

from commands.store.event_store import plain_event
from domain.members import PlayerJoined
from domain.rulings import ResultVoided
from domain.runs.editions import day_at
from tests.support.playing import START, Playing, player_id

GAMES = (
    "backgammon",
    "chess",
    "gomoku",
    "gomoku",
    "reversi",
    "drop-four",
    "checkers",
    "tic-tac-toe",
)
RUNS = (*[({"daily": True}, 1)] * 3, ({"list": "ja"}, 1), ({}, 2), ({"list": "de"}, 2))
"""The settings and the seats of each hidden word."""
AT_ONCE = 40


@cache
def _originals():
    chooser, played = Random("originals"), []
    for seed, slug in enumerate(GAMES * 4):
        game = Playing(slug, seed=seed, rated=seed % 5 > 0)
        for _ in range(chooser.randrange(30, 130)):
            if game.match.status == "playing":
                game.play_one_at_random(chooser)
        if game.match.status == "playing":
            game.send(chooser.randrange(2), game.match.rules.customs.giving_up)
        played.append(_stored(game))
    return played + [_stored(run) for run in _runs(chooser)]


def _stored(game):
    return game.sheet.id, [(e.event["type"], e.stored(), e.ends_command) for e in game.entries]


def _runs(chooser):
    for seed, (settings, seats) in enumerate(RUNS):
        run = Playing("hidden-word", settings, seats=seats, seed=seed)
        if seed % 3 == 2:
            run.play_one_at_random(chooser)
            run.send(0, "resign")
        run.play_out(chooser)
        yield run


def _uuid(chooser):
    return str(UUID(int=chooser.getrandbits(128), version=4))


def _copy(chooser, members, clock):
    """The events of each of a match's commands."""
    (old_id, entries), match = chooser.choice(_originals()), _uuid(chooser)
    swaps = [(old_id, match), *zip(map(player_id, (0, 1)), chooser.sample(members, 2), strict=True)]
    swaps.append((f'"day":"{day_at(START)}"', f'"day":"{day_at(next(clock))}"'))
    command = []
    for version, (type, stored, is_last) in enumerate(entries, 1):
        for old, new in (*swaps, (f'"at":{START}', f'"at":{next(clock)}')):
            stored = stored.replace(old.encode(), new.encode())
        command.append(StoredEvent(f"match/{match}", version, type, stored))
        if is_last:
            yield command
            command = []


def history(events, *, seed=0, void_one_in=None, days=90):
    """That many events, up to `START`, with a member for every 500 and many matches at once."""
    chooser, step = Random(seed), days * 86_400_000 // events
    clock = count(START - step * events, step)
    members = [_uuid(chooser) for _ in range(max(6, events // 500))]

    def joining(member, number):
        joined = PlayerJoined(player_name=f"member {number}", public_key=None)
        return plain_event(f"player/{member}", 1, joined, next(clock))

    def commits():
        yield from ([joining(member, number)] for number, member in enumerate(members))
        running = [_copy(chooser, members, clock) for _ in range(min(AT_ONCE, len(members)))]
        while True:
            index = chooser.randrange(len(running))
            yield (command := next(running[index]))
            if (event := command[-1]).topic == "match_ended":
                running[index] = _copy(chooser, members, clock)
                if void_one_in and chooser.randrange(void_one_in) == 0:
                    match = event.originator_id.partition("/")[2]
                    voided = ResultVoided(match=match, by="operator", reason="a test")
                    yield [plain_event(f"ruling/{match}", 1, voided, next(clock))]

    left = events
    for commit in commits():
        if len(commit) > left:
            break
        left -= len(commit)
        yield from commit
    # No real log ends within a command, so latecomers make up the number.
    yield from (joining(_uuid(chooser), len(members) + number) for number in range(left))

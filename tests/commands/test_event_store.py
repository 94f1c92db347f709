"""The contract that both stores keep."""

import asyncio

import pytest
from eventsourcing.persistence import StoredEvent

from commands.store.event_store import EventStore, VersionTakenError
from scoresheet.datastores import LOG_SCHEMA, open_datastore


def events(stream, *versions):
    return [
        StoredEvent(stream, version, "noted", b'{"event":{}}\n\x00\xff') for version in versions
    ]


@pytest.fixture
async def open_store(settings):
    settings.data.mkdir()
    opened = []

    def open_store(on_commit=lambda position: None):
        datastore = open_datastore(settings.log_url, LOG_SCHEMA)
        opened.append((EventStore(datastore, on_commit), datastore))
        opened[-1][0].set_up()
        return opened[-1][0]

    yield open_store
    for store, datastore in opened:
        await store.close()
        datastore.close()


async def test_commands_that_arrive_together_share_a_commit_and_keep_their_own_positions(
    open_store,
):
    commits = []
    store = open_store(commits.append)

    positions = await asyncio.gather(*(store.append(events(f"s{n}", 1, 2, 3)) for n in range(700)))

    assert commits == [max(positions)] == [await store.position()]
    streams = await asyncio.gather(*(store.read(f"s{n}") for n in range(700)))
    assert [stream[-1].position for stream in streams] == positions
    assert streams[0][0].stored == events("s0", 1)[0].state


async def test_only_the_loser_of_a_conflict_fails_and_none_of_its_events_stay(open_store):
    store = open_store()
    await store.append(events("taken", 1))
    commands = [events(f"s{n}", 1) for n in range(9)]
    commands[4] += events("taken", 1)

    answers = await asyncio.gather(*map(store.append, commands), return_exceptions=True)

    assert [n for n, answer in enumerate(answers) if not isinstance(answer, int)] == [4]
    assert isinstance(answers[4], VersionTakenError)
    assert await store.read("s4") == []


async def test_a_follower_of_the_log_misses_nothing_while_several_processes_write(open_store):
    stores = [open_store() for _ in range(3)]

    async def write(number, store):
        for batch in range(40):
            await store.append(events(f"w{number}/{batch}", *range(1, 2 + 60 * (number == 0))))

    writing = asyncio.gather(*(write(number, store) for number, store in enumerate(stores)))
    seen, finished = [], False
    while not finished:
        finished = writing.done()
        while page := await stores[0].follow(seen[-1].position if seen else 0):
            seen += page
    await writing

    assert len(seen) == 40 * (61 + 1 + 1)


async def test_heads_names_each_stream_that_has_moved(open_store):
    store = open_store()
    position = await store.append(events("still", 1) + events("moving", 1))
    last = await store.append(events("moving", 2, 3))

    heads = await store.heads(position)

    assert [dict(head) for head in heads] == [{"stream": "moving", "version": 3, "position": last}]


async def test_a_long_stream_is_read_whole(open_store):
    store = open_store()
    await store.append(events("long", *range(1, 2002)))

    assert [logged.version for logged in await store.read_all("long", 1)] == list(range(2, 2002))


def test_the_sqlite_log_waits_for_the_disk(default_settings):
    default_settings.data.mkdir()
    datastore = open_datastore(default_settings.log_url, LOG_SCHEMA)
    with datastore.transaction(commit=False) as cursor:
        cursor.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous")
        assert tuple(cursor.fetchone()) == ("wal", 2)


async def test_a_batch_of_some_types_passes_over_the_others(open_store):
    store = open_store()
    await store.append([StoredEvent("s", n, kind, b"{}") for n, kind in enumerate("abcabcb", 1)])

    first = await store.batch(0, ("a", "c"), limit=3)
    rest = await store.batch(first.through, ("a", "c"), limit=3)

    assert ([e.version for e in first.events], first.more) == ([1, 3, 4], True)
    assert ([e.version for e in rest.events], rest.more) == ([6], False)

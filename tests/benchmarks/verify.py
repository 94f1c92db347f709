"""How fast gomoku records verify on one core, and how much memory a whole store takes.

    python -m tests.benchmarks.verify [--store postgres] [--events 20000 200000]

Rates are by processor time, so they are per core. A busy neighbour on a shared core still slows
them, so files get the median and the best of several passes.
"""

import argparse
import asyncio
import json
import statistics
import sys
import time
from itertools import cycle
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from uuid import UUID

from eventsourcing.persistence import StoredEvent

from domain.catalogue import standard_catalogue
from domain.record.entry import Entry
from domain.record.verify import verify
from scoresheet.installation import open_installation
from scoresheet.record.canonical import canonical
from scoresheet.record_files import read_record
from tests.benchmarks.load.ours import own_installation
from tests.benchmarks.measuring import measured
from tests.support.forging import record_file, signed_again
from tests.support.playing import SERVER, Playing
from tests.support.sites import changed, flags_of


def random_records(count, custody):
    games = [Playing("gomoku", custody=(custody, custody), seed=seed) for seed in range(count)]
    for seed, game in enumerate(games):
        game.play_out(Random(seed))
    return [game.record() for game in games]


def time_files(records):
    """Events a second, from a file's bytes to its verdict."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder) / f"{number}.json" for number in range(len(records))]
        for path, record in zip(paths, records, strict=True):
            path.write_text(json.dumps(record_file(record)))
        began = time.process_time()
        for path in paths:
            assert verify(read_record(path), [SERVER.public_key], standard_catalogue()).whole
        return sum(map(len, records)) / (time.process_time() - began)


async def fill(settings, records, size):
    """With true copies of these matches, each under an id of its own, and a checkpoint."""
    async with open_installation(settings, serving=False, durable=False) as installation:
        services, stored = installation.services, 0
        for number, record in enumerate(cycle(records)):
            match = str(UUID(int=number))
            for entry in record:
                entry["event"]["match"] = match
            copy = signed_again(record, services.keys.signer)
            stored = await services.store.append([_stored(match, entry) for entry in copy])
            if stored >= size:
                break
        await services.checkpoints.publish()


def _stored(match, entry):
    parts, event = entry.pop("opened", ()), entry["event"]
    state = Entry(event, entry["hash"], canonical(entry), parts).stored()
    return StoredEvent(f"match/{match}", event["version"], event["type"], state)


def time_store(settings):
    """Events a second, the start included, and the most memory held, in MiB."""
    command = [sys.executable, "-m", "scoresheet", "verify", "--all", "--json"]
    last, seconds, mebibytes = measured([*command, *flags_of(changed(settings, nats=None))])
    summary = json.loads(last)
    assert summary["verdict"] == "valid", summary
    return summary["events"] / seconds, mebibytes


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--store", choices=["sqlite", "postgres"], default="sqlite")
    parser.add_argument("--records", type=int, default=20, help="random matches of each kind")
    parser.add_argument("--passes", type=int, default=9)
    parser.add_argument("--events", type=int, nargs="+", default=[20_000, 200_000])
    options = parser.parse_args(arguments)
    for custody, seats in (("player", "both seats signing"), ("server", "no seat signing")):
        records = random_records(options.records, custody)
        rates = [time_files(records) for _ in range(options.passes)]
        median, best = statistics.median(rates), max(rates)
        print(f"{median:>7,.0f} events/s from files, {seats} (at best {best:,.0f})")
    for size in options.events:
        with own_installation(options.store) as settings:
            asyncio.run(fill(settings, records[:10], size))
            rate, mebibytes = time_store(settings)
        print(f"{rate:>7,.0f} events/s and {mebibytes:.0f} MiB over a store of {size:,} events")


if __name__ == "__main__":
    main()

"""The long run: python -m tests.faults --faults 200"""

import argparse
import asyncio
import signal
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.faults.checks import CHECKS, breaches
from tests.faults.ordeal import ordeal


async def run(options, logs):
    # Being told to stop unwinds like Ctrl-C, so that no process and no mount is left behind.
    for told in (signal.SIGTERM, signal.SIGHUP):
        asyncio.get_running_loop().add_signal_handler(told, asyncio.current_task().cancel)

    def tell(line):
        print(f"{time.time():.1f} {line}", file=sys.stderr)

    async with asyncio.timeout(300 + 30 * (options.faults or 0)):
        return await ordeal(options.store, options.seed, logs, options.faults, tell)


def main():
    parser = argparse.ArgumentParser(description="Strike a site of its own while clients play.")
    parser.add_argument("--faults", type=int, help="at least how many; else each main kind once")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--store", choices=("postgres", "sqlite"), default="postgres")
    options, began = parser.parse_args(), time.monotonic()
    logs = Path(tempfile.mkdtemp(prefix="scoresheet-faults-"))
    print(f"The processes' logs are in {logs}", file=sys.stderr)
    outcome = asyncio.run(run(options, logs))
    evidence, found = outcome.evidence, breaches(outcome.evidence)
    types = Counter(e["event"]["type"] for entries in evidence.stored.values() for e in entries)
    counts = {
        "seconds": round(time.monotonic() - began),
        "faults": outcome.faults.total(),
        **{f"  {name}": count for name, count in outcome.faults.most_common()},
        "matches": len(evidence.stored),
        "  rated": len(evidence.rated),
        "  left to run out of time": len(evidence.idle),
        "commands acknowledged": len(evidence.acks),
        "entries stored": types.total(),
        "  clocks_credited": types["clocks_credited"],
        "entries seen on sockets": sum(map(len, evidence.seen.values())),
        "sockets opened": outcome.connections,
        "rows compared": sum(map(len, evidence.live_tables.values())),
        "the full disk": outcome.disk,
        **{check.__name__: f"{len(found.get(check.__name__, ()))} breaches" for check in CHECKS},
    }
    for name, count in counts.items():
        print(f"{name:50}{count}")
    for lines in found.values():
        print(*lines[:20], sep="\n")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())

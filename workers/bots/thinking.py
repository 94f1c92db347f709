"""The program that a thinking process runs: a line of JSON in, and a line of JSON out.

It holds no key, store or match, and knows only the view in each question. It ends when its input
does, so it cannot outlive the server, however that dies.
"""

import faulthandler
import os
import sys
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from pkgutil import resolve_name
from random import Random

import orjson

from commands.child_processes import settle_in
from scoresheet.record.canonical import Json
from workers.bots.thinker import Think, Thinker

_GRACE_S = 2
"""The server stops a process that overruns. This much later, the process stops itself."""
NICER_BY = 10
ONLY_WHEN_IDLE = "--only-when-idle"


def main() -> None:
    with settle_in() as output:
        for line in sys.stdin.buffer:
            question = orjson.loads(line)
            # This timer fires even while native code holds the interpreter.
            faulthandler.dump_traceback_later(question["patience_s"] + _GRACE_S, exit=True)
            answer = _answer(question)
            _give_way()
            output.write(orjson.dumps(answer) + b"\n")
            output.flush()
            faulthandler.cancel_dump_traceback_later()


def chance_for(view: Json) -> Random:
    """The same turn gets the same slips, whichever process thinks about it and however often."""
    return Random(f"{view['id']}/{view['version']}")


@cache
def _give_way() -> None:
    """Once, when the first thinker has been loaded. A start that was starved would be cut short."""
    if sys.platform == "win32":
        return
    niceness = min(19, os.nice(0) + NICER_BY)
    os.setpriority(os.PRIO_PGRP, 0, niceness)  # With its threads, and any engine it has started.
    if sys.platform == "linux" and ONLY_WHEN_IDLE in sys.argv:
        # However nice, a thinker makes its core look taken, and finishes its slice before a move.
        for thread in Path("/proc").glob("[0-9]*/task/[0-9]*"):
            with suppress(OSError):
                if os.getpgid(int(thread.name)) == os.getpid():
                    os.sched_setscheduler(int(thread.name), os.SCHED_IDLE, os.sched_param(0))


@cache
def made(thinker: Thinker) -> Think:
    think: Think = resolve_name(thinker.maker)(thinker.argument)
    return think


def _answer(question: Json) -> Json:
    """A question with no view only asks for the thinker to be made ready."""
    try:
        think, view = made(Thinker(*question["thinker"])), question["view"]
        return {"command": view and think(view, chance_for(view))}
    except Exception as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        return {"error": f"{error!r} in {place.name}, {place.filename}:{place.lineno}"[:2000]}


if __name__ == "__main__":
    try:
        main()
    except BrokenPipeError:
        os._exit(0)  # The server went while this was thinking.

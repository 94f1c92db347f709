"""What the server's child processes, which make puzzles or think for bots, have in common.

Their pools differ too much to be one. A puzzle is any pickled function, is always left to finish,
and is waited for by a thread, so that one pool serves every event loop. A bot's question is JSON,
so that it carries no more than a view, and giving up on it kills the process and any engine.
"""

import os
import sys
from typing import IO


def running(module: str) -> list[str]:
    """With -P and the path of `environment`, it imports the very code that the server runs."""
    return [sys.executable, "-P", "-m", module]


def environment() -> dict[str, str]:
    # A database's password is no business of a child's.
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("SCORESHEET_", "PG"))}
    path = os.pathsep.join(folder or os.curdir for folder in sys.path)
    return kept | {"PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"}


def settle_in() -> IO[bytes]:
    """Called by the child as it starts. It gives the pipe on which to answer."""
    if sys.platform != "win32" and os.getpgrp() != os.getpid():
        # Ctrl-C is for the server, whose going then ends this. A session of its own would do that
        # too, but Linux shares the processor between sessions first, however nice they are.
        os.setpgid(0, 0)
    # Whatever a library prints goes to the log, and not among the answers.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    return answers

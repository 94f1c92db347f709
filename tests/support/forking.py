"""Starts `scoresheet` by forking a process that has done its imports, which are most of a start."""

import multiprocessing
import os
import sys
from contextlib import suppress

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.forking_preload"])


class Forked:
    """As much of `Popen` as a `Service` uses."""

    def __init__(self, arguments, env, log):
        self._process = _CONTEXT.Process(target=_run, args=(arguments, env, log))
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self):
        self._process.join()

    def send_signal(self, signal):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal)


def _run(arguments, env, log):
    from scoresheet.cli import main

    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (1, 2):
        os.dup2(output, stream)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    main()

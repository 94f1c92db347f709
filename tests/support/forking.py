"""Starts `scoresheet` by forking a process that has done its imports, which are most of a start."""

import multiprocessing
import os
import signal
import sys
from contextlib import suppress
from subprocess import TimeoutExpired

from tests.support.corpus import ROOT

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.support.forking_preload"])


class Forked:
    """As much of `Popen` as the tests use. Its streams are files, named by their paths."""

    def __init__(self, arguments, env, stdout, stderr=None, stdin=os.devnull):
        self.args = list(map(str, arguments))
        streams = (stdin, stdout, stderr or stdout)
        self._process = _CONTEXT.Process(target=_run, args=(self.args, env, *streams))
        self._process.start()
        self.pid = self._process.pid

    @property
    def returncode(self):
        return self._process.exitcode

    def poll(self):
        return self.returncode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.returncode is None:
            raise TimeoutExpired(self.args, timeout)
        return self.returncode

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(arguments, env, stdin, stdout, stderr):
    from scoresheet.cli import main

    os.dup2(os.open(stdin, os.O_RDONLY), 0)
    sys.stdin = sys.__stdin__ = os.fdopen(0)
    for stream, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY | os.O_APPEND | os.O_CREAT), stream)
    os.chdir(ROOT)
    os.environ.clear()
    os.environ.update(env)
    sys.argv[1:] = arguments
    main()

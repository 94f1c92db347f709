"""A `scoresheet` of any version or installation, run as its user would run it."""

import subprocess
from contextlib import contextmanager


@contextmanager
def serving(line, **options):
    """The address of the server that this command line starts, on a free port."""
    line = [*line, "--port", "0"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, text=True, **options) as server:
        try:
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def is_running(pid):
    """An orphan that has ended may wait a long while to be reaped, and does not count."""
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")

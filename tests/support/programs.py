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

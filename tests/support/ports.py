"""Ports that stay free while a server is starting or restarting.

One that the system picks may be picked again as soon as it is closed, for a listener or for one
end of a connection. So these lie below the system's range, in a block for each test process.
"""

import atexit
import socket
from contextlib import suppress
from functools import cache
from itertools import cycle, islice

_BLOCKS = range(20_000, 32_000, 250)


def free_port():
    for port in islice(_own_ports(), _BLOCKS.step):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise OSError("every port of this process's block is in use")


@cache
def _own_ports():
    """A block belongs to the process that listens on its first port."""
    for first in _BLOCKS:
        with suppress(OSError):
            atexit.register(socket.create_server(("127.0.0.1", first)).close)
            return cycle(range(first + 1, first + _BLOCKS.step))
    raise OSError("every block of ports is taken")

"""The program that a puzzle-making process runs: a pickled function in, and its result out.

Its only peer is the server that started it. It holds no key or store, and ends when its input
does, so it cannot outlive that server, however it dies.
"""

import faulthandler
import os
import pickle
import sys
import traceback
from contextlib import suppress
from typing import IO, Any, Literal

from commands.child_processes import settle_in
from domain.refusals import Refused

Answer = tuple[Literal["made", "refused", "failed", "unknown"], Any]

_LENGTH_BYTES = 4
_NICENESS = 5
"""Where they share a processor, a move goes before a new puzzle."""


def send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(len(message).to_bytes(_LENGTH_BYTES) + message)
    pipe.flush()


def receive(pipe: IO[bytes]) -> bytes:
    return _exactly(pipe, int.from_bytes(_exactly(pipe, _LENGTH_BYTES)))


def main(patience_s: float) -> None:
    if sys.platform != "win32":
        os.nice(_NICENESS)
    answers = settle_in()
    while True:
        send(answers, pickle.dumps(_answer(receive(sys.stdin.buffer), patience_s)))


def _exactly(pipe: IO[bytes], length: int) -> bytes:
    if len(read := pipe.read(length)) < length:
        raise EOFError
    return read


def _answer(packed: bytes, patience_s: float) -> Answer:
    try:
        job = pickle.loads(packed)
    except (ImportError, AttributeError):
        return "unknown", None
    faulthandler.dump_traceback_later(patience_s, exit=True)
    try:
        return "made", job()
    except Refused as refusal:
        return "refused", (type(refusal), refusal.code, refusal.detail, refusal.facts)
    except Exception:
        return "failed", traceback.format_exc()
    finally:
        faulthandler.cancel_dump_traceback_later()


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError):
        main(float(sys.argv[1]))
    os._exit(0)  # The server has gone, and nothing is left to flush to it.

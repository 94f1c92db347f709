import asyncio
import gc
import weakref

import pytest

from scoresheet import tuning


class Socket:
    def __init__(self):
        self.protocol = self


@pytest.mark.parametrize(("middle_collections", "freed"), [(10, True), (1, False)])
async def test_old_garbage_is_swept_once_enough_has_been_made(
    monkeypatch, middle_collections, freed
):
    monkeypatch.setattr(tuning, "SWEEP_EVERY_S", 0)
    gc.disable()
    try:
        socket = Socket()
        gc.collect()
        for _ in range(middle_collections):
            gc.collect(1)
        closed, socket = weakref.ref(socket), None

        sweeping = asyncio.create_task(tuning.sweep_the_old())
        for _ in range(3):
            await asyncio.sleep(0)
        sweeping.cancel()

        assert (closed() is None) is freed
    finally:
        gc.enable()

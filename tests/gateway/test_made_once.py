import asyncio
import gc

import pytest

from gateway.made_once import MadeOnce


async def test_all_who_ask_together_get_the_one_that_was_made():
    thing = MadeOnce(object)

    first, second = await asyncio.gather(thing.get(), thing.get())

    assert first is second is await thing.get()


async def test_nothing_is_collected_meanwhile_and_a_failure_is_not_remembered():
    collecting = []

    def fail_at_first():
        collecting.append(gc.isenabled())
        return 1 / (len(collecting) - 1)

    thing = MadeOnce(fail_at_first)
    with pytest.raises(ZeroDivisionError):
        await thing.get()

    assert await thing.get() == 1
    assert collecting == [False, False]
    assert gc.isenabled()

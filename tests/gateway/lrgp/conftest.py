import asyncio

import pytest

from workers.projector import Projector


@pytest.fixture(autouse=True)
def _few_read_models(monkeypatch):
    """The others would cost more than all else in these tests. `site.project()` folds them."""
    run = Projector.run

    async def only_if_needed(projector):
        needed = projector._projection.name in ("lrgp", "agenda")
        await (run(projector) if needed else asyncio.Future())

    monkeypatch.setattr(Projector, "run", only_if_needed)

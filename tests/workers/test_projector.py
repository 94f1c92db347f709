import asyncio

import pytest

from domain.refusals import Unavailable
from projections import builds
from projections.game_list.fold import GameList
from projections.projection import Projection
from scoresheet.datastores import open_leases
from workers.leadership import while_leading
from workers.projector import Projector


class Positions(Projection):
    """Writes down every event that it is given, so that a repeat or a gap shows."""

    name = "positions"

    def __init__(self, version=1):
        self.version = version
        self.fail_at = None

    def tables(self):
        return [f"CREATE TABLE {self.table('seen')} (position BIGINT)"]

    def fold(self, tx, events):
        for logged in events:
            if logged.position == self.fail_at:
                raise ValueError("a bug in the fold")
            tx.run(f"INSERT INTO {self.table('seen')} VALUES (?)", [logged.position])


def projector_of(site, projection):
    services = site.services
    services.read_database.set_up([projection])
    return Projector(
        services.store,
        services.bus,
        services.read_database,
        site.installation.rebuilder,
        projection,
    )


async def seen(site, projection):
    rows = await site.services.read_database.query(
        f"SELECT * FROM {projection.table('seen')} ORDER BY 1"
    )
    return [row["position"] for row in rows]


async def positions(site):
    return [logged.position for logged in await site.services.store.follow(0)]


async def test_a_failing_fold_stops_where_it_is_and_skips_nothing(site, callers):
    projection = Positions()
    projector = projector_of(site, projection)
    await projector.catch_up()
    before = await positions(site)
    await callers.seated(site)
    projection.fail_at = (await positions(site))[-1]

    with pytest.raises(ValueError, match="a bug"):
        await projector.catch_up()
    assert await seen(site, projection) == before

    projection.fail_at = None
    await projector.catch_up()
    assert await seen(site, projection) == await positions(site)


async def test_a_projector_that_was_overtaken_applies_nothing_twice(site, callers):
    projection = Positions()
    slow, quick = projector_of(site, projection), projector_of(site, projection)
    await slow.catch_up()
    database = site.services.read_database
    behind = (await database.builds())[projection.name]
    await callers.seated(site)
    await quick.catch_up()
    await callers.seated(site)
    overlapping = await site.services.store.batch(behind.position)

    with pytest.raises(builds.OvertakenError):
        await database.write(builds.fold_live, projection, behind, overlapping)
    await slow.catch_up()

    assert await seen(site, projection) == await positions(site)


async def test_a_failure_that_another_projector_has_got_past_is_not_noted(
    site, callers, monkeypatch
):
    broken = Positions()
    failing, sound = projector_of(site, broken), projector_of(site, Positions())
    await callers.sign_up(site)
    broken.fail_at = (await positions(site))[-1]
    database = site.services.read_database
    write = database.write

    async def overtaken_on_failing(*step):
        try:
            return await write(*step)
        except ValueError:
            await sound.catch_up()
            raise

    monkeypatch.setattr(database, "write", overtaken_on_failing)
    with pytest.raises(ValueError, match="a bug"):
        await failing.catch_up()

    build = (await database.builds())[broken.name]
    assert (build.position, build.failure) == (broken.fail_at, None)


async def test_a_new_version_is_built_from_the_start_of_the_log(site, callers):
    await callers.seated(site)
    await projector_of(site, Positions(1)).catch_up()

    await projector_of(site, Positions(2)).catch_up()

    assert await seen(site, Positions(2)) == await positions(site)


async def test_one_process_leads_and_another_takes_over(settings, monkeypatch):
    monkeypatch.setattr("workers.leadership.CHECK_EVERY_S", 0.01)
    settings.data.mkdir()
    leaders = asyncio.Queue()
    processes = {name: open_leases(settings.read_url) for name in ("first", "second")}

    def stand(name):
        async def job():
            leaders.put_nowait(name)
            await asyncio.Event().wait()

        return asyncio.create_task(while_leading(processes[name].on("job"), job))

    first = stand("first")
    assert await leaders.get() == "first"
    for leases in processes.values():
        assert not await leases.on("job").hold()

    second = stand("second")
    first.cancel()
    assert await leaders.get() == "second"
    second.cancel()
    await asyncio.wait([first, second])
    for leases in processes.values():
        await leases.close()


async def test_a_failing_read_model_shows_in_readiness_and_metrics_and_holds_up_no_other(
    site, callers, monkeypatch
):
    player = await callers.sign_up(site)
    with monkeypatch.context() as broken:
        broken.setattr(GameList, "fold", lambda *_: 1 / 0)
        position = (await player.create())["position"]
        with pytest.raises(ZeroDivisionError):
            await site.installation.projectors["game_list"].catch_up()

        assert (await player.get("/readyz", 503))["failures"] == {"game_list": "ZeroDivisionError"}
        metrics = (await player.request("GET", "/metrics", 200)).text
        assert 'scoresheet_projection_failed{name="game_list"} 1.0' in metrics
        assert 'scoresheet_projection_failed{name="ladders"} 0.0' in metrics
        await player.get("/v1/ladders/overall", min_position=position)

    await site.project()
    await player.get("/readyz")


async def test_a_rebuild_switches_over_while_play_and_queries_go_on(site, callers, monkeypatch):
    monkeypatch.setattr("workers.rebuilder.BATCH", 5)
    player = await callers.sign_up(site)
    made = [await player.create() for _ in range(10)]
    before = await site.services.read_database.builds()

    rebuilding = asyncio.create_task(site.installation.rebuilder.rebuild(site.services.projections))
    while not rebuilding.done():
        # In batches this small, a rebuild would never catch up with writes that did not end.
        if len(made) < 30:
            made.append(await player.create())
        page = await player.get("/v1/matches", min_position=made[-1]["position"], limit=1)
        assert page["facets"]["game"] == {"gomoku": len(made)}
    await rebuilding

    after = await site.services.read_database.builds()
    assert all(after[name].build != before[name].build for name in before)
    made.append(await player.create())
    page = await player.get("/v1/matches", min_position=made[-1]["position"])
    assert page["facets"]["game"] == {"gomoku": len(made)}


async def test_a_rebuild_that_dies_leaves_the_live_tables_and_the_next_clears_up(site, callers):
    projection = Positions()
    await callers.seated(site)
    await projector_of(site, projection).catch_up()
    rebuilder, database = site.installation.rebuilder, site.services.read_database
    projection.fail_at = 1

    with pytest.raises(ValueError, match="a bug"):
        await rebuilder.rebuild([projection])
    assert await seen(site, projection) == await positions(site)

    projection.fail_at = None
    await rebuilder.rebuild([projection])
    assert await database.read(lambda tx: tx.tables_from("positions")) == ["positions__seen"]


async def test_an_older_program_leaves_a_newer_read_model_alone(site):
    await projector_of(site, Positions(2)).catch_up()

    with pytest.raises(Unavailable, match="Upgrade"):
        await projector_of(site, Positions(1)).catch_up()

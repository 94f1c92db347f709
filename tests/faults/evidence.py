"""Gathers what the checks look at, once the play is over."""

from collections import defaultdict

from domain.record.entry import Entry
from scoresheet.installation import open_installation
from tests.faults.checks import Evidence
from tests.faults.players import IdleTable
from tests.support.waiting import eventually


async def every_row(services):
    """The rows of every read model's live tables, in an order of their own."""

    def read(tx):
        tables = [name for p in services.projections for name in tx.tables_from(p.table(""))]
        return {
            table: sorted(repr(dict(row)) for row in tx.run(f"SELECT * FROM {table}"))
            for table in tables
        }

    return await services.read_database.read(read)


async def gather_evidence(site, tables):
    """This stops the site, so that the log stands still between the live tables and the rebuild."""
    players = {player for table in tables for player in table.players}
    reader, made = tables[0].players[0], [match for table in tables for match in table.matches]
    records = {m: (await reader.rest("GET", f"/v1/matches/{m}/record"))["entries"] for m in made}
    keys = [key["public_key"] for key in (await reader.rest("GET", "/v1/keys"))["items"]]
    views = {match: view for player in players for match, view in player.views.items()}
    async with open_installation(site.settings, serving=False) as installation:
        services, database = installation.services, installation.services.read_database
        head = await services.store.position()

        async def level():
            return all(build.position >= head for build in (await database.builds()).values())

        await eventually(level, "the workers to fold the whole log")
        for process in (*site.workers, *site.gateways):
            assert await process.stop() == 0, f"{process.name} did not stop cleanly"
        for projector in installation.projectors.values():  # A checkpoint may have come since.
            await projector.catch_up()
        live_tables = await every_row(services)
        rating_changes = list(map(dict, await database.query("SELECT * FROM ladders__changes")))
        ratings = list(map(dict, await database.query("SELECT * FROM ladders__ratings")))
        await installation.rebuilder.rebuild(services.projections)
        return Evidence(
            acks=[ack for player in players for ack in player.acks],
            refused=[command for player in players for command in player.refused],
            seen={(p.id, m): p.seen[m] for t in tables for p in t.players for m in t.matches},
            stored=await _stored(services.store),
            made=made,
            idle={m for table in tables if isinstance(table, IdleTable) for m in table.matches},
            rated={
                match: [seat["player"]["id"] for seat in view["seats"]]
                for match, view in views.items()
                if view["rated"] and view["status"] == "finished"
            },
            rating_changes=rating_changes,
            ratings=ratings,
            live_tables=live_tables,
            rebuilt_tables=await every_row(services),
            records=records,
            keys=keys,
        )


async def _stored(store):
    stored, position = defaultdict(list), 0
    while page := await store.follow(position):
        position = page[-1].position
        for logged in page:
            if logged.stream.startswith("match/"):
                entry = Entry.from_stored(logged.stored)
                row = {"position": logged.position, "hash": entry.hash, "event": entry.event}
                stored[logged.key].append(row)
    return dict(stored)

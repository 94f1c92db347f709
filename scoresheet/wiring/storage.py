"""The key, the two databases and the bus: all that a process opens, and has to close."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass

from eventsourcing.persistence import PersistenceError

from commands import headings, job_beats, presence, uptime
from commands.bus import LOG_SUBJECT, Bus
from commands.checkpoints import tree
from commands.keys import RotatingSigner, load_seed
from commands.lobby import tethers
from commands.nats_bus import NatsBus
from commands.store.event_store import EventStore
from gateway.lrgp import offers
from projections.database import ReadDatabase
from projections.projection import Projection
from scoresheet.datastores import (
    LOG_SCHEMA,
    READ_SCHEMA,
    open_blockers,
    open_datastore,
    open_leases,
)
from scoresheet.record.signatures import Signer
from scoresheet.settings import CannotStartError, Settings
from scoresheet.wiring import company
from scoresheet.wiring.accounts import ACCOUNT_TABLES
from workers.blockers import Blockers
from workers.leadership import Leases

_PLAIN_TABLES = (
    *ACCOUNT_TABLES,
    *uptime.TABLES,
    *job_beats.TABLES,
    *presence.TABLES,
    *tethers.TABLES,
    *headings.TABLES,
    *tree.TABLES,
    *company.TABLES,
    *offers.TABLES,
)


@dataclass(frozen=True, slots=True)
class Storage:
    signer: Signer
    bus: Bus
    store: EventStore
    database: ReadDatabase
    locks: Leases
    blockers: Sequence[Blockers]

    def set_up(self, projections: Sequence[Projection]) -> None:
        try:
            self.store.set_up(_PLAIN_TABLES)
            self.database.set_up(projections)
        except PersistenceError as error:
            raise CannotStartError(f"cannot set up the database: {error}".splitlines()[0]) from None


@asynccontextmanager
async def open_storage(settings: Settings, *, durable: bool) -> AsyncIterator[Storage]:
    async with AsyncExitStack() as opened:
        signer = _signer(settings)
        log_datastore = open_datastore(settings.log_url, LOG_SCHEMA, durable=durable)
        opened.callback(log_datastore.close)
        read_datastore = open_datastore(settings.read_url, READ_SCHEMA)
        opened.callback(read_datastore.close)
        bus = await _bus(settings)
        opened.push_async_callback(bus.close)
        store = EventStore(log_datastore, lambda at: bus.publish(LOG_SUBJECT, b"%d" % at))
        opened.push_async_callback(store.close)
        database = ReadDatabase(read_datastore)
        opened.push_async_callback(database.close)
        locks = open_leases(settings.read_url)
        opened.push_async_callback(locks.close)
        blockers = open_blockers({settings.log_url, settings.read_url})
        for each in blockers:
            opened.push_async_callback(each.close)
        yield Storage(signer, bus, store, database, locks, blockers)


def _signer(settings: Settings) -> Signer:
    try:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        return RotatingSigner(load_seed(settings.signing_key))
    except OSError as error:
        raise CannotStartError(f"cannot use {settings.data} as the data folder: {error}") from None
    except ValueError as error:
        raise CannotStartError(str(error)) from None


async def _bus(settings: Settings) -> Bus:
    if settings.nats is None:
        return Bus()
    bus = NatsBus()
    try:
        await bus.connect(settings.nats)
    except ConnectionError as error:
        raise CannotStartError(f"cannot reach NATS: {error}") from None
    return bus

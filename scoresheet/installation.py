"""The one place that wires everything together."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial

from eventsourcing.persistence import PersistenceError

from commands import headings, presence, uptime
from commands.bus import LOG_SUBJECT, Bus
from commands.checkpoints import tree
from commands.checkpoints.published import Checkpoints
from commands.keys import Keys, RotatingSigner, load_seed
from commands.live_matches import LiveMatches
from commands.lobby import tethers
from commands.mail.queue import MailQueue
from commands.matches import Matches
from commands.nats_bus import NatsBus
from commands.runs.calendar import close_days
from commands.store.event_store import EventStore
from commands.streams import Streams
from commands.wall_clock import Now, wall_clock
from domain.catalogue import Catalogue, standard_catalogue
from gateway.services import Services
from gateway.sockets.guard import RENEW_EVERY_S
from gateway.sockets.mine import Seatings
from projections.agenda import AGENDA_SUBJECT, Agenda
from projections.database import ReadDatabase
from projections.game_list.fold import GameList
from projections.game_list.queries import GameListQueries
from projections.kept_list import KeptList
from scoresheet.datastores import LOG_SCHEMA, READ_SCHEMA, open_datastore, open_leases
from scoresheet.record.signatures import Signer
from scoresheet.settings import CannotStartError, Settings
from scoresheet.wiring import company
from scoresheet.wiring.accounts import ACCOUNT_PROJECTIONS, ACCOUNT_TABLES, wire_accounts
from scoresheet.wiring.analysts import wire_analysts
from scoresheet.wiring.files import wire_files
from scoresheet.wiring.lobby import wire_lobby
from scoresheet.wiring.progress import wire_progress
from scoresheet.wiring.runs import launch_dailies, wire_runs
from scoresheet.wiring.standings import wire_standings
from workers.bots.engines import choose_engine
from workers.bots.lineup import ENGINE_BOT, THINKERS
from workers.bots.manners import Manners
from workers.bots.thinkers import Thinkers
from workers.bots.worker import BotWorker
from workers.checkpointer import publish_checkpoints
from workers.leadership import Leases, while_leading
from workers.mail.worker import MailWorker
from workers.projector import Projector
from workers.rebuilder import Rebuilder
from workers.routine import routinely
from workers.timekeeper import Timekeeper

SWEEP_EVERY_S = 1.0
TIDY_EVERY_S = 60.0

Job = Callable[[], Coroutine[None, None, None]]


@dataclass(frozen=True, slots=True)
class Installation:
    """This process's share of an installation. Nothing runs until it is told to."""

    settings: Settings
    services: Services
    seatings: Seatings
    locks: Leases
    rebuilder: Rebuilder
    projectors: dict[str, Projector]
    timekeeper: Timekeeper
    bots: BotWorker
    manners: Manners
    mail: MailWorker | None

    async def keep_time(self) -> None:
        """Every process follows the heartbeat and the log. A gateway adds beats of its own."""
        await asyncio.gather(
            routinely("heartbeat", self.services.uptime.beat, uptime.BEAT_EVERY_MS / 1000),
            routinely("stream_sweep", self.services.streams.sweep, SWEEP_EVERY_S),
            routinely("keys", self.services.keys.follow, SWEEP_EVERY_S),
        )

    async def keep_gateway(self) -> None:
        """The chores of a process that serves players."""
        services = self.services
        leases, guard = services.presence, services.accounts.guard
        lobby = services.lobby.topic
        await asyncio.gather(
            routinely("match_sweep", services.live.sweep, SWEEP_EVERY_S),
            routinely("seat_sweep", self.seatings.sweep, SWEEP_EVERY_S),
            routinely("leases", leases.write_leases, SWEEP_EVERY_S, leases.wake),
            routinely("socket_guard", guard.look_again, SWEEP_EVERY_S, guard.wake),
            routinely("socket_tokens", guard.renew, RENEW_EVERY_S),
            routinely("expiries", services.accounts.tidy, TIDY_EVERY_S),
            routinely("lobby", lobby.refresh, SWEEP_EVERY_S, lobby.wake),
        )

    async def note_visits(self) -> None:
        visits = self.services.progress.visits
        await routinely("visits", visits.write, SWEEP_EVERY_S, visits.wake)

    async def close_days(self) -> None:
        services = self.services
        await close_days(services.streams, services.catalogue, services.now())

    async def work(self) -> None:
        """Run each worker for which this process is, or becomes, the leader."""
        jobs: dict[str, Job] = {name: projector.run for name, projector in self.projectors.items()}
        jobs["timekeeper"] = self.timekeeper.run
        jobs["days"] = partial(routinely, "days", self.close_days, SWEEP_EVERY_S)
        jobs["bots"] = self.bots.run
        jobs["manners"] = self.manners.run
        jobs["checkpoints"] = partial(publish_checkpoints, self.services.checkpoints)
        if self.mail:
            jobs["mail"] = self.mail.run
        async with asyncio.TaskGroup() as workers:
            for name, job in jobs.items():
                workers.create_task(while_leading(self.locks.on(name), job))


@asynccontextmanager
async def open_installation(
    settings: Settings,
    *,
    serving: bool = True,
    durable: bool = True,
    now: Now = wall_clock,
    catalogue: Catalogue | None = None,
    launched_days_ago: int = 0,
) -> AsyncIterator[Installation]:
    catalogue = catalogue or standard_catalogue()
    game_list, agenda, kept_list = GameList(catalogue), Agenda(), KeptList()
    thinkers = _thinkers(settings)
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
        standings, of_results = wire_standings(database, catalogue)
        stats, for_analysts = wire_analysts(database, catalogue)
        runs, of_runs = wire_runs(database, catalogue)
        projections = (
            game_list,
            agenda,
            kept_list,
            *ACCOUNT_PROJECTIONS,
            *of_results,
            *of_runs,
            *for_analysts,
            *company.projections(),
        )
        try:
            store.set_up(
                (
                    *ACCOUNT_TABLES,
                    *uptime.TABLES,
                    *presence.TABLES,
                    *tethers.TABLES,
                    *headings.TABLES,
                    *tree.TABLES,
                    *company.TABLES,
                )
            )
            database.set_up(projections)
        except PersistenceError as error:
            raise CannotStartError(f"cannot set up the database: {error}".splitlines()[0]) from None

        streams = Streams(store, bus, now)
        mail = MailQueue(
            store, now, configured=bool(settings.smtp), operator_address=settings.operator_mail
        )
        keys = Keys(store, signer, settings.signing_key.parent)
        try:
            await keys.register(now())
        except (OSError, ValueError) as error:
            raise CannotStartError(str(error)) from None
        await launch_dailies(streams, settings, now, launched_days_ago)
        live = LiveMatches(store, bus, catalogue)
        players, accounts = wire_accounts(
            settings, store, streams, live, mail, now, serving=serving
        )
        heartbeat = uptime.Uptime(store, streams, now, serving=serving)
        matches = Matches(
            store=store,
            bus=bus,
            streams=streams,
            catalogue=catalogue,
            live=live,
            players=players,
            uptime=heartbeat,
            signer=signer,
            now=now,
        )
        leases = presence.Presence(store, matches, heartbeat, now)
        lobby = wire_lobby(
            store=store,
            bus=bus,
            streams=streams,
            catalogue=catalogue,
            live=live,
            matches=matches,
            players=players,
            presence=leases,
            signer=signer,
            database=database,
            game_list=game_list,
        )
        services = Services(
            now=now,
            public_url=settings.public_url,
            catalogue=catalogue,
            store=store,
            bus=bus,
            streams=streams,
            keys=keys,
            checkpoints=Checkpoints(store, keys, now),
            players=players,
            accounts=accounts,
            live=live,
            matches=matches,
            uptime=heartbeat,
            presence=leases,
            mail=mail,
            read_database=database,
            projections=projections,
            game_list=GameListQueries(database, game_list),
            company=company.wire_company(
                settings,
                store=store,
                bus=bus,
                streams=streams,
                players=players,
                live=live,
                presence=leases,
                standings=standings,
                mail=mail,
                now=now,
            ),
            standings=standings,
            progress=await wire_progress(streams, players, catalogue, kept_list, now),
            runs=runs,
            stats=stats,
            lobby=lobby,
            files=wire_files(store, streams, live, catalogue, signer, now),
            bot_engine=partial(thinkers.engine_of, ENGINE_BOT),
        )
        rebuilder = Rebuilder(store, database, locks)
        projector = partial(Projector, store, bus, database, rebuilder)
        projectors = {projection.name: projector(projection) for projection in projections}
        # By the bus, since another process may lead the bots.
        wake_bots = partial(bus.publish, AGENDA_SUBJECT, b"")
        projectors[agenda.name] = projector(agenda, wake_bots)
        yield Installation(
            settings,
            services,
            Seatings(store, bus, services.game_list),
            locks,
            rebuilder,
            projectors,
            Timekeeper(matches, leases, lobby.tethers, heartbeat, database, agenda, now),
            BotWorker(
                bus=bus,
                live=live,
                matches=matches,
                players=players,
                database=database,
                agenda=agenda,
                thinkers=thinkers,
                now=now,
            ),
            Manners(store, services.company.sidelines),
            company.wire_mail_worker(settings, services),
        )


def _signer(settings: Settings) -> Signer:
    try:
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        return RotatingSigner(load_seed(settings.signing_key))
    except OSError as error:
        raise CannotStartError(f"cannot use {settings.data} as the data folder: {error}") from None
    except ValueError as error:
        raise CannotStartError(str(error)) from None


def _thinkers(settings: Settings) -> Thinkers:
    try:
        engine = choose_engine(settings.bot_engine)
    except LookupError as error:
        raise CannotStartError(f"--bot-engine (SCORESHEET_BOT_ENGINE): {error}") from None
    return Thinkers(THINKERS, {ENGINE_BOT: engine} if engine else {})


async def _bus(settings: Settings) -> Bus:
    if settings.nats is None:
        return Bus()
    bus = NatsBus()
    try:
        await bus.connect(settings.nats)
    except ConnectionError as error:
        raise CannotStartError(f"cannot reach NATS: {error}") from None
    return bus

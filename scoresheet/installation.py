"""The one place that wires everything together, with its parts in `wiring/`."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from commands import uptime
from commands.job_beats import JobBeats
from commands.runs.calendar import close_days
from commands.wall_clock import Now, wall_clock
from domain.catalogue import Catalogue, standard_catalogue
from domain.refusals import Unavailable
from gateway.lrgp.inbox_index import INBOX_SUBJECT, InboxIndex
from gateway.services import Services
from gateway.sockets.guard import RENEW_EVERY_S
from gateway.sockets.mine import Seatings
from gateway.vitals import Vitals
from projections.agenda import AGENDA_SUBJECT, Agenda
from scoresheet.settings import CannotStartError, Settings
from scoresheet.wiring import company
from scoresheet.wiring.services import wire_services
from scoresheet.wiring.storage import open_storage
from workers.analysis.worker import AnalysisWorker
from workers.blockers import LOOK_EVERY_S, Blockers
from workers.bots.engines import BOARD_ENGINE_GAMES, board_engines, choose_engine
from workers.bots.lineup import BOARD_ENGINE_BOT, ENGINE_BOT, THINKERS
from workers.bots.manners import Manners
from workers.bots.stand_ins import StandIns
from workers.bots.thinkers import Thinkers
from workers.bots.worker import BotWorker
from workers.checkpointer import publish_checkpoints
from workers.crew import Crew
from workers.crew import Job as Job
from workers.leadership import Leases
from workers.mail.worker import MailWorker
from workers.projector import Projector
from workers.rebuilder import Rebuilder
from workers.routine import routinely
from workers.timekeeper import Timekeeper

SWEEP_EVERY_S = 1.0
TIDY_EVERY_S = 60.0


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
    crew: Crew | None = None
    blockers: Sequence[Blockers] = ()
    stand_ins: StandIns | None = None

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
        lobby, inboxes = services.lobby.topic, services.lrgp.topic
        await asyncio.gather(
            routinely("match_sweep", services.live.sweep, SWEEP_EVERY_S),
            routinely("seat_sweep", self.seatings.sweep, SWEEP_EVERY_S),
            routinely("leases", leases.write_leases, SWEEP_EVERY_S, leases.wake),
            routinely("socket_guard", guard.look_again, SWEEP_EVERY_S, guard.wake),
            routinely("socket_tokens", guard.renew, RENEW_EVERY_S),
            routinely("expiries", services.accounts.tidy, TIDY_EVERY_S),
            routinely("lobby", lobby.refresh, SWEEP_EVERY_S, lobby.wake),
            routinely("lrgp_inboxes", inboxes.refresh, SWEEP_EVERY_S, inboxes.wake),
        )

    async def note_visits(self) -> None:
        visits = self.services.progress.visits
        await routinely("visits", visits.write, SWEEP_EVERY_S, visits.wake)

    async def close_days(self) -> None:
        services = self.services
        await close_days(services.streams, services.catalogue, services.now())

    async def _lead_bots(self) -> None:
        async with asyncio.TaskGroup() as parts:
            parts.create_task(self.bots.run())
            if self.stand_ins:
                parts.create_task(self.stand_ins.run())

    async def analyse(self) -> None:
        services = self.services
        await AnalysisWorker(services.store, services.live, services.aids.analyses).run()

    @property
    def jobs(self) -> dict[str, Job]:
        """The workers' jobs. Each has one leader among all the processes."""
        jobs: dict[str, Job] = {name: projector.run for name, projector in self.projectors.items()}
        jobs["timekeeper"] = self.timekeeper.run
        jobs["days"] = partial(routinely, "days", self.close_days, SWEEP_EVERY_S)
        jobs["bots"] = self._lead_bots
        jobs["manners"] = self.manners.run
        jobs["analysis"] = self.analyse
        jobs["checkpoints"] = partial(publish_checkpoints, self.services.checkpoints)
        if self.mail:
            jobs["mail"] = self.mail.run
        return jobs

    async def work(self) -> None:
        """Run each worker for which this process is, or becomes, the leader."""
        await (self.crew or Crew(self.locks, self.services.vitals.job_beats)).work(self.jobs)

    async def keep_watch(self) -> None:
        """Every process minds its own loop, the workers' signs of life, and frozen neighbours."""
        vitals = self.services.vitals
        vitals.job_beats.expect(self.jobs)
        await asyncio.gather(
            vitals.watch_the_loop(),
            *(routinely("blockers", each.end_the_frozen, LOOK_EVERY_S) for each in self.blockers),
        )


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
    agenda, thinkers = Agenda(), _thinkers(settings)
    async with open_storage(settings, durable=durable) as storage:
        bus, store, database, locks = storage.bus, storage.store, storage.database, storage.locks
        job_beats = JobBeats(store, now)
        crew = Crew(locks, job_beats)
        try:
            services = await wire_services(
                settings,
                storage,
                catalogue=catalogue,
                vitals=Vitals(job_beats, agenda, lambda: crew.leading),
                bot_engine=partial(thinkers.engine_of, ENGINE_BOT),
                board_engines=partial(_board_engines_in_use, thinkers),
                now=now,
                serving=serving,
                launched_days_ago=launched_days_ago,
            )
        except Unavailable:
            raise CannotStartError("the event store is not taking events. Try again") from None
        matches, tethers = services.matches, services.lobby.tethers
        rebuilder = Rebuilder(store, database, locks)
        projector = partial(Projector, store, bus, database, rebuilder)
        projectors = {projection.name: projector(projection) for projection in services.projections}
        # By the bus, since another process may lead the bots.
        wake_bots = partial(bus.publish, AGENDA_SUBJECT, b"")
        projectors[agenda.name] = projector(agenda, wake_bots)
        wake_inboxes = partial(bus.publish, INBOX_SUBJECT, b"")
        projectors[InboxIndex.name] = projector(InboxIndex(catalogue), wake_inboxes)
        yield Installation(
            settings,
            services,
            Seatings(store, bus, services.game_list),
            locks,
            rebuilder,
            projectors,
            Timekeeper(matches, services.presence, tethers, services.uptime, database, agenda, now),
            BotWorker(
                bus=bus,
                live=services.live,
                matches=matches,
                players=services.players,
                database=database,
                agenda=agenda,
                thinkers=thinkers,
                now=now,
            ),
            Manners(store, services.company.sidelines),
            company.wire_mail_worker(settings, services),
            crew,
            storage.blockers,
            StandIns(matches, services.lobby.seek_list, catalogue, now),
        )


def _thinkers(settings: Settings) -> Thinkers:
    try:
        engine = choose_engine(settings.bot_engine)
    except LookupError as error:
        raise CannotStartError(f"--bot-engine (SCORESHEET_BOT_ENGINE): {error}") from None
    installed = {} if settings.no_board_engines else board_engines()
    engines = {f"{BOARD_ENGINE_BOT}/{game}": each for game, each in installed.items()}
    return Thinkers(THINKERS, engines | ({ENGINE_BOT: engine} if engine else {}))


def _board_engines_in_use(thinkers: Thinkers) -> dict[str, str]:
    return {game: thinkers.engine_of(BOARD_ENGINE_BOT, game) for game in BOARD_ENGINE_GAMES}

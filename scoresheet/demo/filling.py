"""Puts a season into an installation.

It is played in a scratch log, under the installation's own key, and then copied in. A running
server would otherwise see deadlines from weeks ago and forfeit every match, and an interruption
would leave half a season behind.
"""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from eventsourcing.persistence import StoredEvent

from commands.store.event_store import EventStore, VersionTakenError
from domain.match.events import MatchCreated, MatchEnded
from domain.members import Player, PlayerJoined
from domain.runs.calendar import DAILY, LAUNCH
from domain.streams import Logged, stream_name
from scoresheet.datastores import opened_store
from scoresheet.demo.fixtures import Member
from scoresheet.demo.season import StoryClock, first_day, play_season
from scoresheet.installation import Installation, open_installation
from scoresheet.settings import SQLITE_SCHEME, CannotStartError, Settings

_FEWEST_AT_ONCE, _MOST_AT_ONCE = 2000, 20_000


async def fill(
    installation: Installation,
    *,
    matches: int,
    seed: int,
    progress: Callable[[int, int], None] = lambda *_: None,
) -> dict[Member, Player]:
    """Fill the log of an installation that has no players. Its read models are left to follow."""
    services, until = installation.services, installation.services.now()
    await _check_empty(services.store)
    clock = StoryClock(first_day(until))
    with TemporaryDirectory(prefix="scoresheet-demo-") as folder:
        files = {
            name: f"{SQLITE_SCHEME}{Path(folder, name)}" for name in ("database", "read_database")
        }
        settings = installation.settings.model_copy(update=files | {"nats": None})
        await _share_launch(services.store, settings)
        async with open_installation(
            settings, serving=False, durable=False, now=clock, catalogue=services.catalogue
        ) as scratch:
            set_up = await scratch.services.store.position()
            players = await play_season(
                scratch.services, clock, until=until, matches=matches, seed=seed, progress=progress
            )
            await _check_empty(services.store)
            try:
                await _copy(scratch.services.store, set_up, services.store)
            except VersionTakenError:
                raise CannotStartError("somebody joined while the demo was being stored") from None
    await installation.close_days()
    return players


async def _share_launch(source: EventStore, scratch: Settings) -> None:
    """The club must play the installation's own daily words, which its archive will print."""
    (launch,) = await source.read_all(stream_name(LAUNCH.kind, DAILY))
    async with opened_store(scratch.log_url, durable=False) as store:
        store.set_up()
        await store.append([_stored(launch)])


def _stored(logged: Logged) -> StoredEvent:
    return StoredEvent(logged.stream, logged.version, logged.type, logged.stored)


async def _check_empty(store: EventStore) -> None:
    async for batch in store.batches(0, (PlayerJoined.name, MatchCreated.name), limit=1):
        if batch.events:
            raise CannotStartError(
                "this installation already has players, and a demo can never be taken out again."
                " Give --data a new folder, or --database an empty database"
            )


async def _copy(source: EventStore, after: int, target: EventStore) -> None:
    """Each commit ends, if it can, where no match has a deadline for a timekeeper to see."""
    pending: list[StoredEvent] = []
    has_deadline: dict[str, bool] = {}
    async for batch in source.batches(after):
        for logged in batch.events:
            pending.append(_stored(logged))
            if logged.type == MatchEnded.name:
                has_deadline.pop(logged.stream, None)
                enough = _MOST_AT_ONCE if any(has_deadline.values()) else _FEWEST_AT_ONCE
                if len(pending) >= enough:
                    await target.append(pending)
                    pending = []
            elif coming := logged.event.get("next"):
                has_deadline[logged.stream] = "due" in coming
    if pending:
        await target.append(pending)

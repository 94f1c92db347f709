"""The operator's work on records from other sites."""

from uuid import uuid4

from commands.once import Once
from commands.players import Players
from commands.streams import Changes, Stream, Streams
from domain import kept_records as kept
from domain.kept_records import HOLDER, KEPT_RECORD, KeptRecord, RecordHeld, Snapshot
from domain.members import Player
from domain.refusals import Conflict, NotFound, Refused, quoted
from domain.time_controls import DAY_MS
from domain.time_off import local_time


class KeptRecords:
    def __init__(self, streams: Streams, players: Players) -> None:
        self._streams = streams
        self._players = players

    async def get(self, id: str) -> Snapshot:
        return (await self._existing(id))[1]

    async def of_member(self, player: str) -> tuple[str, Snapshot] | None:
        id = (await self._streams.load(HOLDER, kept.member_holder(player))).state
        snapshot = (await self._streams.load(KEPT_RECORD, id)).state if id else None
        return (id, snapshot) if id and snapshot else None

    async def enter(self, by: str, asked: KeptRecord, once: Once) -> tuple[str, int]:
        """The new record's id, and the log position."""
        id = str(uuid4())

        async def decide(changes: Changes) -> tuple[str, int] | None:
            if earlier := await once.earlier(self._streams):
                return earlier
            record = await self._checked(asked, changes.at)
            await self._hold(changes, record, id)
            entered = kept.RecordEntered(by=by, record=record.model_dump())
            changes.add(await self._streams.load(KEPT_RECORD, id), entered)
            once.note(changes, id)
            return None

        earlier, position = await self._streams.commit(decide)
        return earlier or (id, position)

    async def replace(self, by: str, id: str, asked: KeptRecord) -> int:
        async def decide(changes: Changes) -> None:
            stream, old = await self._existing(id)
            record = await self._checked(asked, changes.at)
            if record.holder != old.record.holder:
                await self._release(changes, old.record)
                await self._hold(changes, record, id)
            if record != old.record:
                changes.add(stream, kept.RecordReplaced(by=by, record=record.model_dump()))

        return (await self._streams.commit(decide))[1]

    async def remove(self, by: str, id: str) -> int:
        async def decide(changes: Changes) -> None:
            stream, old = await self._existing(id)
            await self._release(changes, old.record)
            changes.add(stream, kept.RecordRemoved(by=by))

        return (await self._streams.commit(decide))[1]

    async def _existing(self, id: str) -> tuple[Stream[Snapshot | None], Snapshot]:
        stream = await self._streams.load(KEPT_RECORD, id)
        if stream.state is None:
            raise unknown_record(id)
        return stream, stream.state

    async def _checked(self, record: KeptRecord, at: int) -> KeptRecord:
        if record.member:
            member = await self._players.find(record.member)
            if member is None:
                raise Refused("unknown_player", f"There is no player {record.member}.")
            if member.bot:
                raise Refused("player_is_bot", f"{member.name} is a bot. Name a person.")
        # Where the operator is, it may be tomorrow already.
        return kept.checked(record, local_time(at + DAY_MS, None).date())

    async def _hold(self, changes: Changes, record: KeptRecord, id: str) -> None:
        holder = await self._streams.load(HOLDER, record.holder)
        if holder.state is not None:
            whose = "That member" if record.member else quoted(record.name)
            detail = (
                f"{whose} already has record {holder.state}. Replace it, with every site in it."
            )
            raise Conflict("record_exists", detail, record=holder.state)
        changes.add(holder, RecordHeld(record=id))

    async def _release(self, changes: Changes, record: KeptRecord) -> None:
        changes.add(await self._streams.load(HOLDER, record.holder), RecordHeld(record=None))


def unknown_record(id: str) -> NotFound:
    return NotFound("unknown_record", f"There is no kept record {quoted(id)}.")


async def bears_a_kept_name(streams: Streams, player: Player) -> bool:
    """Whether this player goes by the name of a record that stands alone."""
    if player.name is None:
        return False
    return (await streams.recent(HOLDER, kept.name_holder(player.name))).state is not None

"""Rolls the dice roller's dice, and keeps each member's rolls in a stream of their own."""

from dataclasses import dataclass
from secrets import token_bytes

from commands.once import Once
from commands.store.event_store import EventStore
from commands.streams import Changes, Streams
from domain.streams import Logged, stream_name
from domain.throws.faces import thrown
from domain.throws.roller import REMEMBERED, ROLLS, NewRoll, RollMade
from scoresheet.record.chance import Chance


def fresh_roll(asked: NewRoll) -> RollMade:
    faces = thrown(Chance(token_bytes(32), "roll"), asked.dice, asked.sides)
    return RollMade(sides=asked.sides, faces=faces)


@dataclass(frozen=True, slots=True)
class Rolls:
    store: EventStore
    streams: Streams

    async def make(self, player: str, asked: NewRoll, key: str | None) -> Logged:
        once, roll = Once(player, key, ["roll", asked.model_dump()]), fresh_roll(asked)

        async def decide(changes: Changes) -> int:
            if earlier := await once.earlier(self.streams):
                return int(earlier[0])
            stream = await self.streams.load(ROLLS, player)
            changes.add(stream, roll)
            once.note(changes, str(stream.version + 1))
            return stream.version + 1

        version, _ = await self.streams.commit(decide)
        (logged,) = await self.store.read(stream_name(ROLLS.kind, player), version - 1, 1)
        return logged

    async def latest(self, player: str) -> list[Logged]:
        """Oldest first."""
        stream = await self.streams.load(ROLLS, player)
        return await self.store.read(stream.name, max(0, stream.version - REMEMBERED), REMEMBERED)

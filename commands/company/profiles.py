"""Changes to a member's own profile, time away and ties."""

from collections.abc import Callable, Sequence
from uuid import uuid4

from commands.company.texts import Texts
from commands.once import Once
from commands.streams import Changes, Streams
from domain.away import book_away, clear_away
from domain.events import Event
from domain.members import Player
from domain.profiles import PROFILE, BioSet, Profile, set_country, set_days_off, set_time_zone
from domain.texts import clean_text
from domain.ties import TIES, Tie, end_tie, make_tie
from schemas.company.profiles import ProfileChange


class Profiles:
    """Each method answers with the log position."""

    def __init__(self, streams: Streams, texts: Texts) -> None:
        self._streams = streams
        self._texts = texts

    async def change(self, player: str, asked: ProfileChange) -> int:
        given, bio_id = asked.model_fields_set, str(uuid4())
        bio = clean_text(asked.bio, "bio") if asked.bio and asked.bio.strip() else None

        async def decide(changes: Changes) -> str | None:
            stream = await self._streams.load(PROFILE, player)
            profile = stream.state
            if "country" in given:
                changes.add(stream, *set_country(profile, player, asked.country))
            if "time_zone" in given:
                changes.add(stream, *set_time_zone(profile, player, asked.time_zone))
            if "days_off" in given:
                changes.add(stream, *set_days_off(profile, player, asked.days_off))
            if "bio" not in given or bio == await self._texts.one(profile.bio):
                return None
            if bio is not None:
                await self._texts.keep(bio_id, bio)
            changes.add(stream, BioSet(player=player, bio=bio and bio_id))
            return profile.bio

        replaced_bio, position = await self._streams.commit(decide)
        if replaced_bio:
            await self._texts.erase(replaced_bio)
        return position

    async def book_away(self, player: str, start: int, end: int, once: Once) -> tuple[str, int]:
        """Also answers with the id of the range."""
        id = str(uuid4())

        async def decide(changes: Changes) -> str:
            # In this order, a twin request's range is never seen without its key.
            stream = await self._streams.load(PROFILE, player)
            if earlier := await once.earlier(self._streams):
                return earlier[0]
            booked, zone = stream.state.away, stream.state.time_zone
            changes.add(stream, book_away(booked, zone, player, id, (start, end), changes.at))
            once.note(changes, id)
            return id

        return await self._streams.commit(decide)

    async def clear_away(self, player: str, id: str) -> int:
        return await self.amend(player, lambda held, now: [clear_away(held.away, player, id, now)])

    async def amend(self, player: str, events: Callable[[Profile, int], Sequence[Event]]) -> int:
        return await self._streams.amend(PROFILE, player, events)

    async def set_tie(self, player: str, tie: Tie, other: Player, *, tied: bool) -> int:
        amend = self._streams.amend
        if tied:
            return await amend(TIES, player, lambda ties, _: make_tie(ties, tie, player, other))
        return await amend(TIES, player, lambda ties, _: end_tie(ties, tie, player, other.id))

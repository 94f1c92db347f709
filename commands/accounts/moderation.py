"""The operator's acts on members and matches."""

from commands.live_matches import LiveMatches
from commands.once import Once
from commands.streams import Changes, Streams
from domain.accounts.account import ACCOUNT, Account, MemberReinstated, MemberSuspended
from domain.events import Event
from domain.refusals import NotFound
from domain.rulings import RULING, Ruled, Ruling, rule


class Moderation:
    def __init__(self, streams: Streams, live: LiveMatches) -> None:
        self._streams = streams
        self._live = live

    async def suspend(self, by: str, player: str, reason: str | None) -> int:
        """With no reason, the member is let in again."""

        def events(account: Account, _: int) -> list[Event]:
            if not account.joined:
                raise NotFound("unknown_player", f"There is no member {player}.")
            if reason == account.suspended:
                return []
            if reason is None:
                return [MemberReinstated(player=player, by=by)]
            return [MemberSuspended(player=player, by=by, reason=reason)]

        return await self._streams.amend(ACCOUNT, player, events)

    async def rule(self, ruled: Ruled, once: Once) -> tuple[Ruling, int]:
        finished = (await self._live.match(ruled.match)).status == "finished"

        async def decide(changes: Changes) -> None:
            if await once.earlier(self._streams) is None:
                stream = await self._streams.load(RULING, ruled.match)
                changes.add(stream, *rule(stream.state, ruled, finished=finished))
                once.note(changes, ruled.match)

        _, position = await self._streams.commit(decide)
        return (await self._streams.load(RULING, ruled.match)).state, position

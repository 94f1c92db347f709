"""Signing players up, naming them, and looking them up from their streams."""

from collections.abc import Awaitable, Callable
from uuid import uuid4

from commands.accounts.invites import Invites
from commands.accounts.sessions import SignedIn, recent_account
from commands.accounts.site import SiteSettings
from commands.accounts.tokens import Token, Tokens
from commands.streams import Changes, Stream, Streams
from domain.accounts.account import ACCOUNT, FIRST_KEY, CredentialAdded
from domain.accounts.identities import IDENTITY, link_identity
from domain.match.state import Match
from domain.members import (
    BOT_PLAYERS,
    NAME,
    NameClaimed,
    NameFreed,
    Player,
    PlayerJoined,
    PlayerRenamed,
    clean_name,
    name_key,
    name_taken,
)
from domain.refusals import NotFound, Refused, Unavailable
from domain.streams import stream_name

Enrol = Callable[[Changes], Awaitable[str]]
"""Adds a new player's events, and returns their token."""
Commit = Callable[[Player, Enrol], Awaitable[tuple[str, int]]]


class Players:
    def __init__(
        self, streams: Streams, tokens: Tokens, site: SiteSettings, invites: Invites
    ) -> None:
        self._streams = streams
        self._tokens = tokens
        self._site = site
        self._invites = invites

    async def sign_up(
        self,
        name: str | None,
        public_key: str | None,
        invite: str | None = None,
        identity: str | None = None,
    ) -> SignedIn:
        """`invite` is a code's hash, and `identity` the id of a proven OpenID identity."""
        await self._site.check_sign_up(invited=invite is not None)
        player = Player(str(uuid4()), None if name is None else clean_name(name), public_key)
        return await self._admit(
            player, invite, identity, lambda _, enrol: self._streams.commit(enrol)
        )

    async def sign_up_by_link(self, public_key: str | None, with_seat: Commit) -> SignedIn:
        """A guest who holds the link to a seat, which is as good as an invite."""
        await self._site.check_sign_up(invited=True)
        return await self._admit(Player(str(uuid4()), None, public_key), None, None, with_seat)

    async def rename(self, player_id: str, wished: str) -> tuple[str, int]:
        """The name as it will be shown, and the log position. The old name is free at once."""
        name = clean_name(wished)

        async def decide(changes: Changes) -> str:
            account = await self._streams.load(ACCOUNT, player_id)
            old = account.state.name
            if old != name:
                changes.add(account, PlayerRenamed(player_name=name))
            if old is None or name_key(old) != name_key(name):
                await self._claim(changes, name, player_id)
                if old is not None:
                    changes.add(await self._streams.load(NAME, name_key(old)), NameFreed())
            return name

        return await self._streams.commit(decide)

    async def find(self, player_id: str) -> Player | None:
        if bot := BOT_PLAYERS.get(player_id):
            return bot
        account = await recent_account(self._streams, player_id)
        return Player(player_id, account.name, account.key_for(None)) if account.joined else None

    async def get(self, player_id: str) -> Player:
        if player := await self.find(player_id):
            return player
        raise NotFound("unknown_player", f"There is no player {player_id}.")

    async def called(self, name: str) -> Player | None:
        """Whoever has this name now, whatever its case or Unicode form."""
        key = name_key(name)
        bots = (bot.id for bot in BOT_PLAYERS.values() if name_key(bot.name or "") == key)
        # A member may have had the name since before there was such a bot.
        owner = (await self._streams.load(NAME, key)).state or next(bots, None)
        return await self.find(owner) if owner else None

    async def named_in(self, match: Match) -> dict[str, Player]:
        """Everyone who holds or is offered a seat."""
        ids = (seat.player or seat.kept_for for seat in match.seats)
        return {player_id: await self.get(player_id) for player_id in ids if player_id}

    async def _admit(
        self, player: Player, invite: str | None, identity: str | None, commit: Commit
    ) -> SignedIn:
        account = Stream(stream_name(ACCOUNT.kind, player.id), 0, 0, ACCOUNT.initial)
        issued: list[tuple[Token, str]] = []

        async def decide(changes: Changes) -> str:
            joined = PlayerJoined(player_name=player.name, public_key=player.public_key)
            changes.add(account, joined)
            if invite is not None:
                await self._invites.use(changes, invite, player.id)
            if player.name is not None:
                await self._claim(changes, player.name, player.id)
            if identity is not None:
                link = await self._streams.load(IDENTITY, identity)
                changes.add(link, link_identity(link.state, player.id))
                added = CredentialAdded(player=player.id, credential=identity, kind="openid")
                changes.add(account, added)
            # The token goes first: one with no player opens nothing, but the reverse wastes a name.
            if not issued:
                credential = identity or (FIRST_KEY if player.public_key else None)
                issued.append(await self._tokens.issue("session", player.id, credential=credential))
            return issued[0][1]

        try:
            return SignedIn(player, *await commit(player, decide))
        except Refused as refusal:
            if issued and not isinstance(refusal, Unavailable):
                await self._tokens.erase(issued[0][0])
            raise

    async def _claim(self, changes: Changes, name: str, player_id: str) -> None:
        claim = await self._streams.load(NAME, name_key(name))
        if claim.state not in (None, player_id):
            raise name_taken(name)
        changes.add(claim, NameClaimed(player=player_id))

"""Claiming a link as a new guest."""

from commands.accounts.sessions import SignedIn
from commands.live_match import Update
from commands.matches import Matches
from commands.orders import Order
from commands.players import Enrol, Players
from commands.transaction import Transaction
from domain.catalogue import Catalogue
from domain.members import Player
from scoresheet.record.canonical import Json


class Guests:
    def __init__(self, matches: Matches, players: Players, catalogue: Catalogue) -> None:
        self._matches = matches
        self._players = players
        self._catalogue = catalogue

    async def claim(
        self, match_id: str, public_key: str | None, join: Json
    ) -> tuple[SignedIn, Update]:
        """The guest and the seat commit together, so a link that is spent leaves nobody behind."""
        seated: list[Update] = []

        async def with_seat(guest: Player, enrol: Enrol) -> tuple[str, int]:
            order = Order.from_player(self._catalogue, guest, join | {"type": "join"})

            async def decide(tx: Transaction) -> str:
                seated.append((await tx.carry_out(match_id, order)).update)
                return await enrol(tx.changes)

            return await self._matches.commit(decide)

        return await self._players.sign_up_by_link(public_key, with_seat), seated[-1]

"""Records a game that was played at one screen: every move as a command, in one commit."""

import asyncio
from uuid import uuid4

from commands.matches import Matches
from commands.once import Once
from commands.orders import Order, Receipt
from commands.transaction import Transaction
from domain.catalogue import Catalogue
from domain.forms import read_form
from domain.lobby.posted import PostedGame, creation_of, play_through
from domain.match.state import Match
from domain.members import Player
from domain.record.entry import Entry
from domain.record.sheet import Draft, Sheet
from scoresheet.record.canonical import Json
from scoresheet.record.signatures import Signer


class PostedGames:
    def __init__(self, matches: Matches, catalogue: Catalogue, signer: Signer) -> None:
        self._matches = matches
        self._catalogue = catalogue
        self._signer = signer

    async def post(self, poster: Player, body: Json, key: str | None) -> Receipt:
        posted = read_form(PostedGame, body)
        terms = creation_of(posted, self._catalogue.game(posted.game))
        create = Order.to_create(
            self._catalogue, poster, terms, seed=posted.seed, origin={"kind": "posted"}
        )

        async def decide(tx: Transaction) -> Receipt:
            return tx.add(await asyncio.to_thread(self._write_up, posted, create, tx.changes.at))

        return await self._matches.commit_once(Once(poster.id, key, ["posted", body]), decide)

    def _write_up(self, posted: PostedGame, create: Order, at: int) -> Draft:
        sheet = Sheet(self._catalogue, str(uuid4()))
        entries: list[Entry] = []

        def carry_out(order: Order) -> Match:
            draft = order.draft(sheet, at, self._signer)
            sheet.accept(draft.entries, draft.match)
            entries.extend(draft.entries)
            return draft.match

        play_through(posted, carry_out(create), lambda body: carry_out(Order(create.by, body, {})))
        return Draft(entries, sheet.match)

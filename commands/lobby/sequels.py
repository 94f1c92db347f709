"""Starting a rematch or a fork."""

from dataclasses import replace
from uuid import uuid4

from commands.live_matches import LiveMatches, check_version
from commands.matches import Matches
from commands.once import Once
from commands.orders import Order, Receipt, derived_id
from commands.transaction import Transaction
from domain.catalogue import Catalogue
from domain.forms import read_form
from domain.lobby.sequels import NewFork, Sitting, check_playable, fork_facts, fork_of, rematch_of
from domain.match.state import Match
from domain.members import Player
from domain.refusals import Conflict, Stale
from scoresheet.record.canonical import Json

MAX_REMATCH_OFFERS = 10


class Sequels:
    def __init__(self, matches: Matches, live: LiveMatches, catalogue: Catalogue) -> None:
        self._matches = matches
        self._live = live
        self._catalogue = catalogue

    async def rematch(self, source_id: str, asker: Player, body: Json, key: str | None) -> Receipt:
        """Offer it, or accept it if another player has. So two who ask at once meet in one."""
        custody = read_form(Sitting, body).custody
        source = await self._live.match(source_id)
        terms = rematch_of(source, asker.id) | {"custody": custody}
        origin = {"kind": "rematch", "match": source_id}
        create = Order.to_create(self._catalogue, asker, terms, origin=origin)

        async def decide(tx: Transaction) -> Receipt:
            for attempt in range(MAX_REMATCH_OFFERS):
                match_id = derived_id("rematch", source_id, attempt)
                if (match := await tx.look_at(match_id)) is None:
                    return await tx.carry_out(match_id, create)
                if match.status not in ("aborted", "expired"):
                    return await self._take_up(match, asker, custody, tx)
            detail = f"A rematch has come to nothing {MAX_REMATCH_OFFERS} times. Offer a new match."
            raise Conflict("too_many_rematches", detail)

        once = Once(asker.id, key, ["rematch", source_id, body])
        return await self._matches.commit_once(once, decide)

    async def fork(self, source_id: str, asker: Player, body: Json, key: str | None) -> Receipt:
        asked = read_form(NewFork, body)
        live = await self._live.current(source_id)
        source = live.sheet.match
        terms = fork_of(source, asker.id, body)
        check_version(live, asked.at)
        facts = fork_facts(source, await live.entries_through(source.version), asked.at)
        create = Order.to_create(self._catalogue, asker, terms, **facts)
        create = replace(create, rules_version=source.rules.version)

        async def decide(tx: Transaction) -> Receipt:
            receipt = await tx.carry_out(str(uuid4()), create)
            check_playable(receipt.update.match)
            return receipt

        once = Once(asker.id, key, ["fork", source_id, body])
        return await self._matches.commit_once(once, decide)

    async def _take_up(self, match: Match, asker: Player, custody: str, tx: Transaction) -> Receipt:
        if match.seats_of(asker.id):
            return Receipt.unchanged(self._live.get(match.id))
        # Asking for a rematch is asking for the old terms, so any change makes this stale.
        join = {"type": "join", "custody": custody, "expect": 1}
        try:
            return await tx.carry_out(match.id, Order.from_player(self._catalogue, asker, join))
        except Stale:
            detail = f"The rematch is on other terms now. Look at match {match.id}, then `join`."
            raise Conflict("terms_changed", detail, match=match.id) from None

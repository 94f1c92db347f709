"""One attempt at a commit: a command each for any number of matches, and other streams' changes."""

from collections.abc import Callable

from commands.admission import Admission
from commands.live_match import LiveMatch, Update
from commands.live_matches import LiveMatches
from commands.orders import Order, Receipt
from commands.respites import Respites
from commands.runs.keeper import Keeper
from commands.runs.progress import progress_notes
from commands.store.event_store import match_events
from commands.streams import Changes
from domain.match.state import Match
from domain.record.layout import read_submission
from domain.record.sheet import Draft, Sheet
from domain.refusals import Refused
from domain.runs.rules import RunRules
from scoresheet.record.canonical import canonical
from scoresheet.record.signatures import Signer

# These two turn on the very deadline, and are rare enough to afford a read.
_ABOUT_DEADLINES = ("claim_time", "give_time")


class Transaction:
    def __init__(
        self,
        changes: Changes,
        admission: Admission,
        live: LiveMatches,
        respites: Respites,
        signer: Signer,
    ) -> None:
        self.changes = changes
        self.admission = admission
        self._live = live
        self._respites = respites
        self._signer = signer
        self._streams = admission.streams
        self._seen: dict[LiveMatch, int] = {}
        self._drafts: list[tuple[LiveMatch, Draft]] = []

    async def carry_out(self, match_id: str, order: Order) -> Receipt:
        """A refusal leaves the transaction as it was. New entries have no `position` yet."""
        live = self._live.get(match_id)
        sheet = live.sheet
        if not sheet.version and not order.creates:
            await live.catch_up()
        sure = order.body["type"] in _ABOUT_DEADLINES
        respite = await self._respites.of(sheet.match, sure=sure) if sheet.version else None
        self._seen.setdefault(live, sheet.version)
        if first_version := order.earlier_in(sheet):
            return await _repeat(live, order, first_version)
        if order.creates or order.body["type"] == "join":
            order = await self.admission.vetted(order)
        if order.creates and isinstance(rules := sheet.rules_for(order.body), RunRules):
            begun = await self._begin_run(rules, sheet, order)
            if isinstance(begun, Receipt):
                return begun
            order = begun
        before = sheet.match if sheet.version else None
        draft = order.draft(sheet, self.changes.at, self._signer, respite)
        if not draft.entries:
            return Receipt.unchanged(live)
        notes = []
        if isinstance(draft.match.rules, RunRules):
            notes = await progress_notes(self._streams, self.look_at, before, draft.match)
        if order.by and (before is None or before.status == "waiting"):
            await self.admission.admit(before, draft.match, order.by.id)
        for stream, event in notes:
            self.changes.add(stream, event)
        return self.add(draft)

    def add(self, draft: Draft) -> Receipt:
        self._drafts.append((self._live.get(draft.match.id), draft))
        update = Update(draft.entries, draft.match, draft.entries[-1].hash)
        return Receipt(draft.match.version, 0, update)

    async def look_at(self, match_id: str) -> Match | None:
        """A match with every command so far, if there is one of this id."""
        live = self._live.get(match_id)
        await live.catch_up()
        if not live.sheet.version:
            self._seen[live] = 0
            return None
        self._live.keep(live)
        return live.sheet.match

    async def _begin_run(self, rules: RunRules, sheet: Sheet, order: Order) -> Order | Receipt:
        """The order with its puzzle, or else the kept run that answers it."""
        if order.once and (earlier := await order.once.earlier(self._streams)):
            return await self._resumed(earlier[0])
        wanted = sheet.foreseen(order.submission(sheet, self.changes.at))
        keeper = Keeper(self._streams, self.changes, self.look_at)
        begun = await keeper.begin(rules, wanted, order)
        if isinstance(begun, Match):
            if order.once:
                order.once.note(self.changes, begun.id)
            return await self._resumed(begun.id)
        if len(wanted.seats) == 1:
            for surplus in await keeper.keep(wanted):
                await self.carry_out(surplus.id, Order(None, {"type": "expire"}, {}))
        return begun

    async def _resumed(self, match_id: str) -> Receipt:
        return Receipt.unchanged(await self._live.current(match_id), repeat=True)

    # What follows is for `Matches`.

    def sealed(self) -> Changes:
        """With the matches' entries last, so that the commit's position is that of an entry."""
        for live, draft in self._drafts:
            self.changes.stored += match_events(live.stream, draft.entries)
        return self.changes

    async def was_behind(self) -> bool:
        """Catch up each match that was decided on, and say whether any had moved."""
        for live in self._seen:
            await live.catch_up()
            self._live.keep(live)
        return any(live.sheet.version > version for live, version in self._seen.items())

    def committed(self, position: int, publish: Callable[[Draft], None]) -> None:
        for live, draft in self._drafts:
            live.committed(draft, position)
            self._live.keep(live)
            publish(draft)


async def _repeat(live: LiveMatch, order: Order, first_version: int) -> Receipt:
    entries, position = await live.command_at(first_version)
    first = read_submission(entries[0])
    if first is None or canonical(first.body) != canonical(order.body):
        label = "Idempotency-Key" if order.creates else "id"
        raise Refused("id_reused", f"You have sent another body under this {label}. Use a new one.")
    return Receipt(entries[-1].version, position, live.now(entries), repeat=True)

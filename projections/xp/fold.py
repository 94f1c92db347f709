"""The XP tables, and which part of the fold each event goes to."""

from collections.abc import Mapping, Sequence

from domain.catalogue import Catalogue
from domain.match.events import SeatTaken
from domain.offering import CatalogueChanged
from domain.results import Finale
from domain.streams import Logged
from domain.ties import BuddyAdded, BuddyRemoved
from projections.pace import paced
from projections.points import Totals
from projections.projection import Transaction
from projections.voidable import Voidable
from projections.xp.ledger import Ledger
from projections.xp.members import Members, whose
from projections.xp.results import Results
from projections.xp.running import Running

_BUDDIES = (BuddyAdded.name, BuddyRemoved.name)
_MATCH = "match/"


class Xp(Voidable):
    """It wants every event, since any may be the one that says whom a match now waits for."""

    name = "xp"
    version = 5
    gather_s = 0.25

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.ledger = self.table("ledger")
        self.totals = self.table("totals")

    def tables(self) -> Sequence[str]:
        parts = (Ledger.tables, Results.tables, Running.tables, Members.tables)
        return [*super().tables(), *(statement for tables in parts for statement in tables(self))]

    def query_indexes(self) -> Sequence[str]:
        ledger = self.ledger
        return (
            f"CREATE INDEX {ledger}_order ON {ledger} (player, position)",
            *Totals.indexes(self),
        )

    def views(self) -> Mapping[str, str]:
        points = f"CAST(SUM(points) AS BIGINT) AS points FROM {self.ledger}"
        return {
            # Even its name beside a month could tell who is whose buddy.
            "xp_awards": "SELECT player, award, points, match_id, game, position, at AS earned_at"
            f" FROM {self.ledger} WHERE private = 0",
            "xp_by_month": f"SELECT player, month, award, COUNT(*) AS times, {points}"
            " WHERE private = 0 GROUP BY player, month, award"
            f" UNION ALL SELECT player, month, 'other', NULL, {points}"
            " WHERE private = 1 GROUP BY player, month",
            "xp_totals": f"SELECT player, scope, period, -rank AS points FROM {self.totals}",
        }

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        events = self._standing(tx, events)
        ledger = Ledger(tx, self, events)
        ended = [logged.result for logged in events if isinstance(logged, Finale)]
        results = Results(tx, self, self._catalogue, ledger, ended)
        running = Running(tx, self, ledger)
        members = Members(tx, self, ledger, results.careers, running.loads)

        streams = {logged.stream for logged in events}
        matches = {name: name.removeprefix(_MATCH) for name in streams if name.startswith(_MATCH)}
        players = {whose(logged) for logged in events if logged.type in members.wants}
        members.fetch(players)
        players |= {whose(logged) for logged in events if logged.type == SeatTaken.name}
        players |= running.players_in(matches.values())
        ledger.calendars.fetch(players)
        running.loads.fetch(players)

        for logged in paced(events):
            if match := matches.get(logged.stream):
                running.take(match, logged)
                if isinstance(logged, Finale):
                    results.ended(logged)
            elif logged.type == CatalogueChanged.name:
                results.catalogue_changed(logged)
            elif logged.type in _BUDDIES:
                results.buddy_changed(logged)
            if logged.type in members.wants:
                members.take(logged)
        for part in (results, running, members, ledger):
            part.flush()

    def _standing(self, tx: Transaction, events: Sequence[Logged]) -> Sequence[Logged]:
        """A voided match earns nothing at all: not by its offer, its moves or its applause."""
        if not (voided := self.voided(tx)):
            return events
        streams = {_MATCH + match for match in voided}
        return [
            logged
            for logged in events
            if logged.stream not in streams
            and (logged.stream.startswith(_MATCH) or _about(logged) not in voided)
        ]


def _about(logged: Logged) -> str | None:
    match: str | None = logged.event["data"].get("match")
    return match

"""The ledger. It gathers a batch's claims, and then pays in order those that are due."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from domain.members import BOT_PLAYERS
from domain.progress.allowances import Allowance
from domain.progress.awards import IMPORTED, Award, Claim
from domain.progress.days import Calendar
from domain.progress.outings import Outing
from domain.streams import Logged
from projections.documents import Documents
from projections.points import WHOLE_SITE, Totals, family_scope, game_scope, month_of
from projections.projection import Projection, Transaction

WITH_IMPORTED = "site+imported"
"""The one scope that imported XP counts in. It belongs to no month and no game."""

_COLUMNS = ("player", "award", "subject", "points", "position", "at", "month", "private")
_OF_RESULTS = ("match_id", "game")

_Key = tuple[str, str, str]


class _Claimed(NamedTuple):
    player: str
    cause: Logged
    day: int
    claims: Sequence[Claim]
    outing: Outing | None


class Ledger:
    @staticmethod
    def tables(projection: Projection) -> Sequence[str]:
        ledger = projection.table("ledger")
        return (
            f"""CREATE TABLE {ledger} (
                player TEXT NOT NULL,
                award TEXT NOT NULL,
                subject TEXT NOT NULL,
                points BIGINT NOT NULL,
                position BIGINT NOT NULL,
                at BIGINT NOT NULL,
                month TEXT NOT NULL,
                private INTEGER NOT NULL,
                match_id TEXT,
                game TEXT,
                PRIMARY KEY (player, award, subject)
            )""",
            Documents.table(projection.table("calendars")),
            Documents.table(projection.table("allowances")),
            *Totals.tables(projection),
        )

    def __init__(self, tx: Transaction, projection: Projection, events: Sequence[Logged]) -> None:
        self._tx = tx
        self._table = projection.table("ledger")
        self._allowances = Documents(tx, projection.table("allowances"), Allowance)
        self._totals = Totals(tx, projection, events)
        self._claimed: list[_Claimed] = []
        self.calendars = Documents(tx, projection.table("calendars"), Calendar)

    def today(self, player: str, cause: Logged) -> int:
        return self.calendars[player].day(cause.event["at"])

    def claim(
        self, player: str, cause: Logged, claims: Sequence[Claim], outing: Outing | None = None
    ) -> None:
        if claims:
            day = outing.day if outing else self.today(player, cause)
            self._claimed.append(_Claimed(player, cause, day, claims, outing))

    def flush(self) -> None:
        held = self._already_paid()
        self._allowances.fetch(claimed.player for claimed in self._claimed)
        rows = []
        for player, cause, day, claims, outing in self._claimed:
            new = (c for c in claims if (player, c.award.name, c.subject) not in held)
            allowance, paid = self._allowances[player].pay(new, day, bot=player in BOT_PLAYERS)
            self._allowances[player] = allowance
            at = cause.event["at"]
            when = (cause.position, at, month_of(at))
            for award, subject in paid:
                held.add(key := (player, award.name, subject))
                game = outing.game if outing and _belongs_to_the_game(award) else None
                where = (outing.match if outing else None, game)
                rows.append((*key, award.points, *when, int(award.private), *where))
            self._add_up(player, cause, [claim.award for claim in paid], outing)
        self._tx.insert(self._table, (*_COLUMNS, *_OF_RESULTS), rows)
        for part in (self.calendars, self._allowances, self._totals):
            part.flush()

    def _add_up(
        self, player: str, cause: Logged, paid: Sequence[Award], outing: Outing | None
    ) -> None:
        add, at = partial(self._totals.add, player, position=cause.position), cause.event["at"]
        add([WITH_IMPORTED], None, sum(award.points for award in paid))
        add([WHOLE_SITE], at, sum(award.points for award in paid if award.name != IMPORTED.name))
        if outing:
            in_game = sum(award.points for award in paid if _belongs_to_the_game(award))
            in_family = sum(award.points for award in paid if award.once_per == "family")
            add([game_scope(outing.game)], at, in_game)
            add([family_scope(outing.family)], at, in_game + in_family)

    def _already_paid(self) -> set[_Key]:
        found = self._tx.with_keys(self._table, _COLUMNS[:3], set(self._repeatable()))
        return {(row["player"], row["award"], row["subject"]) for row in found}

    def _repeatable(self) -> Iterator[_Key]:
        for claimed in self._claimed:
            for award, subject in claimed.claims:
                if award.once_per != "result":
                    yield claimed.player, award.name, subject


def _belongs_to_the_game(award: Award) -> bool:
    return award.once_per in ("result", "grid", "game", "rival")

"""What members earn away from the board."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from domain import profiles
from domain.accounts.account import CredentialAdded, SeatBorrowed
from domain.applause import ApplauseGiven
from domain.away import AwayBooked, AwayCleared
from domain.kept_records import KeptRecord, RecordEntered, RecordReplaced
from domain.members import PlayerJoined, PlayerRenamed
from domain.progress import awards
from domain.progress.attendance import Attendance
from domain.progress.awards import Award, Claim
from domain.progress.imported import imported_xp
from domain.progress.loads import Load
from domain.progress.outings import Career
from domain.streams import Logged
from domain.ties import BuddyAdded
from domain.visits import Visited
from projections.documents import Documents
from projections.projection import Projection, Transaction
from projections.xp.ledger import Ledger

_DEEDS: Mapping[str, Sequence[tuple[Award, str]]] = {
    PlayerJoined.name: [(awards.JOINED, ""), (awards.NAME_SET, "player_name")],
    PlayerRenamed.name: [(awards.NAME_SET, "player_name")],
    profiles.CountrySet.name: [(awards.COUNTRY_SET, "country")],
    profiles.BioSet.name: [(awards.BIO_SET, "bio")],
    BuddyAdded.name: [(awards.FIRST_BUDDY, ""), (awards.BUDDY_ADDED, "other")],
    ApplauseGiven.name: [(awards.APPLAUSE_GIVEN, "match")],
    SeatBorrowed.name: [(awards.SEAT_ELSEWHERE, "match")],
}
"""The awards that an event claims outright, each with the field that must be filled for it.

That field is also the subject, unless the award is paid once ever.
"""


@dataclass(frozen=True, slots=True)
class _Imported:
    points: int = 0


def whose(logged: Logged) -> str:
    player: str = logged.event["data"].get("player") or logged.key
    return player


class Members:
    @staticmethod
    def tables(projection: Projection) -> Sequence[str]:
        return [Documents.table(projection.table(name)) for name in ("attendances", "imports")]

    def __init__(
        self,
        tx: Transaction,
        projection: Projection,
        ledger: Ledger,
        careers: Documents[Career],
        loads: Documents[Load],
    ) -> None:
        self._ledger = ledger
        self._careers = careers
        self._loads = loads
        self._attendances = Documents(tx, projection.table("attendances"), Attendance)
        self._imports = Documents(tx, projection.table("imports"), _Imported)
        self.wants = frozenset({*_HANDLERS, *_DEEDS})

    def fetch(self, players: Iterable[str]) -> None:
        self._attendances.fetch(players := set(players))
        self._careers.fetch(players)

    def take(self, logged: Logged) -> None:
        if handler := _HANDLERS.get(logged.type):
            handler(self, logged)
        data = logged.event["data"]
        claims = [
            Claim(award, "" if award.once_per == "ever" else data[field])
            for award, field in _DEEDS.get(logged.type, ())
            if not field or data.get(field)
        ]
        self._ledger.claim(whose(logged), logged, claims)

    def flush(self) -> None:
        self._attendances.flush()
        self._imports.flush()

    def _joined(self, logged: Logged) -> None:
        self._attendances[logged.key] = Attendance(self._ledger.today(logged.key, logged))

    def _credential_added(self, logged: Logged) -> None:
        if (added := logged.read(CredentialAdded)).kind == "four_words":
            self._ledger.claim(added.player, logged, [Claim(awards.FOUR_WORDS_SET)])

    def _visited(self, logged: Logged) -> None:
        visited = logged.read(Visited)
        player, day = visited.player, date.fromisoformat(visited.day).toordinal()
        self._attendances[player], claims = self._attendances[player].visit(
            day, logged.event["at"], self._careers[player].games
        )
        self._ledger.claim(player, logged, [*claims, *self._loads[player].act(day)])

    def _zone_set(self, logged: Logged) -> None:
        moved, calendars = logged.read(profiles.TimeZoneSet), self._ledger.calendars
        calendar = calendars[moved.player].moved_to(moved.time_zone, logged.event["at"])
        calendars[moved.player] = calendar
        # Today now ends at another midnight.
        if (load := self._loads[moved.player]).day_ends and load.day == calendar.earliest:
            load.day_ends = calendar.end_of(load.day)

    def _away_booked(self, logged: Logged) -> None:
        booked = logged.read(AwayBooked)
        attendance = self._attendances[booked.player]
        self._attendances[booked.player] = attendance.away_until(booked.away, booked.end)

    def _away_cleared(self, logged: Logged) -> None:
        cleared = logged.read(AwayCleared)
        player = cleared.player
        self._attendances[player] = self._attendances[player].away_until(cleared.away, None)
        if cleared.days_used:
            self._ledger.claim(player, logged, [Claim(awards.BACK_FROM_AWAY, cleared.away)])

    def _imported(self, logged: Logged) -> None:
        record = KeptRecord.model_validate(logged.read(RecordEntered).record)
        if record.member is None:
            return
        worth = imported_xp(record)
        if (more := worth - self._imports[record.member].points) > 0:
            self._imports[record.member] = _Imported(worth)
            claim = Claim(replace(awards.IMPORTED, points=more), f"{logged.key}/{logged.version}")
            self._ledger.claim(record.member, logged, [claim])


# Bound methods kept on the instance would make a cycle, which would hold on to a whole batch.
_HANDLERS: Mapping[str, Callable[[Members, Logged], None]] = {
    PlayerJoined.name: Members._joined,
    CredentialAdded.name: Members._credential_added,
    Visited.name: Members._visited,
    profiles.TimeZoneSet.name: Members._zone_set,
    AwayBooked.name: Members._away_booked,
    AwayCleared.name: Members._away_cleared,
    RecordEntered.name: Members._imported,
    RecordReplaced.name: Members._imported,
}

"""What matches earn before they end: offers, gifts of time, and a full load."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from domain.events import MovePlayed
from domain.match import events as happened
from domain.progress import awards
from domain.progress.awards import Claim
from domain.progress.loads import Load
from domain.streams import Logged
from projections.documents import Documents
from projections.projection import Projection, Transaction
from projections.xp.ledger import Ledger

_FOR_ORIGIN = {"rematch": awards.REMATCH, "fork": awards.FORK}


@dataclass(slots=True)
class _Sitting:
    """A match that may yet earn something. One with nobody else in it is dropped as it starts."""

    host: str
    origin: str
    players: list[str]
    """By seat, and empty where nobody has sat down yet."""
    offered: list[str]
    moved: list[str] = field(default_factory=list)

    def loaded(self) -> set[str]:
        """Those whose load it is a part of, because somebody else has moved in it."""
        return {player for player in self.players if any(m != player for m in self.moved)}


class Running:
    @staticmethod
    def tables(projection: Projection) -> Sequence[str]:
        return [Documents.table(projection.table(name)) for name in ("sittings", "loads")]

    def __init__(self, tx: Transaction, projection: Projection, ledger: Ledger) -> None:
        self._ledger = ledger
        self._sittings = Documents(tx, projection.table("sittings"), _Sitting)
        self.loads = Documents(tx, projection.table("loads"), Load)

    def players_in(self, matches: Iterable[str]) -> set[str]:
        self._sittings.fetch(matches := set(matches))
        sittings = filter(None, map(self._sittings.get, matches))
        return {player for sitting in sittings for player in sitting.players if player}

    def take(self, match: str, logged: Logged) -> None:
        if (sitting := self._sittings.get(match)) is None:
            if logged.type == happened.MatchCreated.name:
                self._created(match, logged)
            return
        match logged.type:
            case MovePlayed.name:
                self._moved(sitting, match, logged)
            case happened.SeatTaken.name:
                self._seated(sitting, logged)
            case happened.MatchStarted.name if len(set(sitting.players)) < 2:
                self._sittings[match] = None
                return
            case happened.MatchStarted.name:
                self._started(sitting, match, logged)
            case happened.TimeGiven.name:
                self._time_given(sitting, match, logged)
            case happened.Resigned.name | happened.Forfeited.name | happened.TurnForfeited.name:
                self._gave_up(sitting, match, logged)
            case happened.MatchEnded.name:
                self._ended(sitting, match, logged)
                return
        if coming := (event := logged.event).get("next"):
            self._await(sitting, match, coming["turn"], event["at"])

    def flush(self) -> None:
        self._sittings.flush()
        self.loads.flush()

    def _created(self, match: str, logged: Logged) -> None:
        if "edition" in logged.event.get("given", ()):
            return  # A run waits for as long as its player likes, and a race is only two runs.
        terms = logged.event["data"]
        offered = [seat["player"] for seat in terms["seats"] if seat["kind"] == "player"]
        origin = terms.get("origin", {}).get("kind", "")
        self._sittings[match] = _Sitting(terms["host"], origin, [""] * len(terms["seats"]), offered)
        if offered:
            self._ledger.claim(terms["host"], logged, [Claim(awards.GAME_OFFERED, match)])

    def _seated(self, sitting: _Sitting, logged: Logged) -> None:
        sitting.players[logged.event["seat"]] = logged.event["data"]["player"]

    def _started(self, sitting: _Sitting, match: str, logged: Logged) -> None:
        if award := _FOR_ORIGIN.get(sitting.origin):
            self._ledger.claim(sitting.host, logged, [Claim(award, match)])

    def _time_given(self, sitting: _Sitting, match: str, logged: Logged) -> None:
        giver = sitting.players[logged.event["seat"]]
        self._ledger.claim(giver, logged, [Claim(awards.TIME_GIVEN, match)])

    def _moved(self, sitting: _Sitting, match: str, logged: Logged) -> None:
        event = logged.event
        if event["data"].get("forced"):
            return
        player, at = sitting.players[event["seat"]], event["at"]
        load = self.loads[player]
        if at >= load.day_ends:
            calendar = self._ledger.calendars[player]
            today = calendar.day(at)
            self._ledger.claim(player, logged, load.move(today, calendar.end_of(today)))
        load.stop_waiting(match, at)
        if player not in sitting.moved:
            loaded = sitting.loaded()
            sitting.moved.append(player)
            self._count(sitting.loaded() - loaded, 1, logged)
            if player in sitting.offered:
                self._ledger.claim(player, logged, [Claim(awards.OFFER_ANSWERED, match)])

    def _gave_up(self, sitting: _Sitting, match: str, logged: Logged) -> None:
        player = sitting.players[logged.event["seat"]]
        self.loads[player].give_up(match, logged.event["at"], self._ledger.today(player, logged))

    def _ended(self, sitting: _Sitting, match: str, logged: Logged) -> None:
        self._await(sitting, match, (), logged.event["at"])
        self._count(sitting.loaded(), -1, logged)
        self._sittings[match] = None

    def _count(self, players: Iterable[str], change: int, logged: Logged) -> None:
        for player in players:
            claims = self.loads[player].count(change, self._ledger.today(player, logged))
            self._ledger.claim(player, logged, claims)

    def _await(self, sitting: _Sitting, match: str, turn: Sequence[int], at: int) -> None:
        players, loads = sitting.players, self.loads
        awaited = (players[turn[0]],) if len(turn) == 1 else [players[seat] for seat in turn]
        for player in players:
            if player in awaited:
                loads[player].wait(match, at)
            elif player and match in (load := loads[player]).waits:
                load.stop_waiting(match, at)

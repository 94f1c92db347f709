"""What the analyses of backgammon matches found, for analysts."""

from collections.abc import Iterator, Mapping, Sequence

from domain.aids.analysis import POINT, AnalysisFinished, loss_of, mark_of, totals_of
from domain.streams import Logged
from projections.projection import Projection, Transaction

_REAL = "DOUBLE PRECISION"
_ACT = {
    "match_id": "TEXT",
    "version": "INTEGER",
    "game_number": "INTEGER",
    "seat": "INTEGER",
    "player": "TEXT",
    "die1": "INTEGER",
    "die2": "INTEGER",
}
_TABLES: Mapping[str, Mapping[str, str]] = {
    "analyses": {
        "match_id": "TEXT",
        "seat": "INTEGER",
        "player": "TEXT",
        "plays": "INTEGER",
        "cube_decisions": "INTEGER",
        "play_loss": _REAL,
        "cube_loss": _REAL,
        "error_rate": _REAL,
        "luck": _REAL,
        "engine": "TEXT",
        "analysed_at": "BIGINT",
        "position": "BIGINT",
    },
    "analysed_decisions": {
        **_ACT,
        "kind": "TEXT",
        "played": "TEXT",
        "best": "TEXT",
        "equity": _REAL,
        "loss": _REAL,
        "mark": "TEXT",
        "counted": "BOOLEAN",
        "position": "BIGINT",
    },
    "analysed_rolls": {**_ACT, "luck": _REAL, "position": "BIGINT"},
}

_Rows = Iterator[Sequence[object]]


class AnalysisTables(Projection):
    name = "analyses"
    version = 1
    gather_s = busy_gather_s = 1.0
    wants = (AnalysisFinished.name,)

    def tables(self) -> Sequence[str]:
        return [
            f"CREATE TABLE {self.table(name)} ({', '.join(map(' '.join, columns.items()))})"
            for name, columns in _TABLES.items()
        ]

    def query_indexes(self) -> Sequence[str]:
        return [
            f"CREATE INDEX {table}_{column} ON {table} ({column})"
            for table in map(self.table, _TABLES)
            for column in ("match_id", "position")
        ]

    def views(self) -> Mapping[str, str]:
        return {
            name: f"SELECT {', '.join(columns)} FROM {self.table(name)}"
            for name, columns in _TABLES.items()
        }

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        for logged in events:
            found = logged.read(AnalysisFinished)
            rows = _seats(found, logged.event["at"]), _decisions(found), _rolls(found)
            for (name, columns), own in zip(_TABLES.items(), rows, strict=True):
                placed = [(logged.key, *row, logged.position) for row in own]
                tx.insert(self.table(name), list(columns), placed)


def _seats(found: AnalysisFinished, at: int) -> _Rows:
    for seat, player in enumerate(found.players):
        yield seat, player, *totals_of(found, seat), found.engine, at


def _decisions(found: AnalysisFinished) -> _Rows:
    for each in found.decisions:
        where = each["version"], each["game"], each["seat"], found.players[each["seat"]]
        best, equity = each["choices"][0]
        judged = best, equity / POINT, loss_of(each) / POINT, mark_of(each), each["counted"]
        yield *where, *(each["dice"] or (None, None)), each["kind"], each["played"], *judged


def _rolls(found: AnalysisFinished) -> _Rows:
    for roll in found.rolls:
        where = roll["version"], roll["game"], roll["seat"], found.players[roll["seat"]]
        yield *where, *roll["dice"], roll["luck"] / POINT

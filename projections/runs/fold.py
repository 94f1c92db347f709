"""The tables of runs, and how each ended run or race changes them."""

from collections.abc import Mapping, Sequence
from operator import itemgetter

import orjson

from domain.catalogue import Catalogue
from domain.match.events import MatchEnded
from domain.runs.finishes import Finish, finishes_in
from domain.runs.settings import checks_allowed, countdown_of
from domain.streams import Logged
from projections.bests import Bests
from projections.names import NAMING
from projections.points import Totals, game_scope, scopes_of
from projections.projection import Transaction
from projections.rows import Record, Rows
from projections.voidable import Voidable

PODIUM = 3

_RUN = {
    "match_id": "TEXT NOT NULL",
    "seat": "INTEGER NOT NULL",
    "player": "TEXT NOT NULL",
    "game": "TEXT NOT NULL",
    "list": "TEXT",
    "variety": "TEXT NOT NULL",
    "countdown": "TEXT NOT NULL",
    "day": "TEXT",
    "attempt": "INTEGER NOT NULL",
    "race": "BOOLEAN NOT NULL",
    "reason": "TEXT NOT NULL",
    "ranked": "BOOLEAN NOT NULL",
    "assisted": "TEXT",
    "elapsed_ms": "BIGINT NOT NULL",
    "entries": "INTEGER NOT NULL",
    "hints": "INTEGER NOT NULL",
    "checks": "INTEGER NOT NULL",
    "checks_allowed": "INTEGER",
    "points": "BIGINT NOT NULL",
    "ended_at": "BIGINT NOT NULL",
    "position": "BIGINT NOT NULL",
    "total_ms": "BIGINT NOT NULL",
}
_TIMES = ("elapsed_ms", "total_ms")
_ON_A_PODIUM = ("match_id", "player", "ended_at", "hints", "checks", "checks_allowed", *_TIMES)

SOLVES = "reason = 'solved'"


def list_scope(slug: str, list_name: str) -> str:
    return f"{game_scope(slug)}/{list_name}"


class RunTables(Voidable):
    name = "runs"
    version = 2
    gather_s = 0.1
    wants = (MatchEnded.name, *NAMING)

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.runs = self.table("runs")
        self.podiums = self.table("podiums")

    def tables(self) -> Sequence[str]:
        return (
            *super().tables(),
            *Totals.tables(self),
            Bests.table(self),
            f"CREATE TABLE {self.runs} ({', '.join(map(' '.join, _RUN.items()))})",
            # `solves` is the few fastest by either time, as JSON, so one row is one whole table.
            f"""CREATE TABLE {self.podiums} (
                id TEXT PRIMARY KEY,
                game TEXT NOT NULL,
                list TEXT,
                variety TEXT NOT NULL,
                countdown TEXT NOT NULL,
                solves TEXT NOT NULL
            )""",
        )

    def query_indexes(self) -> Sequence[str]:
        runs, podiums = self.runs, self.podiums
        return (
            *Totals.indexes(self),
            f"CREATE INDEX {runs}_own ON {runs} (player, ended_at, match_id) WHERE {SOLVES}",
            f"CREATE INDEX {runs}_own_at ON {runs} (player, game, ended_at, match_id)"
            f" WHERE {SOLVES}",
            f"CREATE INDEX {runs}_position ON {runs} (position)",
            f"CREATE INDEX {podiums}_order ON {podiums} (game, variety, id)",
        )

    def views(self) -> Mapping[str, str]:
        return {"runs": f"SELECT {', '.join(_RUN)} FROM {self.runs}"}

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        finales = self.standing_finales(tx, events)
        finishes = [f for finale in finales for f in finishes_in(finale, self._catalogue)]
        runs = [_row(finish) for finish in finishes]
        totals = Totals(tx, self, events)
        bests = Bests(tx, self, totals, finishes)
        for finish, run in zip(finishes, runs, strict=True):
            if finish.counts:
                scopes = [*scopes_of(finish.puzzle.family, run["game"])]
                scopes += [list_scope(run["game"], run["list"])] if run["list"] else []
                bests.count(finish, scopes, run["points"])
        bests.flush()
        totals.flush()
        tx.insert(self.runs, list(_RUN), map(itemgetter(*_RUN), runs))
        self._rank(tx, [run for run in runs if run["ranked"]])

    def _rank(self, tx: Transaction, solves: Sequence[Record]) -> None:
        table = ("game", "list", "variety", "countdown")
        podiums = Rows(tx, self.podiums, ("id",))
        podiums.fetch(map(_podium_of, solves))
        for solve in solves:
            podium = podiums.edit((_podium_of(solve),), lambda: {"solves": "[]"})
            rivals = [*orjson.loads(podium["solves"]), {c: solve[c] for c in _ON_A_PODIUM}]
            best = [each for time in _TIMES for each in fastest_of(rivals, time)]
            kept = [rival for rival in rivals if rival in best]
            podium.update({c: solve[c] for c in table}, solves=orjson.dumps(kept).decode())
        podiums.flush()


def fastest_of(solves: Sequence[Record], time: str) -> list[Record]:
    return sorted(solves, key=itemgetter(time, "ended_at"))[:PODIUM]


def _podium_of(run: Record) -> str:
    return f"{run['game']}/{run['variety']}/{run['countdown']}"


def _row(finish: Finish) -> Record:
    result, edition, run = finish.result, finish.edition, finish.run
    return {
        "match_id": result.match,
        "seat": run.seat,
        "player": finish.player,
        "game": result.game,
        "list": finish.puzzle.list_of(finish.settings),
        "variety": edition.variety,
        "countdown": countdown_of(finish.settings),
        "day": edition.day and str(edition.day),
        "attempt": edition.attempt,
        "race": finish.in_a_race,
        "reason": run.reason,
        "ranked": finish.is_ranked,
        "assisted": run.assisted,
        "elapsed_ms": run.elapsed_ms,
        "entries": run.entries,
        "hints": run.hints,
        "checks": run.checks,
        "checks_allowed": checks_allowed(finish.settings),
        "points": run.points,
        "ended_at": finish.at,
        "position": result.position,
        "total_ms": finish.total_ms,
    }

"""The daily tables. They take in no sealed part, and a word only from its day's `day_closed`."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict
from datetime import date
from functools import cached_property

from domain.catalogue import Catalogue
from domain.match.events import MatchCreated, MatchEnded
from domain.runs.calendar import DayClosed
from domain.runs.daily_words import DailyWord, Streak
from domain.runs.editions import Edition
from domain.runs.events import RunEnded
from domain.runs.rules import RunRules
from domain.streams import Logged
from projections.projection import Row, Transaction
from projections.rows import Record, Rows
from projections.voidable import Voidable

RANKED = "counts = 1 AND status = 'found'"

_WORD = ("list", "mode", "day", "length", "board", "word", "attribution", "position")
_TALLIED = ("list", "mode", "day", "length", "status", "guesses")
_OF_A_DAILY_EDITION = b'"attempt":'
_WHICH_WORD = "list TEXT NOT NULL, mode TEXT NOT NULL, length INTEGER NOT NULL"


def streak_in(row: Row) -> Streak:
    return Streak(row["last_day"], row["days"], row["best"])


class DailyTables(Voidable):
    name = "daily"
    version = 1
    gather_s = 0.1
    wants = (MatchCreated.name, RunEnded.name, MatchEnded.name, DayClosed.name)
    reads_finales = False

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.words = self.table("words")
        self.tries = self.table("tries")
        self.tallies = self.table("tallies")
        self.streaks = self.table("streaks")

    @cached_property
    def offered(self) -> Mapping[tuple[str, str], DailyWord]:
        """By game and variety."""
        return {
            (rules.slug, variety): word
            for rules in self._catalogue
            if isinstance(rules, RunRules)
            for variety, word in rules.puzzle.daily_words().items()
        }

    def tables(self) -> Sequence[str]:
        return (
            *super().tables(),
            # A mode that hides no word has one row with none, so that each closed day has a row.
            f"""CREATE TABLE {self.words} (
                {_WHICH_WORD},
                day TEXT NOT NULL,
                board INTEGER NOT NULL,
                word TEXT,
                attribution TEXT,
                position BIGINT NOT NULL,
                PRIMARY KEY (list, mode, day, length, board)
            )""",
            # A try `counts` if it was the first, and ended on the day itself.
            f"""CREATE TABLE {self.tries} (
                match_id TEXT PRIMARY KEY,
                player TEXT NOT NULL,
                {_WHICH_WORD},
                day TEXT NOT NULL,
                attempt INTEGER NOT NULL,
                status TEXT NOT NULL,
                counts INTEGER NOT NULL,
                elapsed_ms BIGINT,
                guesses INTEGER,
                hints INTEGER,
                ended_at BIGINT,
                position BIGINT
            )""",
            f"""CREATE TABLE {self.tallies} (
                {_WHICH_WORD},
                day TEXT NOT NULL,
                status TEXT NOT NULL,
                guesses INTEGER NOT NULL,
                players INTEGER NOT NULL,
                PRIMARY KEY ({", ".join(_TALLIED)})
            )""",
            f"""CREATE TABLE {self.streaks} (
                player TEXT NOT NULL,
                {_WHICH_WORD},
                last_day INTEGER NOT NULL,
                days INTEGER NOT NULL,
                best INTEGER NOT NULL,
                PRIMARY KEY (player, list, mode, length)
            )""",
        )

    def query_indexes(self) -> Sequence[str]:
        tries = self.tries
        return (
            f"CREATE INDEX {tries}_own ON {tries} (player, day)",
            f"CREATE INDEX {tries}_fastest ON {tries}"
            f" (day, list, mode, length, elapsed_ms, ended_at, position) WHERE {RANKED}",
        )

    def views(self) -> Mapping[str, str]:
        return {
            "daily_words": f"SELECT {', '.join(_WORD)} FROM {self.words} WHERE word IS NOT NULL",
            "daily_results": "SELECT match_id, player, list, mode, day, length, status, guesses,"
            f" elapsed_ms, ended_at, position FROM {self.tries} WHERE counts = 1",
        }

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        closed = (logged for logged in events if logged.type == DayClosed.name)
        tx.insert(self.words, _WORD, [row for logged in closed for row in self._printed(logged)])
        # Most matches are no daily word, and are told apart without being parsed.
        begun = {
            logged.key: logged
            for logged in events
            if logged.type == MatchCreated.name and _OF_A_DAILY_EDITION in logged.stored
        }
        ends = [logged for logged in events if logged.type in (RunEnded.name, MatchEnded.name)]
        tries = Rows(tx, self.tries, ("match_id",))
        tries.fetch([*begun, *(logged.key for logged in ends)])
        for match in begun.keys() - self.voided(tx) if begun else ():
            if row := self._try_begun(begun[match]):
                tries.edit((match,), dict).update(row)
        counted = []
        for logged in ends:
            if (row := tries.get(logged.key)) and row["status"] == "going":
                _end(tries.edit((logged.key,), dict), logged)
                counted += [row] * row["counts"]
        tries.flush()
        self._count(tx, counted)

    def _printed(self, logged: Logged) -> Iterator[Sequence[object]]:
        closed = logged.read(DayClosed)
        for (game, _), kind in self.offered.items():
            lengths = closed.answers.get(game, {}).get(kind.list, {})
            if (modes := lengths.get(str(kind.length))) is not None:
                which = (kind.list, kind.mode, closed.day, kind.length)
                for board, word in enumerate(modes.get(kind.mode, [None])):
                    yield (*which, board, word, kind.attribution, logged.position)

    def _try_begun(self, logged: Logged) -> Record | None:
        terms, edition = logged.event["data"], logged.event.get("given", {}).get("edition", {})
        kind = self.offered.get((terms["game"], edition.get("variety", "")))
        if kind is None or "day" not in edition:
            return None
        return {
            "player": terms["host"],
            "list": kind.list,
            "mode": kind.mode,
            "length": kind.length,
            "day": edition["day"],
            "attempt": edition["attempt"],
            "status": "going",
            "counts": 0,
            **dict.fromkeys(("elapsed_ms", "guesses", "hints", "ended_at", "position")),
        }

    def _count(self, tx: Transaction, tries: Sequence[Record]) -> None:
        tallies = Counter(tuple(row[column] for column in _TALLIED) for row in tries)
        added = ((*key, players) for key, players in tallies.items())
        tx.upsert(self.tallies, _TALLIED, ["players"], added, adding=["players"])
        whose = ("player", "list", "mode", "length")
        streaks = Rows(tx, self.streaks, whose)
        streaks.fetch(row["player"] for row in tries)
        for row in tries:
            kept = streaks.edit(tuple(row[column] for column in whose), lambda: asdict(Streak()))
            day = date.fromisoformat(row["day"]).toordinal()
            kept.update(asdict(streak_in(kept).after(day, found=row["status"] == "found")))
        streaks.flush()


def _end(row: Record, logged: Logged) -> None:
    """A match that is cut off, as at the limit of events, ends with no `run_ended` before it."""
    row.update(status="missed", ended_at=logged.event["at"], position=logged.position)
    if logged.type == RunEnded.name:
        run = logged.read(RunEnded)
        edition = Edition("", date.fromisoformat(row["day"]), row["attempt"])
        row.update(
            status="found" if run.solved else "missed",
            counts=int(run.reason != "expired" and edition.is_unseen_at(row["ended_at"])),
            elapsed_ms=run.elapsed_ms,
            guesses=run.entries,
            hints=run.hints,
        )

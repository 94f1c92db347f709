"""Questions about the daily words. Each `player` in an answer is an id."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date

from domain.refusals import NotFound, Unreadable, quoted
from domain.runs.daily_words import BY_PRECEDENCE, DailyWord, Streak
from projections.daily.fold import RANKED, DailyTables, streak_in
from projections.database import ReadDatabase
from projections.paging import Paging
from projections.projection import Row, Transaction
from schemas.daily import ArchiveQuery
from scoresheet.record.canonical import Json

FASTEST = 10

_OF_A_DAY = "list = ? AND mode = ? AND day = ?"

Series = Sequence[DailyWord]
"""One list's daily words in one mode, shortest first."""


class DailyQueries:
    def __init__(self, database: ReadDatabase, projection: DailyTables) -> None:
        self._database = database
        self._tables = projection

    def series(self, list_name: str, mode: str | None) -> Series:
        """With no mode, the list's first."""
        offered = self._tables.offered.values()
        if not (words := [word for word in offered if word.list == list_name]):
            names = ", ".join(dict.fromkeys(word.list for word in offered))
            raise NotFound("unknown_list", f"There is no list {quoted(list_name)}. Use: {names}.")
        modes = list(dict.fromkeys(word.mode for word in words))
        if mode is not None and mode not in modes:
            detail = f"The list {list_name} has no mode {quoted(mode)}. Use: {', '.join(modes)}."
            raise Unreadable("invalid_field", detail, field="mode")
        return [word for word in words if word.mode == (mode or modes[0])]

    async def archive(self, series: Series, query: ArchiveQuery, min_position: int) -> Json:
        sort = query.sort if ":" in query.sort else f"{query.sort}:desc"
        paging = Paging.read(sort, query.cursor, query.limit, {"day": "day"}, textual=["day"])
        position = await self._database.wait_for(self._tables, min_position)
        table, named = self._tables.words, [series[0].list, series[0].mode]
        # One word stands for each day, so that a page is cut between days.
        tests = ["list = ? AND mode = ? AND length = ? AND board = 0"]
        values = [*named, series[0].length]
        if query.month:
            tests.append("day BETWEEN ? AND ?")
            values += [f"{query.month}-01", f"{query.month}-31"]
        clause, values = paging.clause(tests, values)

        def read(tx: Transaction) -> tuple[list[str], str | None, Sequence[Row]]:
            closed = f"SELECT day, id FROM (SELECT *, day AS id FROM {table}) AS closed {clause}"
            rows, cursor = paging.page(tx.run(closed, values))
            days = [row["day"] for row in rows]
            return days, cursor, self._words(tx, series, min(days), max(days)) if days else []

        days, cursor, rows = await self._database.read(read)
        words = defaultdict[str, dict[str, list[str]]](dict)
        for row in rows:
            words[row["day"]].setdefault(str(row["length"]), []).extend(filter(None, [row["word"]]))
        items = [{"day": day, "words": words[day]} for day in days]
        page = {"items": items, "months": _months(days), "next": cursor, "position": position}
        return _heading(series) | page

    async def day(self, series: Series, day: date, member: str | None, min_position: int) -> Json:
        """A reader who is no member gets no member's row."""
        position = await self._database.wait_for(self._tables, min_position)
        which = [series[0].list, series[0].mode, str(day)]

        def read(tx: Transaction) -> list[Json]:
            words = self._words(tx, series, str(day), str(day))
            tallies = tx.run(f"SELECT * FROM {self._tables.tallies} WHERE {_OF_A_DAY}", which)
            tries = self._tries(tx, member, which) if member else []
            return [
                _table(kind, _at(kind, words), _at(kind, tallies))
                | {"fastest": self._fastest(tx, kind, which) if member else None}
                | {"you": _standing(_at(kind, tries)) if member else None}
                for kind in series
            ]

        items = await self._database.read(read)
        page = {"day": str(day), "items": items, "next": None, "position": position}
        return _heading(series) | page

    async def today(self, series: Series, day: date, player: str, min_position: int) -> Json:
        position = await self._database.wait_for(self._tables, min_position)
        named = [series[0].list, series[0].mode]
        own = f"SELECT * FROM {self._tables.streaks} WHERE player = ? AND list = ? AND mode = ?"
        tries, rows = await self._database.read(
            lambda tx: (self._tries(tx, player, [*named, str(day)]), tx.run(own, [player, *named]))
        )
        streaks = {row["length"]: streak_in(row) for row in rows}
        items = [
            {"length": kind.length, **_standing(_at(kind, tries))}
            | {"streak": {"current": streak.current(day.toordinal()), "best": streak.best}}
            for kind in series
            for streak in [streaks.get(kind.length, Streak())]
        ]
        page = {"day": str(day), "items": items, "next": None, "position": position}
        return _heading(series) | page

    def _words(self, tx: Transaction, series: Series, first: str, last: str) -> Sequence[Row]:
        return tx.run(
            f"SELECT day, length, word FROM {self._tables.words}"
            " WHERE list = ? AND mode = ? AND day BETWEEN ? AND ? ORDER BY day, length, board",
            [series[0].list, series[0].mode, first, last],
        )

    def _tries(self, tx: Transaction, player: str, which: Sequence[str]) -> Sequence[Row]:
        own = f"SELECT * FROM {self._tables.tries} WHERE player = ? AND {_OF_A_DAY}"
        return tx.run(own, [player, *which])

    def _fastest(self, tx: Transaction, kind: DailyWord, which: Sequence[str]) -> list[Json]:
        rows = tx.run(
            f"SELECT * FROM {self._tables.tries} WHERE {RANKED} AND {_OF_A_DAY} AND length = ?"
            f" ORDER BY elapsed_ms, ended_at, position LIMIT {FASTEST}",
            [*which, kind.length],
        )
        return [
            {"place": place, "match": row["match_id"], "level": kind.level}
            | {name: row[name] for name in ("player", "elapsed_ms", "guesses", "ended_at")}
            | {"head_start": row["hints"] > 0}  # A daily word has no other hint.
            for place, row in enumerate(rows, 1)
        ]


def _heading(series: Series) -> Json:
    return {"list": series[0].list, "mode": series[0].mode, "attribution": series[0].attribution}


def _at(kind: DailyWord, rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row["length"] == kind.length]


def _table(kind: DailyWord, words: Sequence[Row], tallies: Sequence[Row]) -> Json:
    finds = sorted((row["guesses"], row["players"]) for row in tallies if row["status"] == "found")
    return {
        "length": kind.length,
        "words": [row["word"] for row in words if row["word"]] if words else None,
        "players": sum(row["players"] for row in tallies),
        "finds": sum(players for _, players in finds),
        "guesses": {str(guesses): players for guesses, players in finds},
    }


def _standing(tries: Sequence[Row]) -> Json:
    figures = ("attempt", "elapsed_ms", "guesses")
    if not tries:
        return {"status": "not-yet", "match": None, **dict.fromkeys(figures)}
    row = min(tries, key=lambda row: (BY_PRECEDENCE.index(row["status"]), row["attempt"]))
    return {"status": row["status"], "match": row["match_id"], **{n: row[n] for n in figures}}


def _months(days: Sequence[str]) -> list[Json]:
    """These days laid out on a calendar, whose months and weeks come in the days' own order."""
    months = defaultdict[str, dict[int, list[str | None]]](dict)
    for day in map(date.fromisoformat, days):
        monday = day.toordinal() - day.weekday()
        months[f"{day:%Y-%m}"].setdefault(monday, [None] * 7)[day.weekday()] = str(day)
    return [{"month": month, "weeks": [*weeks.values()]} for month, weeks in months.items()]

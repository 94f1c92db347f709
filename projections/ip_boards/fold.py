"""The IP tables, and how results change them."""

from collections.abc import Mapping, Sequence

from domain.catalogue import Catalogue
from domain.match.events import MatchEnded
from domain.progress.ip import pay, pays
from domain.progress.puzzles import pay_for
from domain.progress.ratings import expected_score, ladder_of
from domain.results import Finale, Result
from domain.rules import AnyRules
from domain.runs.finishes import finishes_in
from domain.streams import Logged
from domain.time_controls import DAY_MS
from projections.bests import Bests
from projections.names import NAMING
from projections.points import Totals, scopes_of
from projections.projection import Transaction
from projections.rating_book import RatingBook
from projections.rows import Rows
from projections.voidable import Voidable

_AWARD = (
    "match_id",
    "seat",
    "player",
    "game",
    "position",
    "at",
    "price",
    "share",
    "multiplier",
    "points",
)


class IpBoards(Voidable):
    name = "ip"
    version = 3
    gather_s = 0.1
    wants = (MatchEnded.name, *NAMING)

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.awards = self.table("awards")

    def tables(self) -> Sequence[str]:
        return (
            *super().tables(),
            RatingBook.table(self),
            *Totals.tables(self),
            Bests.table(self),
            f"""CREATE TABLE {self.awards} (
                match_id TEXT NOT NULL,
                seat INTEGER NOT NULL,
                player TEXT NOT NULL,
                game TEXT NOT NULL,
                position BIGINT NOT NULL,
                at BIGINT NOT NULL,
                price INTEGER NOT NULL,
                share DOUBLE PRECISION NOT NULL,
                multiplier DOUBLE PRECISION NOT NULL,
                points INTEGER NOT NULL,
                PRIMARY KEY (match_id, seat)
            )""",
            # How many games each pair of players has finished on the day of their latest.
            f"""CREATE TABLE {self.table("meetings")} (
                pair TEXT PRIMARY KEY, day INTEGER NOT NULL, games INTEGER NOT NULL
            )""",
        )

    def query_indexes(self) -> Sequence[str]:
        return Totals.indexes(self)

    def views(self) -> Mapping[str, str]:
        columns = ", ".join("at AS ended_at" if column == "at" else column for column in _AWARD)
        return {"ip_awards": f"SELECT {columns} FROM {self.awards}"}

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        finales = self.standing_finales(tx, events)
        finished = (finale.result for finale in finales)
        paid = [(rules, r) for r in finished if pays(rules := self._catalogue.game(r.game), r)]
        book = RatingBook(tx, self)
        book.expect((result, ladder_of(rules, result)) for rules, result in paid if result.rated)
        meetings = Rows(tx, self.table("meetings"), ("pair",))
        meetings.fetch(_pair(result) for _, result in paid)
        totals = Totals(tx, self, events)
        awards = self._pay_runs(tx, totals, finales)
        for rules, result in paid:
            scopes = scopes_of(rules.family, rules.slug)
            earned = pay(
                rules, result, _meet(meetings, result), _winners_chance(book, rules, result)
            )
            for seat, (player, due) in enumerate(zip(result.players, earned, strict=True)):
                totals.add(player, scopes, result.ended_at, due.points, position=result.position)
                about = (result.match, seat, player, result.game, result.position, result.ended_at)
                awards.append((*about, due.price, due.share, due.multiplier, due.points))
        for part in (book, meetings, totals):
            part.flush()
        tx.insert(self.awards, _AWARD, awards)

    def _pay_runs(
        self, tx: Transaction, totals: Totals, finales: Sequence[Finale]
    ) -> list[Sequence[object]]:
        """The rows of their awards. A puzzle played again pays only what betters the best."""
        finishes = [f for end in finales for f in finishes_in(end, self._catalogue) if f.counts]
        bests = Bests(tx, self, totals, finishes)
        awards: list[Sequence[object]] = []
        for finish in finishes:
            result, due = finish.result, pay_for(finish)
            scopes = scopes_of(finish.puzzle.family, result.game)
            about = (result.match, finish.run.seat, finish.player, result.game, result.position)
            points = bests.count(finish, scopes, due.points)
            awards.append((*about, result.ended_at, due.price, due.share, 1, points))
        bests.flush()
        return awards


def _pair(result: Result) -> str:
    return " ".join(sorted(result.players))


def _meet(meetings: Rows, result: Result) -> int:
    """Count this game, and say how many these two had already finished that UTC day."""
    row = meetings.edit((_pair(result),), lambda: {"day": 0, "games": 0})
    # Gateways' clocks differ a little, and a day that has been left is not gone back to.
    if (day := result.ended_at // DAY_MS) > row["day"]:
        row.update(day=day, games=0)
    earlier: int = row["games"]
    row["games"] += 1
    return earlier


def _winners_chance(book: RatingBook, rules: AnyRules, result: Result) -> float | None:
    if not result.rated:
        return None
    before = [standing.rating for standing, _ in book.rate(result, ladder_of(rules, result))]
    winner = result.winner
    return None if winner is None else expected_score(before[winner], before[1 - winner])

"""The ladders' tables, and how results change them."""

from collections.abc import Mapping, Sequence

from domain.catalogue import Catalogue
from domain.match.events import MatchEnded
from domain.progress.ratings import OVERALL, ladder_of, pool_of
from domain.streams import Logged
from projections.projection import Transaction
from projections.rating_book import RatingBook
from projections.voidable import Voidable

_CHANGE = ("match_id", "seat", "ladder", "pool", "player", "position", "at", "before", "after")


class Ladders(Voidable):
    name = "ladders"
    version = 2
    gather_s = 0.1
    wants = (MatchEnded.name,)

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.ratings = self.table("ratings")
        self.changes = self.table("changes")

    def tables(self) -> Sequence[str]:
        return (
            *super().tables(),
            RatingBook.table(self),
            f"""CREATE TABLE {self.changes} (
                match_id TEXT NOT NULL,
                seat INTEGER NOT NULL,
                ladder TEXT NOT NULL,
                pool TEXT NOT NULL,
                player TEXT NOT NULL,
                position BIGINT NOT NULL,
                at BIGINT NOT NULL,
                before INTEGER NOT NULL,
                after INTEGER NOT NULL
            )""",
        )

    def query_indexes(self) -> Sequence[str]:
        ratings, changes = self.ratings, self.changes
        return (
            f"CREATE INDEX {ratings}_order ON {ratings} (ladder, pool, rank, player)",
            f"CREATE INDEX {changes}_match ON {changes} (match_id)",
            f"CREATE INDEX {changes}_history ON {changes} (player, ladder, pool, position)",
            f"CREATE INDEX {changes}_lately ON {changes} (ladder, pool, position)",
        )

    def views(self) -> Mapping[str, str]:
        return {
            "ratings": "SELECT player, ladder, pool, rating, wins + losses + draws AS games,"
            f" wins, losses, draws, streak FROM {self.ratings}",
            "rating_changes": "SELECT match_id, seat, player, ladder, pool, position,"
            f" at AS ended_at, before AS rating_before, after AS rating_after"
            f" FROM {self.changes}",
        }

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        results = [f.result for f in self.standing_finales(tx, events) if f.result.rated]
        to_rate = [
            (result, ladder)
            for result in results
            for ladder in (OVERALL, ladder_of(self._catalogue.game(result.game), result))
        ]
        book, changes = RatingBook(tx, self), []
        book.expect(to_rate)
        for result, ladder in to_rate:
            pool, when = pool_of(result), (result.position, result.ended_at)
            for seat, (before, after) in enumerate(book.rate(result, ladder)):
                who = (result.match, seat, ladder, pool, result.seats[seat].player)
                changes.append((*who, *when, before.rating, after.rating))
        book.flush()
        tx.insert(self.changes, _CHANGE, changes)

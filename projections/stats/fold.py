"""The totals, and what each ended match adds to them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from domain.catalogue import Catalogue
from domain.dice import DiceRolled
from domain.match.events import MatchEnded
from domain.match.state import IMPORTED
from domain.progress.ratings import ladder_of, pool_of
from domain.results import Finale, Result
from domain.streams import Logged
from projections.projection import Transaction
from projections.rating_book import RatingBook
from projections.voidable import Voidable

BAND_WIDTH = 100
UNRATED_BAND = 2**31 - 1
"""Above every rating, since a key cannot be null."""
EVERYONE = ""

FACES = tuple(f"face_{face}" for face in range(1, 7))
FIRST_MOVER = ("first_wins", "second_wins", "draws")

_TOTALS: Mapping[str, tuple[Mapping[str, str], Sequence[str]]] = {
    "first_moves": ({"pool": "TEXT", "game": "TEXT", "band": "INTEGER"}, FIRST_MOVER),
    "endings": ({"game": "TEXT", "status": "TEXT", "reason": "TEXT"}, ("matches",)),
    "dice": ({"player": "TEXT"}, (*FACES, "rolls", "doubles", "openings_won", "openings_lost")),
}
"""Each table's key, and its counts."""

_Tally = defaultdict[tuple[object, ...], Counter[str]]


class Stats(Voidable):
    name = "stats"
    version = 2
    gather_s = 0.25
    wants = (MatchEnded.name,)

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def tables(self) -> Sequence[str]:
        totals = (
            f"""CREATE TABLE {self.table(name)} (
                {", ".join(f"{column} {kind} NOT NULL" for column, kind in key.items())},
                {", ".join(f"{count} BIGINT NOT NULL" for count in counts)},
                PRIMARY KEY ({", ".join(key)})
            )"""
            for name, (key, counts) in _TOTALS.items()
        )
        return (*super().tables(), RatingBook.table(self), *totals)

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        tallies: dict[str, _Tally] = {name: defaultdict(Counter) for name in _TOTALS}
        # An imported game was not played here, so it is in none of these figures.
        standing = [f for f in self.standing_finales(tx, events) if f.result.origin != IMPORTED]
        book = RatingBook(tx, self)
        book.expect((f.result, self._ladder(f.result)) for f in standing if f.result.rated)
        for finale in standing:
            result = finale.result
            tallies["endings"][result.game, result.status, result.ending.reason]["matches"] += 1
            band = self._band(book, result)
            # A fork begins in the middle of a game, so its first move is not the game's.
            first = None if result.origin == "fork" else finale.first_mover
            if result.is_duel and first is not None:
                count = {first: "first_wins", None: "draws"}.get(result.winner, "second_wins")
                tallies["first_moves"][pool_of(result), result.game, band][count] += 1
        # The dice of a voided match were thrown all the same. Were they left out, an operator
        # could tidy these figures by voiding.
        for logged in events:
            if isinstance(logged, Finale):
                _count_dice(tallies["dice"], logged)
        book.flush()
        for name, tally in tallies.items():
            self._add(tx, name, tally)

    def _band(self, book: RatingBook, result: Result) -> int:
        """Rate a match, and give the band of its players' mean rating before it."""
        if not result.rated:
            return UNRATED_BAND
        both = sum(before.rating for before, _ in book.rate(result, self._ladder(result)))
        return both // (2 * BAND_WIDTH) * BAND_WIDTH

    def _ladder(self, result: Result) -> str:
        return ladder_of(self._catalogue.game(result.game), result)

    def _add(self, tx: Transaction, name: str, tally: _Tally) -> None:
        table, (key, counts) = self.table(name), _TOTALS[name]
        rows = ((*whose, *(added[count] for count in counts)) for whose, added in tally.items())
        tx.upsert(table, list(key), counts, rows, adding=counts)


def _count_dice(tally: _Tally, finale: Finale) -> None:
    players = finale.result.players
    for logged in finale.story:
        if logged.type != DiceRolled.name:
            continue
        data = logged.event["data"]
        first, second = data["dice"]
        if data["opening"]:
            # Ties are thrown again, so these two dice are not independent. Only who won is kept.
            won = 0 if first > second else 1
            tally[EVERYONE,]["openings_lost" if won else "openings_won"] += 1
            if players[0] != players[1]:
                tally[players[won],]["openings_won"] += 1
                tally[players[1 - won],]["openings_lost"] += 1
        else:
            for counts in (tally[EVERYONE,], tally[players[logged.event["seat"]],]):
                counts[FACES[first - 1]] += 1
                counts[FACES[second - 1]] += 1
                counts["rolls"] += 1
                counts["doubles"] += first == second

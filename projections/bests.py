"""Each member's best on each puzzle, for totals in which a puzzle counts only once."""

from collections.abc import Iterable, Sequence

from domain.runs.finishes import Finish
from projections.points import ALL_TIME, Totals, month_of
from projections.projection import Projection, Transaction
from projections.rows import Rows


class Bests:
    """A month has bests of its own, so that no later solve takes anything from its board."""

    @staticmethod
    def table(projection: Projection) -> str:
        return f"""CREATE TABLE {projection.table("bests")} (
            id TEXT NOT NULL, period TEXT NOT NULL, points BIGINT NOT NULL, PRIMARY KEY (id, period)
        )"""

    def __init__(
        self, tx: Transaction, projection: Projection, totals: Totals, finishes: Iterable[Finish]
    ) -> None:
        self._totals = totals
        self._rows = Rows(tx, projection.table("bests"), ("id", "period"))
        self._rows.fetch(_key(finish) for finish in finishes if finish.edition.key)

    def count(self, finish: Finish, scopes: Sequence[str], points: int) -> int:
        """Raise the totals by whatever this betters, and say by how much for all time."""
        at = finish.result.ended_at
        ever, this_month = (self._gain(finish, p, points) for p in (ALL_TIME, month_of(at)))
        # Points with a time go to all time as well, which may have had some of them already.
        for when, gain in ((at, this_month), (None, ever - this_month)):
            self._totals.add(finish.player, scopes, when, gain, position=finish.result.position)
        return ever

    def flush(self) -> None:
        self._rows.flush()

    def _gain(self, finish: Finish, period: str, points: int) -> int:
        if not (points and finish.edition.key):  # A puzzle with no key cannot come again.
            return points
        best = self._rows.edit((_key(finish), period), lambda: {"points": 0})
        gain: int = max(0, points - best["points"])
        best["points"] += gain
        return gain


def _key(finish: Finish) -> str:
    return f"{finish.player} {finish.grid}"

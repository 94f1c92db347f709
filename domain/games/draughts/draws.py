"""The draws that come by counting: repetitions, quiet turns and endgames."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from domain.games.draughts.position import Counts, Pieces
from domain.wording import either

Force = str
"""One side's material: a `K` for each king, then an `M` for each man."""


class Material(ABC):
    """The positions that an endgame count applies to. `str` describes them."""

    @abstractmethod
    def holds(self, one: Force, other: Force) -> bool:
        """Asked both ways round, and only when each side has a king."""


@dataclass(frozen=True)
class Against(Material):
    """Each key against any of the forces listed under it."""

    forces: dict[Force, tuple[Force, ...]]

    def holds(self, one: Force, other: Force) -> bool:
        return other in self.forces.get(one, ())

    def __str__(self) -> str:
        return ", or with ".join(
            f"{_in_words(one)} {either(f'against {_in_words(other)}' for other in others)}"
            for one, others in self.forces.items()
        )


@dataclass(frozen=True)
class KingsAgainstOne(Material):
    fewest: int

    def holds(self, one: Force, other: Force) -> bool:
        return other == "K" and "M" not in one and len(one) >= self.fewest

    def __str__(self) -> str:
        return f"a lone king against {_number(self.fewest)} or more kings and no men"


@dataclass(frozen=True)
class BothCrowned(Material):
    totals: tuple[int, ...]

    def holds(self, one: Force, other: Force) -> bool:
        return len(one) + len(other) in self.totals

    def __str__(self) -> str:
        return f"a king on each side and {either(self.totals)} pieces on the board"


@dataclass(frozen=True)
class Endgame:
    material: Material
    turns_each: int
    restarts: bool = False
    """A capture or crowning begins the count again, although the material still qualifies."""


@dataclass(frozen=True, kw_only=True)
class Draws:
    by_repetition: bool
    quiet_plies: int
    endgames: tuple[Endgame, ...] = ()

    def at_start(self, pieces: Pieces, quiet_plies: int) -> Counts:
        return Counts(quiet_plies, (pieces,), self._begun(pieces, {}))

    def after_progress(self, counts: Counts, pieces: Pieces, *, new_material: bool) -> Counts:
        """After a capture, or a move of a man."""
        endgames = counts.endgames and _ticked(counts)
        if new_material:
            endgames = self._begun(pieces, dict(endgames))
        return Counts(0, (pieces,), endgames)

    def after_king_move(self, counts: Counts, pieces: Pieces) -> Counts:
        return Counts(counts.quiet_plies + 1, (*counts.seen, pieces), _ticked(counts))

    def after_lost_turn(self, counts: Counts) -> Counts:
        """Being late cannot stretch a count. Nothing has moved, so nothing is repeated either."""
        return Counts(counts.quiet_plies + 1, counts.seen, _ticked(counts))

    def reason(self, counts: Counts) -> str | None:
        if self.by_repetition and counts.seen.count(counts.seen[-1]) >= 3:
            return "repetition"
        for _, plies_left in counts.endgames:
            if not plies_left:
                return "endgame-count"
        return "no-progress" if counts.quiet_plies >= self.quiet_plies else None

    def _begun(self, pieces: Pieces, running: dict[int, int]) -> tuple[tuple[int, int], ...]:
        """The counts for this material. One whose material has gone stops."""
        (black, white), kings, _ = pieces
        if not (black & kings and white & kings):
            return ()
        one, other = (
            "K" * (side & kings).bit_count() + "M" * (side & ~kings).bit_count()
            for side in (black, white)
        )
        return tuple(
            (index, running[index] if index in running and not row.restarts else 2 * row.turns_each)
            for index, row in enumerate(self.endgames)
            if row.material.holds(one, other) or row.material.holds(other, one)
        )


def _ticked(counts: Counts) -> tuple[tuple[int, int], ...]:
    return tuple([(index, plies_left - 1) for index, plies_left in counts.endgames])


def _number(count: int) -> str:
    return {2: "two", 3: "three"}.get(count, str(count))


def _in_words(force: Force) -> str:
    kinds = ((force.count("K"), "a king", "kings"), (force.count("M"), "a man", "men"))
    return " and ".join(f"{_number(n)} {many}" if n > 1 else one for n, one, many in kinds if n)

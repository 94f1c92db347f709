"""The games on offer, as the log knows them. An award for playing them all is judged by this."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from domain.events import Event
from domain.rules import AnyRules
from domain.runs.rules import RunRules
from domain.streams import Aggregate
from scoresheet.record.canonical import Json

GAMES = "games"
"""The key of the one stream that `OFFERING` has."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CatalogueChanged(Event):
    name = "catalogue_changed"

    games: tuple[Json, ...]
    """All of them: each one's `slug` and `family`, and whether it is a `puzzle`, for one seat.

    One at which a win earns no XP also has `pastime`.
    """

    @classmethod
    def to(cls, catalogue: Iterable[AnyRules]) -> "CatalogueChanged":
        games = (
            {"slug": rules.slug, "family": rules.family, "puzzle": isinstance(rules, RunRules)}
            | ({} if rules.customs.wins_earn_xp else {"pastime": True})
            for rules in sorted(catalogue, key=lambda rules: rules.slug)
        )
        return cls(games=tuple(games))


class Offering:
    def __init__(self, games: Sequence[Json] = ()) -> None:
        self.family_of: dict[str, str] = {game["slug"]: game["family"] for game in games}
        self.families: dict[str, list[str]] = {}
        self.contests: dict[str, list[str]] = {}
        """Each family's games, less its puzzles and pastimes."""
        self.pastimes = {game["slug"] for game in games if game.get("pastime")}
        for game in games:
            self.families.setdefault(game["family"], []).append(game["slug"])
            if not (game["puzzle"] or game.get("pastime")):
                self.contests.setdefault(game["family"], []).append(game["slug"])


OFFERING = Aggregate[Event | None](
    "catalogue", None, (CatalogueChanged,), lambda _, event, __: event, latest_only=True
)

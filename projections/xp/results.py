"""What results earn."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from domain.catalogue import Catalogue
from domain.members import BOT_PLAYERS
from domain.offering import GAMES, CatalogueChanged, Offering
from domain.progress.awards import Award
from domain.progress.outings import (
    Career,
    Fate,
    Outing,
    bots_beaten_in,
    claims_for,
    fates_in,
    upset_by,
)
from domain.progress.puzzles import claims_for_run, was_played
from domain.progress.ratings import OVERALL, pool_of
from domain.results import Finale, Result
from domain.runs.finishes import Finish, finishes_in
from domain.streams import Logged
from domain.ties import BuddyAdded, TieChanged
from projections.documents import Documents
from projections.projection import Projection, Transaction
from projections.rating_book import RatingBook
from projections.xp.ledger import Ledger
from scoresheet.record.canonical import Json


@dataclass(frozen=True, slots=True)
class _OnOffer:
    games: Sequence[Json] = ()


@dataclass(slots=True)
class _Regard:
    """What one player is to another."""

    buddy: bool = False
    lost_at: list[str] = field(default_factory=list)


class Results:
    @staticmethod
    def tables(projection: Projection) -> Sequence[str]:
        documents = (projection.table(name) for name in ("careers", "regards", "offering"))
        return (RatingBook.table(projection), *map(Documents.table, documents))

    def __init__(
        self,
        tx: Transaction,
        projection: Projection,
        catalogue: Catalogue,
        ledger: Ledger,
        results: Sequence[Result],
    ) -> None:
        self._catalogue = catalogue
        self._ledger = ledger
        self._book = RatingBook(tx, projection)
        self._book.expect((result, OVERALL) for result in results if result.rated)
        self._on_offer = Documents(tx, projection.table("offering"), _OnOffer)
        self._offering: Offering | None = None
        self._regards = Documents(tx, projection.table("regards"), _Regard)
        self._regards.fetch(pair for result in results for pair in _pairs(result))
        self.careers = Documents(tx, projection.table("careers"), Career)
        self.careers.fetch(player for result in results for player in result.players)

    def catalogue_changed(self, logged: Logged) -> None:
        self._on_offer[GAMES] = _OnOffer(logged.read(CatalogueChanged).games)
        self._offering = None

    def buddy_changed(self, logged: Logged) -> None:
        tie = logged.read(TieChanged)
        self._regards[_pair(tie.player, tie.other)].buddy = logged.type == BuddyAdded.name

    def ended(self, finale: Finale) -> None:
        result = finale.result
        for finish in filter(was_played, finishes_in(finale, self._catalogue)):
            self._run_ended(finale, finish)
        if not (fates := fates_in(result)):
            return
        offering = self._current_offering()
        # A log may hold matches from before it first listed the games.
        family = offering.family_of.get(result.game) or self._catalogue.game(result.game).family
        losers = [p for p, fate in fates.items() if fate == "lost" and p not in BOT_PLAYERS]
        bots_beaten = bots_beaten_in(result, fates)
        upset = self._rate(result)
        for player, fate in fates.items():
            beaten = losers if fate == "won" else []
            regards = {rival: self._regards.get(_pair(player, rival)) for rival in beaten}
            outing = Outing(
                match=result.match,
                game=result.game,
                family=family,
                fate=fate,
                plies=result.plies,
                day=self._ledger.today(player, finale),
                people_beaten=beaten,
                buddy_beaten=any(regard and regard.buddy for regard in regards.values()),
                avenged=[rival for rival, r in regards.items() if r and result.game in r.lost_at],
                upset=upset if fate == "won" else None,
                bots_beaten=bots_beaten if fate == "won" else (),
                is_contest=result.game not in offering.pastimes,
            )
            career = self.careers[player] = self.careers[player].after(outing)
            self._ledger.claim(player, finale, claims_for(outing, career, offering), outing)
            if fate == "won":
                self._remember_losses(result.game, player, fates)

    def flush(self) -> None:
        for part in (self._book, self._on_offer, self._regards, self.careers):
            part.flush()

    def _current_offering(self) -> Offering:
        self._offering = self._offering or Offering(self._on_offer[GAMES].games)
        return self._offering

    def _run_ended(self, finale: Finale, finish: Finish) -> None:
        player, game = finish.player, finish.result.game
        outing = Outing(
            match=finale.key,
            game=game,
            family=finish.puzzle.family,
            fate="won" if finish.run.solved else "lost",
            plies=finish.run.entries,
            day=self._ledger.today(player, finale),
        )
        before = self.careers[player]
        claims = list(claims_for_run(finish, before, self._current_offering()))
        self.careers[player] = before.after_run(game)
        self._ledger.claim(player, finale, claims, outing)

    def _remember_losses(self, game: str, winner: str, fates: Mapping[str, Fate]) -> None:
        for loser in (player for player, fate in fates.items() if fate == "lost"):
            if game not in (lost_at := self._regards[_pair(loser, winner)].lost_at):
                lost_at.append(game)

    def _rate(self, result: Result) -> Award | None:
        if not result.rated or pool_of(result) != "people":
            return None
        before = [standing for standing, _ in self._book.rate(result, OVERALL)]
        winner = result.winner
        return None if winner is None else upset_by(before[winner], before[1 - winner])


def _pair(player: str, other: str) -> str:
    return f"{player} {other}"


def _pairs(result: Result) -> Iterator[str]:
    players = result.players
    return (_pair(player, other) for player in players for other in players if player != other)

"""A record as the positions that it passes through."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from domain.catalogue import Catalogue
from domain.match.state import Match
from domain.record.sheet import Sheet
from domain.record.verify import NONSENSE, entry_of
from domain.rules import StillSealedError
from scoresheet.audit.findings import counted
from scoresheet.record.canonical import Json
from scoresheet.terminal.words import spelt_out


class NoSuchMomentError(Exception):
    """Its text says what the record does have."""


@dataclass(frozen=True, slots=True)
class Moment:
    """The match just after one event."""

    event: Json
    match: Match
    game: int
    """Counts from 1, in a match of several games."""
    is_move: bool
    move: int
    """How many moves there have been in this game, by all seats."""
    own_move: int
    """And how many by the event's own seat."""

    @property
    def version(self) -> int:
        return self.match.version


class Replay:
    """It believes the events. Whether they should be believed is for `verify` to say."""

    def __init__(self, entries: Sequence[Json], catalogue: Catalogue) -> None:
        self.moments: list[Moment] = []
        self.cut_short: str | None = None
        try:
            for moment in _moments(entries, catalogue):
                self.moments.append(moment)
        except (StillSealedError, *NONSENSE) as error:
            cause = (
                "it needs a part that this copy keeps sealed"
                if isinstance(error, StillSealedError)
                else "`scoresheet verify` says what is damaged or still sealed"
            )
            self.cut_short = f"version {len(self.moments) + 1} cannot be replayed: {cause}"
        if not self.moments:
            raise NoSuchMomentError(self.cut_short or "the record has no entries")

    @property
    def games(self) -> int:
        return self.moments[-1].game

    def at(self, version: int) -> Moment:
        if not 1 <= version <= len(self.moments):
            raise self._none(f"the record has versions 1 to {len(self.moments)}")
        return self.moments[version - 1]

    def move(self, number: int, *, seat: int | None = None, game: int | None = None) -> Moment:
        """Counted among the moves of one seat and of one game, if those are named."""
        moves = [
            moment
            for moment in self.of_game(game)
            if moment.is_move and seat in (None, moment.event["seat"])
        ]
        if not 1 <= number <= len(moves):
            whose = "" if seat is None else f" by seat {seat}"
            where = f"game {game}" if game else "the record"
            raise self._none(f"{where} has {counted(len(moves), 'move')}{whose}")
        return moves[number - 1]

    def of_game(self, game: int | None) -> list[Moment]:
        if game is not None and not 1 <= game <= self.games:
            raise self._none(f"the record has {counted(self.games, 'game')}")
        return [moment for moment in self.moments if game in (None, moment.game)]

    def _none(self, extent: str) -> NoSuchMomentError:
        return NoSuchMomentError(
            f"{extent}, and then {self.cut_short}" if self.cut_short else extent
        )


def _moments(entries: Sequence[Json], catalogue: Catalogue) -> Iterator[Moment]:
    sheet = Sheet(catalogue, entries[0]["event"]["match"])
    game, moves, by_seat, between_games = 1, 0, Counter[int | None](), False
    for raw in entries:
        event = raw["event"]
        if event["version"] != sheet.version + 1:
            raise ValueError("an event is out of its place")
        sheet.replay([entry_of(raw)])
        if between_games and sheet.match.outcome is None:
            game, by_seat = game + 1, Counter()
        is_move, moves = sheet.match.moves > moves, sheet.match.moves
        by_seat[event["seat"]] += is_move
        if is_move:
            event = spelt_out(raw)
        yield Moment(event, sheet.match, game, is_move, by_seat.total(), by_seat[event["seat"]])
        between_games = event["type"] == "game_ended"

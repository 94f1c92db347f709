"""What a match came to, in the few facts that ratings and points are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from domain.boards.events import BoardResized, OpenerDrawn, TurnPassed
from domain.events import MovePlayed
from domain.match.events import MatchCreated, MatchEnded, MatchStarted, SeatTaken, TermsChanged
from domain.match.state import Status, status_after
from domain.runs.editions import Edition
from domain.runs.events import UNSOLVED, RunEnded
from domain.streams import Logged
from scoresheet.record.canonical import Json

_PLIES = (MovePlayed.name, TurnPassed.name)
_TERMS = (MatchCreated.name, TermsChanged.name)


def is_draw(winners: Sequence[int], reason: str, seats: int) -> bool:
    """Alone there is nobody to draw with, and racers who both fail have both lost."""
    return not winners and seats > 1 and reason != UNSOLVED


@dataclass(frozen=True, slots=True)
class Result:
    match: str
    game: str
    settings: Json
    """With the board's final `size`, and the `opener` that a lot gave."""
    seats: Sequence[SeatTaken]
    status: Status
    ending: MatchEnded
    ratable: bool
    """By its terms and its players. It still has to finish, and not be voided."""
    plies: int
    started_at: int | None
    ended_at: int
    position: int
    clock: Json | None = None
    origin: str | None = None
    """The kind of its `origin`, such as `fork`, if it was not simply created."""
    edition: Edition | None = None
    """Set if it was a run or a race."""
    runs: Sequence[RunEnded] = ()

    @property
    def players(self) -> list[str]:
        return [seat.player for seat in self.seats]

    @property
    def is_duel(self) -> bool:
        """Played to a result between two different players. A race is two solves, not a game."""
        two = len(set(self.players)) == len(self.seats) == 2
        return two and self.status == "finished" and self.edition is None

    @property
    def rated(self) -> bool:
        return self.ratable and self.is_duel

    @property
    def winner(self) -> int | None:
        return self.ending.winners[0] if len(self.ending.winners) == 1 else None

    def favoured(self, seat: int) -> bool:
        """Whether it had a head start, or its opponent a handicap."""

        # With either of those nobody swaps, so seat 0 keeps the opener's colour.
        def is_its(advantage: str) -> bool | None:
            given = self.settings.get(advantage)
            return given and (given["colour"] == self.settings["opener"]) == (seat == 0)

        return is_its("head_start") is True or is_its("handicap") is False


@dataclass(frozen=True)
class Finale(Logged):
    """A `match_ended`, with every event of its match."""

    story: Sequence[Logged]

    @cached_property
    def result(self) -> Result:
        terms: Json = {}
        drawn: Json = {}
        seats: dict[int, SeatTaken] = {}
        plies, started_at = 0, None
        runs: list[RunEnded] = []
        for logged in self.story:
            if logged.type in _PLIES:
                plies += 1
            elif logged.type in _TERMS:
                terms |= logged.event["data"]
            elif logged.type == SeatTaken.name:
                taken = logged.read(SeatTaken)
                seats[taken.seat] = taken
            elif logged.type == MatchStarted.name:
                started_at = logged.event["at"]
            elif logged.type == BoardResized.name:
                drawn["size"] = logged.read(BoardResized).size
            elif logged.type == OpenerDrawn.name:
                drawn["opener"] = logged.read(OpenerDrawn).colour
            elif logged.type == RunEnded.name:
                runs.append(logged.read(RunEnded))
        ending = self.read(MatchEnded)
        edition = self.story[0].event.get("given", {}).get("edition")
        return Result(
            match=self.key,
            game=terms["game"],
            settings=terms["settings"] | drawn,
            seats=[seats[number] for number in sorted(seats)],
            status=status_after(ending.reason),
            ending=ending,
            ratable=terms["unrated"] is None and not any(seat.unrates for seat in seats.values()),
            plies=plies,
            started_at=started_at,
            ended_at=self.event["at"],
            position=self.position,
            clock=terms["clock"],
            origin=terms.get("origin", {}).get("kind"),
            edition=edition and Edition.from_fact(edition),
            runs=runs,
        )

    @property
    def first_mover(self) -> int | None:
        """The seat that really moved first, whatever a lot, a handicap or the dice decided."""
        return next((e.event["seat"] for e in self.story if e.type == MovePlayed.name), None)

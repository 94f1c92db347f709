"""Each seat's run as it ended, in the public facts that tables, IP and XP are made from."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from domain.catalogue import Catalogue
from domain.events import MovePlayed
from domain.match.events import MatchStarted
from domain.results import Finale, Result
from domain.runs.editions import Edition
from domain.runs.events import HelpGiven, RunEnded, RunPaused, RunResumed
from domain.runs.puzzle import SOLVED, AnyPuzzle
from domain.runs.rules import RunRules
from domain.streams import Logged

_OUT_OF_TIME = "time"
_OFF_THE_BOARD = (SOLVED, _OUT_OF_TIME, "resigned", "expired")
_STARTING_THE_CLOCK = (MovePlayed.name, HelpGiven.name, RunResumed.name)


@dataclass(frozen=True, slots=True)
class Finish:
    result: Result
    puzzle: AnyPuzzle
    settings: Any
    edition: Edition
    run: RunEnded
    at: int
    """When this seat's run ended. A race goes on until the other's has too."""
    off_the_clock_ms: int = 0
    """How long its player had the puzzle while the clock stood."""

    @property
    def total_ms(self) -> int:
        """All the time to think, since a puzzle once seen can be worked out on paper."""
        return self.run.elapsed_ms + self.off_the_clock_ms

    @property
    def player(self) -> str:
        return self.result.players[self.run.seat]

    @property
    def in_a_race(self) -> bool:
        return len(self.result.seats) > 1

    @property
    def grid(self) -> str:
        """The same for all runs of one puzzle."""
        return f"{self.result.game}/{self.edition.key or self.result.match}"

    @property
    def counts(self) -> bool:
        """A run that only expired, to make room for another, has no result."""
        return self.result.status == "finished"

    @property
    def board_lost(self) -> bool:
        """By the puzzle's own rules, as when the guesses run out."""
        return self.run.reason not in _OFF_THE_BOARD

    @property
    def played_out(self) -> bool:
        """Unsolved, but not given up. A racer who runs out of time has given up."""
        return self.board_lost or (self.run.reason == _OUT_OF_TIME and not self.in_a_race)

    @property
    def is_ranked(self) -> bool:
        """Whether its time may stand beside others'."""
        if self.in_a_race and self.edition.level is not None:
            return False  # Either racer may have seen the level before.
        return self.run.solved and not self.run.assisted and self.edition.is_unseen_at(self.at)


def finishes_in(finale: Finale, catalogue: Catalogue) -> list[Finish]:
    """By seat. It is empty for any match but a run or a race."""
    result = finale.result
    if result.edition is None:
        return []
    rules = catalogue.game(result.game)
    assert isinstance(rules, RunRules)
    settings = rules.settle(result.settings)[0]
    times = {e.event["seat"]: e.event["at"] for e in finale.story if e.type == RunEnded.name}
    # A racer's clock runs from the first sight of the puzzle, and never stops.
    off_ms = _off_the_clock_ms(rules.puzzle, finale.story) if len(result.seats) == 1 else 0
    return [
        Finish(result, rules.puzzle, settings, result.edition, run, times[run.seat], off_ms)
        for run in sorted(result.runs, key=lambda run: run.seat)
    ]


def _off_the_clock_ms(puzzle: AnyPuzzle, story: Sequence[Logged]) -> int:
    """Of a lone run: its pauses, and the wait for its first entry unless that is an inspection."""
    stopping = (RunPaused.name,) if puzzle.inspection_ms else (RunPaused.name, MatchStarted.name)
    off_ms, since = 0, None
    for logged in story:
        if logged.type in stopping:
            since = logged.event["at"]
        elif since is not None and logged.type in (*_STARTING_THE_CLOCK, RunEnded.name):
            off_ms, since = off_ms + logged.event["at"] - since, None
    return off_ms

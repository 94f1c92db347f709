"""What a run earns: IP, as its price times a share that follows from the score, and XP."""

from collections.abc import Iterator
from dataclasses import dataclass

from domain.offering import Offering
from domain.progress import awards
from domain.progress.awards import Claim
from domain.progress.outings import Career, sets_completed
from domain.progress.rounding import half_up
from domain.runs.finishes import Finish
from domain.runs.pricing import Price
from domain.runs.puzzle import HELP_COSTS

_STEP = 5


@dataclass(frozen=True, slots=True)
class RunPay:
    price: int
    share: float

    @property
    def points(self) -> int:
        return max(_STEP, _STEP * half_up(self.price * self.share / _STEP)) if self.share else 0


def pay_for(finish: Finish) -> RunPay:
    price = finish.puzzle.price(finish.settings)
    return RunPay(price.points, _share(price, finish))


def _share(price: Price, finish: Finish) -> float:
    run = finish.run
    if not run.points:
        return 0
    if price.reference is None:
        helped = HELP_COSTS * (run.hints + run.checks)
        return run.points / (run.points + helped) if run.solved else 0
    quality = min(1, run.points / price.reference)
    return 0.5 + 0.5 * quality if run.solved else quality if finish.board_lost else 0


def was_played(finish: Finish) -> bool:
    """Opening a puzzle and giving it up at once is no play."""
    return finish.counts and (finish.run.entries > 0 or finish.run.solved or finish.played_out)


def claims_for_run(finish: Finish, before: Career, offering: Offering) -> Iterator[Claim]:
    result = finish.result
    if finish.run.solved:
        yield Claim(awards.PUZZLE_SOLVED, finish.grid)
    elif finish.played_out:
        yield Claim(awards.PUZZLE_PLAYED_OUT, finish.grid)
    if finish.in_a_race and result.winner == finish.run.seat:
        yield Claim(awards.RACE_WON, result.match)
    if result.game not in before.puzzles:
        yield Claim(awards.FIRST_PLAY, result.game)
        yield Claim(awards.FIRST_IN_FAMILY, finish.puzzle.family)
    yield from sets_completed(before.after_run(result.game), offering)

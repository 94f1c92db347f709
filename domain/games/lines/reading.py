"""The outlook of a line game: how each side stands, going by the threats on the board."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from domain.boards.colours import Colour
from domain.boards.grids import Cell
from domain.games.lines.board import LineBoard, Stones
from domain.games.lines.threats import Threats, has_other_defences, threats_of

Outlook = Literal["winning", "ahead", "even", "danger", "critical", "lost"]

READINGS_KEPT = 4096
"""Twice the longest game, so that going over a match again finds every position read."""


class Finding(NamedTuple):
    mover: Outlook
    opponent: Outlook
    forced: Sequence[Cell] = ()
    """The cells that led to it."""
    decided: bool = False
    pressing: bool = True
    """False while nothing worse than an open three is in the air."""


class Reading(NamedTuple):
    turn: Colour
    own: Threats
    """The mover's."""
    theirs: Threats
    finding: Finding

    def outlook_of(self, colour: Colour) -> Outlook:
        return self.finding.mover if colour == self.turn else self.finding.opponent

    @property
    def needs_an_answer(self) -> bool:
        return self.finding.mover in ("danger", "critical")

    @property
    def is_forming(self) -> bool:
        """The opponent could make an open three, and nothing is forced yet."""
        return not self.finding.pressing and bool(self.theirs.of("open-three"))

    def is_ignored_by(self, move: Cell) -> bool:
        """A four is no neglect of a threat, since it must itself be answered."""
        answers = move in self.finding.forced or move in self.own.fours
        return self.needs_an_answer and not answers


_NO_THREATS = Threats({}, frozenset())
_QUIET = Finding("even", "even", pressing=False)


@lru_cache(maxsize=READINGS_KEPT)
def read(board: LineBoard[Cell], position: Stones) -> Reading:
    """For a board whose variant `reads_threats`. A won game is winning against lost."""
    if verdict := position.verdict:
        won = Finding("winning", "lost", decided=True)
        ended = won if position.turn in verdict.winners else _turned(won)
        return Reading(
            position.turn, _NO_THREATS, _NO_THREATS, ended if verdict.winners else _QUIET
        )
    own, theirs = threats_of(board, position), threats_of(board, board.passed(position))
    if wins := own.of("five"):
        return Reading(position.turn, own, theirs, Finding("winning", "lost", wins, decided=True))
    finding = next(_findings(own, theirs), _QUIET)
    if finding.decided and has_other_defences(board):
        better = Finding("ahead", "critical", finding.forced)
        finding = better if finding.mover == "winning" else _turned(better)
    return Reading(position.turn, own, theirs, finding)


def _findings(own: Threats, theirs: Threats) -> Iterator[Finding]:
    """For a mover who cannot win at once. The first one counts."""
    if len(wins := theirs.of("five")) > 1:
        yield Finding("lost", "winning", wins, decided=True)
    if wins:
        yield Finding("danger", "ahead", wins)
    if cells := own.of("open-four"):
        yield Finding("winning", "critical", cells, decided=True)
    if (cells := own.of("double-threat")) and not theirs.can_force:
        yield Finding("winning", "critical", cells, decided=True)
    if cells := theirs.of("open-four"):
        yield Finding("danger", "ahead", cells)
    if len(forks := theirs.of("double-threat")) > 1 and not own.can_force:
        yield Finding("lost", "winning", forks, decided=True)
    if forks:
        yield Finding("critical", "ahead", forks)
    own_threes, their_threes = own.of("open-three"), theirs.of("open-three")
    if own_threes and not their_threes:
        yield Finding("ahead", "even", own_threes, pressing=False)
    if their_threes and not own_threes:
        yield Finding("even", "ahead", their_threes, pressing=False)


def _turned(finding: Finding) -> Finding:
    return finding._replace(mover=finding.opponent, opponent=finding.mover)

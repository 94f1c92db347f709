"""Go in SGF: handicaps, passes, and results that rest on another count than ours."""

import re
from collections.abc import Mapping
from decimal import Decimal
from itertools import groupby, takewhile

from domain.boards.colours import BLACK, WHITE
from domain.boards.grids import Cell, Grid
from domain.boards.state import Play
from domain.files.sgf import PASS, Sgf
from domain.files.story import Story
from domain.files.transcript import Declared, Transcript
from domain.games.go.board import PASSES_TO_END, GoBoard
from domain.rules import Outcome

_NUMBER = re.compile(r"[-+]?[0-9]{1,3}(?:[.,][0-9]{1,6})?")


class GoSgf(Sgf):
    game_type = "1"

    def mend(self, game: Transcript, grid: Grid, stones: dict[Cell, int]) -> None:
        # Some servers write a freely placed handicap as that many moves in a row.
        laid = list(takewhile(lambda move: move.side == BLACK and move.text != PASS, game.moves))
        points = {move.text for move in laid}
        if not stones and len(laid) == len(points) > 1 and game.tags.get("HA") == str(len(laid)):
            stones.update((grid.points[point], BLACK) for point in points)
            del game.moves[: len(laid)]
        # Other rules play on after two passes, to settle a dispute, or end with a third.
        runs = [list(run) for _, run in groupby(game.moves, lambda move: move.text == PASS)]
        for run in runs:
            if run[0].text == PASS:
                del run[PASSES_TO_END if run is runs[-1] else len(run) % PASSES_TO_END :]
        game.moves = [move for run in runs for move in run]

    def overruling(self, transcript: Transcript, state: Play, found: Outcome) -> Declared | None:
        """Our count takes every stone as alive and has its own komi. The file's may not."""
        lead, declared = _lead(state, transcript.tags.get("KM")), transcript.declared
        winners = () if not lead else (BLACK if lead > 0 else WHITE,)
        margin = _number(transcript.tags.get("RE").partition("+")[2])
        if declared and (declared.winners, margin) != (winners, abs(lead)):
            return declared
        if state.verdict is None or winners == state.verdict.winners:
            return None
        return Declared(transcript.line, winners, found.reason, state.verdict.score)

    def rules_properties(self, story: Story) -> Mapping[str, str]:
        start: Play = story.start
        setup = start.stage.setup
        handicap = {"HA": str(setup.odds)} if setup.odds and setup.favoured == BLACK else {}
        return {"RU": "Chinese", "KM": str(_komi(start)), **handicap}

    def margin(self, story: Story) -> str:
        play: Play = story.match.state
        return str(abs(_lead(play, story.heading.tags.get("KM", "")))) if play.verdict else ""


def _komi(play: Play) -> Decimal:
    board = play.stage.board
    assert isinstance(board, GoBoard)
    return Decimal(board.komi_half_points) / 2


def _lead(play: Play, komi: str) -> Decimal:
    """Black's, in a game that has been counted. Unless a file gives a komi, it is ours."""
    assert play.verdict is not None
    assert play.verdict.score is not None
    black, white = play.verdict.score
    given = _number(komi)
    return black - white - (_komi(play) if given is None else given)


def _number(text: str) -> Decimal | None:
    return Decimal(text.replace(",", ".")) if _NUMBER.fullmatch(text) else None

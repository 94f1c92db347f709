"""What the formats of board games share: the main line, its start, and unusual settings."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from domain.boards import events as happened
from domain.boards.colours import Colour
from domain.boards.grids import Grid
from domain.boards.state import Play
from domain.events import MovePlayed
from domain.files.story import Story
from domain.files.transcript import FaultError
from domain.refusals import quoted
from scoresheet.record.canonical import Json, NotRecordableError, check_recordable

# These say how the moves came about. A file needs only the moves, and where they began.
_OF_THE_SITTING = ("opener", "opening", "head_start", "take_back", "skip", "seat_swap", "resizing")


class Ply(NamedTuple):
    colour: Colour
    move: str | None
    """None where the turn went by: lost on time, given as a head start, or for want of a move."""
    grid: Grid
    """As it was then."""


def main_line(story: Story) -> tuple[Play, Sequence[Ply]]:
    """Where play began, and the plies that were not taken back."""
    start: Play = story.start
    plies: list[Ply] = []
    for before, event, after in story.steps():
        if isinstance(event, happened.OpenerDrawn):
            start = after
        elif isinstance(event, happened.TakenBack):
            del plies[after.plies :]
        elif after.plies > before.plies:
            move = event.move if isinstance(event, MovePlayed) else None
            plies.append(Ply(before.position.turn, move, before.stage.board.grid))
    return start, plies


def unusual_settings(story: Story, *said_otherwise: str) -> str | None:
    """Those that change the rules, as JSON for a tag of our own."""
    play: Play = story.match.state
    usual = story.match.rules.settle({})[0].model_dump(mode="json")
    settings = {
        name: value
        for name, value in play.stage.setup.settings.model_dump(mode="json").items()
        if value != usual[name] and name not in (*_OF_THE_SITTING, *said_otherwise)
    }
    return json.dumps(settings) if settings else None


def read_settings(text: str, line: int) -> Json:
    """The reverse of `unusual_settings`."""
    with suppress(ValueError, RecursionError, NotRecordableError):
        settings = json.loads(text or "{}")
        check_recordable(settings)
        if isinstance(settings, dict):
            return {name: value for name, value in settings.items() if name not in _OF_THE_SITTING}
    raise FaultError(line, f"The settings {quoted(text)} are not a JSON object of whole numbers.")

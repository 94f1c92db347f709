"""What a player may send to a run, beside a move."""

from typing import Literal

from domain.commands import Command, Decision


class Start(Decision):
    """In a race, see the puzzle and start your clock."""

    type: Literal["start"] = "start"


class Pause(Command):
    """Stop a run's clock. The board is withheld until you resume."""

    type: Literal["pause"] = "pause"


class Resume(Command):
    """Go on with a paused run."""

    type: Literal["resume"] = "resume"


class Hint(Command):
    """Ask for a hint, which costs 50 points."""

    type: Literal["hint"] = "hint"


class Check(Command):
    """Ask how much is wrong. It costs 50 points, unless the puzzle gives it free."""

    type: Literal["check"] = "check"


class Show(Command):
    """Ask which cells are wrong, which costs 50 points."""

    type: Literal["show"] = "show"


class Cheat(Command):
    """Have part of the answer filled in. The solve then has no points, and is in no table."""

    type: Literal["cheat"] = "cheat"

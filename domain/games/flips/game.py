"""The switches that a flipping game can set, and the rules text that follows from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setting, Setup, one_of
from domain.forms import Form
from domain.games.flips.board import FlipBoard, FlipView
from domain.rules import RulesText, bad_settings
from domain.wording import sentences

Centre = Literal["fixed", "laid"]

_CENTRES: Mapping[Centre, str] = {
    "fixed": "two discs of each colour stand crosswise in the four centre cells",
    "laid": "the first four discs fill the four empty centre cells, in any order, turning nothing",
}
_RING = "The centre is a rock, ringed by three discs of each colour."


@dataclass(frozen=True, kw_only=True)
class FlipGame(BoardGame):
    view = FlipView

    centres: tuple[Centre, ...] = ("fixed", "laid")
    """The starts on offer, the default first."""
    fewest_wins: bool = False

    def own_settings(self) -> Mapping[str, Setting]:
        if len(self.centres) == 1:
            return {}
        about = "Whether the four centre discs are in place, or are laid by the first four moves."
        return {"centre": Setting(one_of(*self.centres), self.centres[0], about)}

    def settle(self, setup: Setup) -> tuple[Form, Sequence[str]]:
        if setup.free_turns and not self._laid(setup):
            detail = "A free turn needs the laid centre: from the fixed one it can take every disc."
            raise bad_settings("settings.head_start", detail)
        return setup.settings, ()

    def board(self, setup: Setup) -> AnyBoard:
        return FlipBoard(setup, laid=self._laid(setup), fewest_wins=self.fewest_wins)

    def _laid(self, setup: Setup) -> bool:
        return bool(setup.option("centre", self.centres[0]) == "laid")

    def text(self) -> RulesText:
        usual, *others = self.centres
        hexagonal = self.layout.shape == "hexagon"
        return {
            "object": f"End the game with the {'fewest' if self.fewest_wins else 'most'} discs.",
            "board": (
                f"The board is a hexagon of hexagonal cells. {_RING}"
                if hexagonal
                else f"The board is square, and at the start {_CENTRES[usual]}."
            ),
            "play": (
                "Place a disc so that it flanks a run of enemy discs against another of yours, in "
                f"any of {'six' if hexagonal else 'eight'} directions. Every run that it flanks "
                "turns to your colour. You must move if you can, and are skipped if you cannot. "
                "When neither player can move, the discs are counted."
            ),
            "house_rules": sentences(
                [
                    "Empty cells count for nobody, and equal counts are a draw.",
                    *(f"With the {other} centre, {_CENTRES[other]}." for other in others),
                    "A free turn needs the laid centre." if self.free_turns else "",
                ]
            ),
        }

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        return ["Discs: black {black}, white {white}.".format_map(view["discs"])]

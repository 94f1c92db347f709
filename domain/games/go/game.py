"""The switches that a game of Go can set, and the rules text that follows from them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from domain.boards.board import AnyBoard
from domain.boards.game import BoardGame, Setup
from domain.forms import Form
from domain.games.go.board import GoBoard, GoView
from domain.games.go.handicap import most_stones
from domain.rules import RulesText, bad_settings
from domain.wording import sentences

_PARTNERS = (
    "Seats 0 and 2 share black, and seats 1 and 3 white. Partners take their colour's turns in "
    "rotation, a pass included, and may not confer. The player to move can resign for both."
)


@dataclass(frozen=True, kw_only=True)
class GoGame(BoardGame):
    view = GoView

    komi_half_points: int
    """Odd, as is the handicap's, so that a count cannot tie."""
    handicap_komi_half_points: int
    plies_per_point: int
    """Simple ko lets longer cycles go on for ever, so the game is counted at this length."""

    def settle(self, setup: Setup) -> tuple[Form, Sequence[str]]:
        if setup.odds > (most := most_stones(setup.grid)):
            detail = f"A {setup.size}×{setup.size} board takes at most {most} handicap stones."
            raise bad_settings("settings.head_start.odds", detail)
        return setup.settings, ()

    def board(self, setup: Setup) -> AnyBoard:
        komi = self.handicap_komi_half_points if setup.odds else self.komi_half_points
        return GoBoard(setup, komi, self.plies_per_point * setup.grid.area)

    def text(self) -> RulesText:
        return {
            "object": (
                "Hold the larger area: your stones, and the empty regions that touch only them. "
                f"White adds a komi of {self.komi_half_points / 2} points."
            ),
            "board": "Stones go on the crossings of a square grid. The column letters skip i.",
            "play": sentences(
                [
                    "A turn places a stone or passes. A group with no empty point beside it is "
                    "captured, and you may not leave your own so. A stone that has just taken a ko "
                    "cannot be retaken at once. Two passes in a row end the game.",
                    _PARTNERS if self.seat_counts != (2,) else "",
                ]
            ),
            "house_rules": (
                "Every stone on the board counts as alive, so capture dead ones before you pass. "
                "Prisoners score nothing, and there is no superko. A turn lost on time is a pass. "
                f"After {self.plies_per_point} plies for each point of the board, the game is "
                f"counted as it stands. With handicap stones, komi is "
                f"{self.handicap_komi_half_points / 2}."
            ),
        }

    def remarks(self, view: Mapping[str, Any]) -> Sequence[str]:
        area = "Area: black {black}, white {white}".format_map(view["area"])
        ko = [f"The ko at {view['ko']} cannot be retaken at once."] if view["ko"] else []
        return [f"{area} and {view['komi_half_points'] / 2} komi.", *ko]

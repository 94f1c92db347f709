"""The switches by which one line game differs from another."""

from dataclasses import dataclass, field
from typing import Literal

from domain.games.lines.codes import Code
from domain.games.lines.features import Features


@dataclass(frozen=True, slots=True, kw_only=True)
class Variant:
    code: Code = field(default_factory=Code)
    black_code: Code | None = None
    """Where black's differs."""

    stones: Literal["placed", "dropped", "attached", "either-colour", "slid"] = "placed"
    """How they reach the board. An attached one goes on the edge or beside another."""
    all_black: bool = False
    pieces: int = 0
    """How many each side places before it starts to slide them."""
    max_slides: int = 0
    clears_bottom_row: bool = False
    no_stacking: bool = False
    """A stone may not land on the one just played, while another column has room."""
    features: Features | None = None

    line_wins_for: Literal["mover", "opponent", "black"] = "mover"
    full_board_wins_for: Literal["opener", "white"] | None = None
    trap: int | None = None
    """A run of exactly this length loses, unless the same stone makes a line."""
    squares_win: bool = False
    captures_to_win: int | None = None
    reads_threats: bool = True
    """Whether a position can count as decided before its line is made."""

    @property
    def codes(self) -> tuple[Code, Code]:
        """By colour."""
        return self.black_code or self.code, self.code

"""The five-in-a-row games in SGF."""

from collections.abc import Iterable

from domain.boards.state import Play
from domain.files.format import Step
from domain.files.sgf import PASS, Sgf
from domain.files.transcript import Written


class GomokuSgf(Sgf):
    game_type = "4"

    def steps(self, state: Play, written: Written) -> Iterable[Step]:
        if written.text != PASS:
            return super().steps(state, written)
        # The rules have already passed for a colour with no move. Any other pass is a turn let go.
        stuck = [state.seating.colours[seat] for seat, why in state.passes if why == "no-move"]
        if written.side in stuck:
            return ()
        return super().steps(state, written._replace(text="forfeit"))

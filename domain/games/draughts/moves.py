"""How the pieces move and capture."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from domain.boards.colours import BLACK, WHITE, Colour
from domain.games.draughts.position import Move, Pieces
from domain.games.draughts.squares import Mask, Square, Squares, squares_in

Ray = tuple[Square, ...]
Jumps = dict[Square, tuple[Ray, ...]]
"""By square: the lines along which a piece may capture, as far as it can reach."""


@dataclass(frozen=True, kw_only=True)
class Movement:
    men_capture_backwards: bool
    kings_fly: bool
    must_take_most: bool = False
    crowns_in_passing: bool = False
    """A man that reaches the far row in the middle of a capture goes on as a king."""


def is_forward(colour: Colour, origin: Square, target: Square) -> bool:
    return (target > origin) == (colour == BLACK)


class MoveFinder:
    def __init__(self, movement: Movement, squares: Squares) -> None:
        self.movement, self.squares = movement, squares
        self._man_jumps = [self._jumps_of_men(colour) for colour in (BLACK, WHITE)]
        reach = squares.grid.columns if movement.kings_fly else 1
        self._king_jumps = {
            square: tuple(ray[: reach + 1] for ray in rays if len(ray) > 1)
            for square, rays in squares.rays.items()
        }
        self._man_steps = [self._steps_of_men(colour) for colour in (BLACK, WHITE)]
        self._king_steps = {
            square: tuple(
                tuple((1 << target, Move((square, target))) for target in ray[:reach])
                for ray in rays
            )
            for square, rays in squares.rays.items()
        }
        self.moves_again = lru_cache(maxsize=1)(self.moves)
        """One move is read, checked and read back, and a maze of captures is slow to search."""

    def moves(self, pieces: Pieces) -> Sequence[Move]:
        return self.captures(pieces) or self._steps(pieces)

    def is_blocked(self, pieces: Pieces) -> bool:
        sides, kings, turn = pieces
        own, empty = sides[turn], self.squares.all ^ sides[0] ^ sides[1]
        down, up = (own, own & kings) if turn == BLACK else (own & kings, own)
        for shift in self.squares.shifts:
            if (down << shift | up >> shift) & empty:
                return False
        return not self._capturers(pieces)

    def captures(self, pieces: Pieces) -> list[Move]:
        """Routes that share their start, end and victims are one move, under the first found."""
        capturers = self._capturers(pieces)
        if not capturers:
            return []
        found = [move for origin in squares_in(capturers) for move in self._from(pieces, origin)]
        if self.movement.must_take_most and len(found) > 1:
            most = max(move.victims.bit_count() for move in found)
            return [move for move in found if move.victims.bit_count() == most]
        return found

    def _capturers(self, pieces: Pieces) -> Mask:
        """The pieces that have a jump, found for the whole board at once."""
        sides, kings, turn = pieces
        own, enemies = sides[turn], sides[1 - turn]
        empty = self.squares.all ^ own ^ enemies
        flying = own & kings if self.movement.kings_fly else 0
        down = up = 0
        for shift in self.squares.shifts:
            above = (empty >> shift & enemies) >> shift
            below = (empty << shift & enemies) << shift
            down, up = down | above, up | below
            while flying and (above | below) & empty:
                above, below = (above & empty) >> shift, (below & empty) << shift
                down, up = down | above & flying, up | below & flying
        forwards, backwards = (down, up) if turn == BLACK else (up, down)
        turn_back = own if self.movement.men_capture_backwards else kings
        return own & (forwards | backwards & turn_back)

    def _from(self, pieces: Pieces, origin: Square) -> Iterable[Move]:
        sides, kings, turn = pieces
        is_king = bool(kings >> origin & 1)
        may_be_crowned = self.movement.crowns_in_passing and not is_king
        search = _Search(
            enemies=sides[1 - turn],
            occupied=(sides[0] | sides[1]) ^ 1 << origin,
            jumps=self._king_jumps if is_king else self._man_jumps[turn],
            crowning=self.squares.far_rows[turn] if may_be_crowned else 0,
            king_jumps=self._king_jumps,
        )
        search.goes_on((origin,), 0, False)
        return search.found.values()

    def _steps(self, pieces: Pieces) -> list[Move]:
        sides, kings, turn = pieces
        empty, men = self.squares.all ^ sides[0] ^ sides[1], sides[turn] & ~kings
        found = []
        for shift, steps in self._man_steps[turn]:
            movers = men & (empty >> shift if turn == BLACK else empty << shift)
            while movers:
                square = movers.bit_length() - 1
                found.append(steps[square])
                movers ^= 1 << square
        for square in squares_in(sides[turn] & kings):
            for slides in self._king_steps[square]:
                for target, move in slides:
                    if not target & empty:
                        break
                    found.append(move)
        return found

    def _jumps_of_men(self, colour: Colour) -> Jumps:
        any_way = self.movement.men_capture_backwards
        return {
            square: tuple(
                ray[:2]
                for ray in rays
                if len(ray) > 1 and (any_way or is_forward(colour, square, ray[0]))
            )
            for square, rays in self.squares.rays.items()
        }

    def _steps_of_men(self, colour: Colour) -> list[tuple[int, dict[Square, Move]]]:
        sign = 1 if colour == BLACK else -1
        return [
            (shift, {square: Move((square, square + sign * shift)) for square in self.squares.rays})
            for shift in self.squares.shifts
        ]


@dataclass(slots=True)
class _Search:
    """The captures of one piece."""

    enemies: Mask
    occupied: Mask
    """Victims stay in the way until the turn ends, but the piece has left its own square."""
    jumps: Jumps
    crowning: Mask
    """Where the piece changes to `king_jumps`."""
    king_jumps: Jumps
    found: dict[tuple[Square, Mask], Move] = field(default_factory=dict)
    searched: dict[tuple[Square, Mask], bool] = field(default_factory=dict)
    """Routes multiply far faster than the places that they lead to, so each is searched once."""

    def goes_on(self, route: tuple[Square, ...], victims: Mask, crowned: bool) -> bool:
        """Find every way to finish from here, and say whether there is a jump to be made."""
        here = route[-1], victims
        if here in self.searched:
            return self.searched[here]
        jumped = False
        for ray in (self.king_jumps if crowned else self.jumps)[route[-1]]:
            victim, landings = _jump(ray, self.occupied, self.enemies ^ victims)
            if not landings:
                continue
            jumped, taken = True, victims | victim
            now_crowned = crowned or bool(self.crowning >> landings[0] & 1)
            onward = [self.goes_on((*route, landing), taken, now_crowned) for landing in landings]
            # A king may stop behind its victim only if no square there has another jump.
            if not any(onward):
                for end in landings:
                    self.found.setdefault((end, taken), Move((*route, end), taken, now_crowned))
        self.searched[here] = jumped
        return jumped


def _jump(ray: Ray, occupied: Mask, prey: Mask) -> tuple[Mask, list[Square]]:
    """The first piece along a ray and, if it can be taken, the empty squares behind it."""
    victim, landings = 0, []
    for square in ray:
        if not occupied >> square & 1:
            if victim:
                landings.append(square)
        elif victim or not prey >> square & 1:
            break
        else:
            victim = 1 << square
    return victim, landings

"""What everybody sees of a backgammon match: enough for a board or a bot to work from alone."""

from typing import Literal

from typing_extensions import TypedDict

from domain.games.backgammon.board import BAR, OFF, Board, pips
from domain.games.backgammon.events import Ending, Result
from domain.games.backgammon.gnubg import write_gnubg_id
from domain.games.backgammon.scoring import may_leave_free
from domain.games.backgammon.settings import Pool, speed_pool
from domain.games.backgammon.state import Backgammon, Game, Phase
from domain.games.backgammon.xgid import write_xgid

OfferKind = Literal["double", "beaver", "raccoon"]
_OFFER_KINDS: tuple[OfferKind, ...] = ("double", "beaver", "raccoon")


class CubeView(TypedDict):
    value: int
    """While a double waits for its answer, this is what a pass costs."""
    owner: int | None
    """Null while it is centred."""


class DoubleView(TypedDict):
    seat: int
    """Who offers it."""
    kind: OfferKind
    value: int
    """What the cube will show if it is taken."""


class ResignationView(TypedDict):
    seat: int
    """Who offers it."""
    value: Result


class PlayView(TypedDict):
    seat: int
    dice: list[int]
    move: str
    """Empty if the roll could not be played."""
    forced: bool
    hits: list[int]
    """The points on which it hit, from the mover's side."""


class GameView(TypedDict):
    """A finished game, as its `game_ended` event gave it."""

    game: int
    winner: int
    reason: Ending
    result: Result
    cube: int
    points: int
    score: list[int]


class BackgammonView(TypedDict):
    """Every pair is by seat."""

    phase: Phase
    """What is awaited. In `double` and `resignation` it is the answer, and in `opening` a link."""
    turn: int | None
    """Whose turn it is, even while the other seat is awaited. Null before the opening roll."""
    board: list[list[int]]
    """Each seat's checkers on its own points 1 to 24. Its point p is the other's 25 - p."""
    bar: list[int]
    off: list[int]
    pips: list[int]
    dice: list[int] | None
    """The roll to be played, in the order thrown."""
    cube: CubeView
    double: DoubleView | None
    resignation: ResignationView | None
    last_play: PlayView | None
    """In this game."""
    length: int
    """0 in a money session."""
    score: list[int]
    crawford: bool
    """Whether this is the Crawford game."""
    jacoby: bool
    beavers: bool
    game: int
    """The number of the game on the board, from 1."""
    games: list[GameView]
    free_to_leave: list[bool]
    """Whether `abandon` would now end a money session at no cost."""
    next_roll: int | None
    """The number of the roll whose links are due next. Null in a refereed position."""
    rolls: list[int]
    """How often each seat has rolled, less the opening rolls, which are never doubles."""
    doubles: list[int]
    """How many of those were doubles. Fair dice give one in six."""
    pool: Pool
    clock_label: str
    xgid: str
    gnubg_id: str | None
    """`PositionID:MatchID`. Null if the cube or the score is too high for that format."""


def view_of(state: Backgammon) -> BackgammonView:
    game, stakes = state.game, state.stakes
    zero, one = game.board
    offer = game.resignation
    return {
        "phase": state.phase,
        "turn": game.turn,
        "board": [list(zero[1:BAR]), list(one[1:BAR])],
        "bar": [zero[BAR], one[BAR]],
        "off": [zero[OFF], one[OFF]],
        "pips": [pips(zero), pips(one)],
        "dice": list(game.dice) if game.dice else None,
        "cube": {"value": game.cube.value, "owner": game.cube.owner},
        "double": _double(game),
        "resignation": {"seat": offer.seat, "value": offer.value} if offer else None,
        "last_play": _last_play(game),
        "length": stakes.length,
        "score": list(state.score),
        "crawford": game.crawford,
        "jacoby": stakes.jacoby,
        "beavers": stakes.beavers,
        "game": len(state.games) + (not state.over),
        "games": [
            {
                "game": ended.game,
                "winner": ended.winner,
                "reason": ended.reason,
                "result": ended.result,
                "cube": ended.cube,
                "points": ended.points,
                "score": list(ended.score),
            }
            for ended in state.games
        ],
        "free_to_leave": [may_leave_free(state, 0), may_leave_free(state, 1)],
        "next_roll": state.links.roll if state.links else None,
        "rolls": list(state.rolls),
        "doubles": list(state.doubles),
        "pool": speed_pool(stakes.length),
        "clock_label": state.clock_label,
        "xgid": write_xgid(state),
        "gnubg_id": write_gnubg_id(state),
    }


def board_in(view: BackgammonView, seat: int) -> Board:
    """The board of a view, with this seat as the mover."""
    sides = (bytes([view["off"][s], *view["board"][s], view["bar"][s]]) for s in (seat, 1 - seat))
    return Board(*sides)


def _double(game: Game) -> DoubleView | None:
    if game.doubler is None:
        return None
    kind = _OFFER_KINDS[game.cube.offers - 1]
    return {"seat": game.doubler, "kind": kind, "value": game.cube.value * 2}


def _last_play(game: Game) -> PlayView | None:
    if (play := game.last_play) is None:
        return None
    return {
        "seat": play.seat,
        "dice": list(play.dice),
        "move": play.move,
        "forced": play.forced,
        "hits": sorted(play.hits, reverse=True),
    }

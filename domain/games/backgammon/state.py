"""A match or a money session as it stands, with the game in progress."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.dice import Links
from domain.games.backgammon.board import OPENING, Board, Dice
from domain.games.backgammon.events import GameEnded, Result
from domain.games.backgammon.settings import MONEY, Settings, clock_label

Phase = Literal["sign", "opening", "roll", "reveal", "move", "double", "resignation", "over"]

HIGHEST_CUBE = 2**20


@dataclass(frozen=True, slots=True)
class Stakes:
    """What holds for every game."""

    length: int
    jacoby: bool
    beavers: bool = False
    auto_doubles: int = 0

    @classmethod
    def of(cls, settings: Settings) -> "Stakes":
        money = settings.length == MONEY
        return cls(settings.length, money, settings.beavers, settings.auto_doubles)


@dataclass(frozen=True, slots=True)
class Cube:
    value: int = 1
    """What a pass would cost, while a double waits for its answer."""
    owner: int | None = None
    offers: int = 0
    """How far the standing offer has gone: 1 is a double, 2 a beaver and 3 a raccoon."""


class Resignation(NamedTuple):
    seat: int
    value: Result


class LastPlay(NamedTuple):
    seat: int
    dice: Dice
    move: str
    forced: bool
    hits: frozenset[int]


@dataclass(frozen=True, slots=True)
class Game:
    board: Board = OPENING
    """From seat 0's side, whoever is to move."""
    turn: int | None = None
    """Whose turn it is, even while the other seat answers an offer. None until the opening roll."""
    dice: Dice | None = None
    cube: Cube = Cube()
    crawford: bool = False
    resignation: Resignation | None = None
    declined: frozenset[Resignation] = frozenset()
    """In this turn."""
    acted: frozenset[int] = frozenset()
    """The seats that have chosen something in this game. A client reveals links by itself."""
    last_play: LastPlay | None = None

    def seen_by(self, seat: int) -> Board:
        return self.board.turned() if seat else self.board

    @property
    def begun(self) -> bool:
        return self.dice is not None or self.last_play is not None

    @property
    def doubler(self) -> int | None:
        """The seat whose double, beaver or raccoon waits for an answer."""
        if self.turn is None or not self.cube.offers:
            return None
        return self.turn if self.cube.offers % 2 else 1 - self.turn


@dataclass(frozen=True, slots=True)
class Backgammon:
    stakes: Stakes
    game: Game
    links: Links | None
    """None where dice are named and not rolled. Then nothing is played unasked, either."""
    score: tuple[int, int] = (0, 0)
    games: tuple[GameEnded, ...] = ()
    rolls: tuple[int, int] = (0, 0)
    """By seat, less the opening rolls, which can never be doubles."""
    doubles: tuple[int, int] = (0, 0)
    clock_label: str = clock_label(None)
    over: bool = False

    @property
    def phase(self) -> Phase:
        game, links = self.game, self.links
        if self.over:
            return "over"
        if links and not links.signed:
            return "sign"
        if game.turn is None:
            return "opening"
        if game.resignation:
            return "resignation"
        if game.cube.offers:
            return "double"
        if game.dice:
            return "move"
        return "reveal" if links and links.given else "roll"


def new_game(*, crawford: bool, links: Links | None) -> Game:
    # With nobody to throw an opening roll, seat 0 begins.
    return Game(turn=None if links else 0, crawford=crawford)


def new_match(settings: Settings, links: Links | None) -> Backgammon:
    # In a match to 1 both players need one point from the start.
    game = new_game(crawford=settings.length == 1, links=links)
    return Backgammon(Stakes.of(settings), game, links)

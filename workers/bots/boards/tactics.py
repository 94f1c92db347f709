"""What the search needs to know of a game: which moves to try, and what a position is worth."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from domain.boards.board import AnyBoard, Position
from domain.boards.colours import Colour, Verdict

WIN = 1_000_000
SURE = WIN - 1000
"""A value beyond this, either way, is a result that has been seen and no estimate."""

NodeT = TypeVar("NodeT", bound=Position)
MoveT = TypeVar("MoveT")
BoardT = TypeVar("BoardT", bound=AnyBoard)


@dataclass(frozen=True, slots=True)
class Stance:
    me: Colour
    """Every value is from this colour's side."""
    blocking: float
    chance: Random


class Tactics(ABC, Generic[NodeT, MoveT]):
    """Made for one turn. A node is a position, with whatever the family works out about it."""

    root: NodeT
    cost: int
    """The steps that one node takes, so that a budget lasts about as long in every game."""
    width: int | None = None
    """How many moves are followed from a node, in a game that has too many to follow all."""
    edge: int
    """A lead that is plainly worth having."""
    deepest = 40

    def __init__(self, stance: Stance) -> None:
        self.me, self.stance = stance.me, stance

    @abstractmethod
    def legal(self) -> Sequence[MoveT]:
        """Every move at the root."""

    @abstractmethod
    def write(self, move: MoveT) -> str: ...

    @abstractmethod
    def options(self, node: NodeT) -> Sequence[MoveT]:
        """The legal moves that are worth following, the likeliest first."""

    @abstractmethod
    def after(self, node: NodeT, move: MoveT) -> NodeT: ...

    @abstractmethod
    def stuck(self, node: NodeT) -> NodeT | None:
        """What follows a node that has no options, if anything does."""

    @abstractmethod
    def worth(self, node: NodeT) -> float:
        """Of a node with no verdict, as it stands."""

    def key(self, node: NodeT) -> object:
        """Equal for two nodes that are the same position, and hashable."""
        return node

    def forced(self, node: NodeT) -> Sequence[MoveT]:
        """The only moves that make sense, where a position cannot be judged until one is made."""
        return ()

    def sharp(self, node: NodeT) -> Sequence[MoveT]:
        """Those that the mover may still try beyond the search's depth, such as captures."""
        return ()

    def plies_to_solve(self) -> int | None:
        """How deep the end of the game lies, if it is near enough to search all the way."""
        return None

    def shortlist(self, moves: list[MoveT]) -> list[MoveT]:
        """Those of these moves at the root that a bot would ever make, the likeliest first."""
        return moves

    def glance(self, moves: Sequence[MoveT]) -> list[float]:
        """What each of these moves at the root seems to be worth, with no thought of a reply."""
        nodes = (self.after(self.root, move) for move in moves)
        return [self.result(node.verdict) if node.verdict else self.worth(node) for node in nodes]

    def result(self, verdict: Verdict, ply: int = 0) -> int:
        """The sooner a win comes the better, and the later a loss."""
        if not verdict.winners:
            return 0
        return WIN - ply if self.me in verdict.winners else ply - WIN


AnyTactics = Tactics[Any, Any]


class BoardTactics(Tactics[NodeT, MoveT], Generic[BoardT, NodeT, MoveT]):
    """Tactics that play by the referee's own board. Unless they say otherwise, nodes are its."""

    def __init__(self, board: BoardT, position: Any, stance: Stance) -> None:
        super().__init__(stance)
        self.board, self.position = board, position
        self.prepare()
        self.root = self.node(position)

    def prepare(self) -> None:
        """Work out what holds for the whole turn."""

    def node(self, position: Any) -> NodeT:
        node: NodeT = position
        return node

    def legal(self) -> Sequence[MoveT]:
        return self.board.moves(self.position)

    def write(self, move: MoveT) -> str:
        return self.board.write(move)

    def options(self, node: NodeT) -> Sequence[MoveT]:
        return self.board.moves(getattr(node, "position", node))

    def after(self, node: NodeT, move: MoveT) -> NodeT:
        return self.node(self.board.play(getattr(node, "position", node), move))

    def stuck(self, node: NodeT) -> NodeT | None:
        if len(self.board.colours) > 2:
            return None
        return self.node(self.board.passed(getattr(node, "position", node)))

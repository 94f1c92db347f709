"""What every backgammon player decides, be it the built-in evaluator or an engine."""

from abc import ABC, abstractmethod

from domain.games.backgammon.board import Board, Dice
from domain.games.backgammon.notation import listed
from workers.bots.backgammon.chances import Chances
from workers.bots.backgammon.evaluator import chances_after
from workers.bots.backgammon.ranking import at_a_glance
from workers.bots.backgammon.situation import Situation


class Player(ABC):
    @abstractmethod
    def play(self, situation: Situation, dice: Dice) -> str:
        """One of the listed plays."""

    @abstractmethod
    def doubles(self, situation: Situation) -> bool:
        """Asked only when the cube is the player's to turn, and a larger one could matter."""

    @abstractmethod
    def takes(self, situation: Situation) -> bool:
        """The opponent is on roll, and has doubled."""

    def chances_after(self, board: Board) -> Chances:
        """For the mover of a game still in play, with the opponent on roll."""
        return chances_after(board)

    def chances(self, situation: Situation) -> Chances:
        """Whoever is on turn, and whether or not they have rolled."""
        if not situation.on_turn:
            return self.chances(situation.turned()).turned()
        if situation.dice is None:
            return self.chances_after(situation.board.turned()).turned()
        board = situation.board
        if ranked := at_a_glance(situation, situation.dice):
            board = listed(board, situation.dice)[ranked[0]].board
        return self.chances_after(board) if any(board.mover[1:]) else chances_after(board)

"""The table games' computer player against players who move at random."""

from dataclasses import dataclass
from math import sqrt
from random import Random

from tests.support.tables import Seated, about, unskilled_move
from workers.bots.tables.turns import command


@dataclass
class Contest:
    games: int
    won: float
    """A shared win counts as a share."""
    fair: float
    """The share that a player of no skill would win."""

    @property
    def deviations(self):
        """How far above that it is, in standard deviations."""
        return (self.won - self.games * self.fair) / sqrt(self.games * self.fair * (1 - self.fair))


def contest(rules, seats, games, settings=None):
    """The computer takes each seat in turn, or each pair."""
    sides, won = 2 if rules.in_pairs else seats, 0
    settings = about(rules, "SHORTEST") if settings is None else settings
    for number in range(games):
        game, chooser = Seated(rules.slug, seats, settings, seed=number), Random(number)
        own = range(number % sides, seats, sides)
        while not game.outcome:
            seat = game.turn[0]
            if seat in own:
                move = command(game.shown_to_a_bot(seat), chooser)["move"]
            else:
                move = unskilled_move(rules, game.state, seat, game.moves(seat), chooser)
            game.play(move, seat=seat)
        winners = game.outcome.winners or range(seats)
        won += sum(seat in own for seat in winners) / len(winners)
    return Contest(games, won, 1 / sides)

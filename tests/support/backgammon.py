"""Backgammon from any position, through the stateless referee or in a whole match."""

from dataclasses import replace

import pytest

from domain.catalogue import Catalogue
from domain.dice import Links
from domain.games.backgammon.board import OPENING_SIDE, Board, side_of
from domain.games.backgammon.rules import BackgammonRules
from domain.games.backgammon.state import Backgammon, Cube, Game, Stakes
from domain.games.backgammon.xgid import write_xgid
from domain.referee import referee
from domain.refusals import Refused
from tests.support.playing import Playing

BACKGAMMON = BackgammonRules()
PLAYERS = ("player", "player")


def xgid(
    zero=None,
    one=None,
    *,
    dice=None,
    turn=0,
    cube=1,
    owner=None,
    length=7,
    score=(0, 0),
    crawford=False,
    beavers=False,
):
    """A position from each seat's checkers by its own points. Left out, they are unmoved."""
    board = Board(*(side_of(side) if side else OPENING_SIDE for side in (zero, one)))
    game = Game(board, turn, dice, Cube(cube, owner), crawford)
    return write_xgid(Backgammon(Stakes(length, length == 0, beavers), game, None, score))


def after(start, *moves, **settings):
    return referee(BACKGAMMON, settings, start, moves)


def seen(start, *moves, **settings):
    return BACKGAMMON.view(after(start, *moves, **settings).state, [])


def refusal(start, *moves):
    with pytest.raises(Refused) as caught:
        after(start, *moves)
    return caught.value


def playing_from(start, **terms):
    class FromPosition(BackgammonRules):
        def start(self, settings, seats):
            return replace(self.position(settings, seats, start), links=Links())

    return Playing("backgammon", catalogue=Catalogue([FromPosition()]), **terms)


def decisions(game, seat):
    return [decision["type"] for decision in game.legal(seat).decisions]


def move(game):
    """Play the first listed move."""
    return game.play(game.legal(game.on_turn).moves[0])


def to_the_first_move(game):
    while game.view()["phase"] in ("sign", "opening"):
        game.send(game.on_turn, *decisions(game, game.on_turn))
    return game


def concede(game, seat, value="single"):
    """Resign the game in progress, and return the data of its `game_ended`."""
    game.send(seat, "offer_resignation", value=value)
    game.send(1 - seat, "accept_resignation")
    return last_game(game)


def last_game(game):
    return game.events("game_ended")[-1]["data"]


def ends_after(game, ms):
    """The outcome that the timekeeper brings about after exactly this long, and no sooner."""
    game.wait(ms - 1)
    assert game.timeout() == []
    game.wait(1)
    game.timeout()
    return game.match.outcome

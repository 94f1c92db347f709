"""Start positions for the stateless referee, and the moves that it is sent."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from domain.commands import Command, Move
from domain.events import Event
from domain.games.backgammon import commands as sent
from domain.games.backgammon.board import BAR, CHECKERS, HOME, OFF, Board
from domain.games.backgammon.decide import decide, out_of_place, played
from domain.games.backgammon.events import DiceNamed
from domain.games.backgammon.evolve import evolve
from domain.games.backgammon.gnubg import read_gnubg_id, read_position_id
from domain.games.backgammon.notation import listed
from domain.games.backgammon.settings import LONGEST, MONEY, Settings
from domain.games.backgammon.state import HIGHEST_CUBE, Backgammon, Cube, new_match
from domain.games.backgammon.xgid import read_xgid
from domain.refusals import Refused, bad_start, illegal_move
from domain.rules import Table

_NAMED_DICE = re.compile(r"\s*([1-6])-?([1-6])\s*:(.*)", re.DOTALL)
_WORDS: Mapping[str, Command] = {
    "double": sent.Double(),
    "take": sent.Take(),
    "pass": sent.Pass(),
    "beaver": sent.Beaver(),
    "raccoon": sent.Beaver(),
    "accept": sent.AcceptResignation(),
    "decline": sent.DeclineResignation(),
}


def read_position(settings: Settings, text: str) -> Backgammon:
    """An XGID, `PositionID:MatchID`, or a Position ID alone with seat 0 to roll."""
    text = "".join(text.split())
    position, colon, match = text.partition(":")
    if text[:5].upper() == "XGID=":
        state = read_xgid(text[5:])
    elif ":" in match:
        state = read_xgid(text)
    elif colon:
        state = read_gnubg_id(position, match, beavers=settings.beavers)
    else:
        state = new_match(settings, None)
        state = replace(state, game=replace(state.game, board=read_position_id(position)))
    if state.stakes.length == 1 and state.game.cube == Cube():
        # Programs differ on whether to mark a match to 1, whose only game has no cube.
        state = replace(state, game=replace(state.game, crawford=True))
    for fault in (*_board_faults(state.game.board), *_score_faults(state), *_cube_faults(state)):
        raise bad_start(fault)
    return state


def refereed(state: Backgammon, seat: int, text: str, table: Table) -> Sequence[Event]:
    """A play that may bring its dice, as `31: 8/5 6/5` does; dice alone; or a cube action."""
    if command := _WORDS.get(text.strip().lower()):
        return decide(state, seat, command, table)
    events: list[Event] = []
    if named := _NAMED_DICE.fullmatch(text):
        dice, text = (int(named[1]), int(named[2])), named[3].strip()
        if state.phase == "roll":
            events.append(DiceNamed(seat=seat, dice=dice))
            state = evolve(state, events[0])
        elif state.game.dice and sorted(dice) != sorted(state.game.dice):
            rolled = f"{max(state.game.dice)}-{min(state.game.dice)}"
            raise illegal_move("wrong_dice", f"Seat {seat} has {rolled} to play.")
    if state.phase == "roll":
        raise Refused("not_rolled", "The referee rolls no dice. Name them, as in `31: 8/5 6/5`.")
    if state.phase != "move" or state.game.dice is None:
        raise out_of_place(state.phase)
    if not text.strip():
        if not listed(state.game.seen_by(seat), state.game.dice):
            return [*events, *played(state, seat, "")]
        if named:
            return events
    return [*events, *decide(state, seat, Move.model_construct(move=text), table)]


def _board_faults(board: Board) -> Iterator[str]:
    for point in range(1, BAR):
        if board.mover[point] and board.facing(point):
            yield f"Both players have checkers on seat 0's {point} point."
    if any(side[OFF] == CHECKERS for side in board):
        yield "A player has no checkers left, so that game is already over."
    if all(side[BAR] and min(side[1 : HOME + 1]) > 1 for side in board):
        yield "Both players are on the bar against a closed board, which no play can bring about."


def _score_faults(state: Backgammon) -> Iterator[str]:
    length, leader = state.stakes.length, max(state.score)
    if length > LONGEST:
        yield f"A match is to at most {LONGEST} points, not {length}."
    if length != MONEY and leader >= length:
        yield f"With a score of {leader}, a match to {length} is already over."
    if state.game.crawford and leader != length - 1:
        yield "It cannot be the Crawford game, because nobody needs exactly one point."


def _cube_faults(state: Backgammon) -> Iterator[str]:
    game, cube = state.game, state.game.cube
    if cube.value * (2 if cube.offers else 1) > HIGHEST_CUBE:
        yield f"The cube goes no higher than {HIGHEST_CUBE:,}."
    if game.crawford and cube != Cube():
        yield "The cube cannot be turned in the Crawford game."
    if cube.offers and (game.dice or game.resignation):
        yield "A double cannot be waiting for its answer after a roll or a resignation."
    doubled_owns_it = cube.owner not in (None, game.turn)
    if cube.offers == 1 and doubled_owns_it:
        yield "A player cannot have doubled with the opponent's cube."
    if cube.offers > 1 and not (state.stakes.beavers and doubled_owns_it):
        yield "A beaver needs a money game with beavers, and the cube with the player who beavered."

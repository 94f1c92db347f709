"""eXtreme Gammon's name for a position. Seat 0 is the upper-case player."""

import re

from domain.games.backgammon.board import BAR, CHECKERS, Board, Side, side_of
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.state import Backgammon, Cube, Game, Stakes
from domain.refusals import bad_start, quoted

_XGID = re.compile(
    r"(?P<points>[-a-zA-Z]{26}):(?P<cube>\d\d?):(?P<owner>0|-?1):(?P<turn>-?1)"
    r":(?P<dice>00|[1-6]{2}|[DBRdbr]):(?P<score0>\d{1,15}):(?P<score1>\d{1,15})"
    r":(?P<rules>[0-3]):(?P<length>\d{1,5})(?::\d\d?)?",
    re.ASCII,
)
_EXAMPLE = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"

_UPPER = "-ABCDEFGHIJKLMNO"
_LOWER = _UPPER.lower()
_SIGNS = {0: "1", 1: "-1", None: "0"}
_SEATS = {sign: seat for seat, sign in _SIGNS.items()}
_OFFERS = ("00", "D", "B", "R")
_JACOBY, _BEAVERS = 1, 2
_USUAL_CUBE_LIMIT = 10
"""As a power of two. Other programs expect it, so it is raised only when the cube passes it."""


def write_xgid(state: Backgammon) -> str:
    game, stakes = state.game, state.stakes
    upper, lower = game.board
    # The lower-case bar, then the points from seat 0's side, then the upper-case bar.
    points = [_UPPER[upper[p]] if upper[p] else _LOWER[lower[BAR - p]] for p in range(1, BAR)]
    power = game.cube.value.bit_length() - 1
    money_rules = _JACOBY * stakes.jacoby + _BEAVERS * stakes.beavers
    fields = (
        f"{_LOWER[lower[BAR]]}{''.join(points)}{_UPPER[upper[BAR]]}",
        power,
        _SIGNS[game.cube.owner],
        _SIGNS[game.turn or 0],
        f"{max(game.dice)}{min(game.dice)}" if game.dice else _OFFERS[game.cube.offers],
        *state.score,
        money_rules if stakes.length == MONEY else int(game.crawford),
        stakes.length,
        max(_USUAL_CUBE_LIMIT, power + bool(game.cube.offers)),
    )
    return f"XGID={':'.join(map(str, fields))}"


def read_xgid(text: str) -> Backgammon:
    """Read the fields after `XGID=`. Whether they make sense together is not checked here."""
    found = _XGID.fullmatch(text)
    if not found:
        raise bad_start(f"{quoted(text)} is not an XGID. One looks like {_EXAMPLE}.")
    points, action = found["points"], found["dice"].upper()
    if points[0].isupper() or points[BAR].islower():
        raise bad_start("An XGID begins with the lower-case bar and ends with the upper-case one.")
    length, rules = int(found["length"]), int(found["rules"])
    money = length == MONEY
    if not money and rules > 1:
        raise bad_start("In a match, the Crawford field of an XGID is 0 or 1.")
    offers = _OFFERS.index(action) if action in _OFFERS else 0
    game = Game(
        board=Board(_side(points, "A"), _side(points[::-1], "a")),
        turn=_SEATS[found["turn"]],
        dice=None if action in _OFFERS else (int(action[0]), int(action[1])),
        cube=Cube(2 ** int(found["cube"]), _SEATS[found["owner"]], offers),
        crawford=not money and bool(rules),
    )
    stakes = Stakes(length, money and bool(rules & _JACOBY), money and bool(rules & _BEAVERS))
    return Backgammon(stakes, game, None, (int(found["score0"]), int(found["score1"])))


def _side(points: str, one: str) -> Side:
    """One player's checkers, whose letters count up from `one`."""
    checkers = {
        point: ord(letter) - ord(one) + 1
        for point, letter in enumerate(points)
        if letter != "-" and letter.isupper() == one.isupper()
    }
    if (count := sum(checkers.values())) > CHECKERS:
        raise bad_start(f"A player has {CHECKERS} checkers, and this position gives one {count}.")
    return side_of(checkers)

"""GNU Backgammon's names for a position: `PositionID:MatchID`. Seat 0 is its player 1."""

import re
from base64 import b64decode, b64encode

from domain.games.backgammon.board import BAR, CHECKERS, Board, Side, side_of
from domain.games.backgammon.events import RESULTS
from domain.games.backgammon.settings import MONEY
from domain.games.backgammon.state import Backgammon, Cube, Game, Resignation, Stakes
from domain.refusals import bad_start, quoted

_POSITION_BYTES, _MATCH_BYTES = 10, 9
_POSITION_ID = re.compile(r"[A-Za-z0-9+/]{14}")
_MATCH_ID = re.compile(r"[A-Za-z0-9+/]{12}")

_WIDTHS = {
    "cube": 4,
    "owner": 2,
    "on_roll": 1,
    "crawford": 1,
    "status": 3,
    "to_act": 1,
    "doubled": 1,
    "resigned": 2,
    "die1": 3,
    "die2": 3,
    "length": 15,
    "score_of_seat1": 15,
    "score_of_seat0": 15,
    "no_jacoby": 1,
}
"""The fields of a Match ID in bits, from the lowest."""
_CENTRED = 3
_PLAYING, _OVER = 1, 2


def position_id(board: Board) -> str:
    """The mover is the player on roll."""
    bits = at = 0
    for count in board.opponent[1:] + board.mover[1:]:
        bits |= ((1 << count) - 1) << at
        at += count + 1
    return _encoded(bits, _POSITION_BYTES)


def read_position_id(text: str) -> Board:
    if not _POSITION_ID.fullmatch(text):
        raise bad_start(f"{quoted(text)} is neither an XGID nor a Position ID of 14 characters.")
    runs = [len(run) for run in f"{_decoded(text):080b}"[::-1].split("0")]
    opponent, mover, beyond = runs[:BAR], runs[BAR : 2 * BAR], runs[2 * BAR :]
    if any(beyond) or max(sum(opponent), sum(mover)) > CHECKERS:
        raise bad_start(f"That Position ID gives a player more than {CHECKERS} checkers.")
    return Board(_side(mover), _side(opponent))


def write_gnubg_id(state: Backgammon) -> str | None:
    """None if the cube or the score has outgrown its field."""
    game, cube = state.game, state.game.cube
    turn = game.turn or 0
    offered_by = game.resignation.seat if game.resignation else game.doubler
    fields = {
        "cube": cube.value.bit_length() - 1,
        "owner": _CENTRED if cube.owner is None else 1 - cube.owner,
        "on_roll": 1 - turn,
        # GNU Backgammon does not mark a match to 1.
        "crawford": game.crawford and state.stakes.length > 1,
        "status": _OVER if state.over else _PLAYING,
        "to_act": 1 - turn if offered_by is None else offered_by,
        "doubled": cube.offers > 0,
        "resigned": RESULTS.index(game.resignation.value) + 1 if game.resignation else 0,
        "die1": max(game.dice or (0,)),
        "die2": min(game.dice or (0,)),
        "length": state.stakes.length,
        "score_of_seat1": state.score[1],
        "score_of_seat0": state.score[0],
        "no_jacoby": not state.stakes.jacoby,
    }
    bits = at = 0
    for name, width in _WIDTHS.items():
        if fields[name] >> width:
            return None
        bits |= fields[name] << at
        at += width
    return f"{position_id(game.seen_by(turn))}:{_encoded(bits, _MATCH_BYTES)}"


def read_gnubg_id(position: str, match: str, *, beavers: bool) -> Backgammon:
    """The IDs do not say whether beavers are played. Their sense is not checked here."""
    board, fields = read_position_id(position), _match_fields(match)
    turn, to_act = 1 - fields["on_roll"], 1 - fields["to_act"]
    dice = fields["die1"], fields["die2"]
    if fields["status"] > _PLAYING:
        raise bad_start("That Match ID says that the game is already over.")
    if fields["owner"] == 2 or max(dice) > 6 or (min(dice) == 0) != (max(dice) == 0):
        raise bad_start("That Match ID has dice or a cube that cannot exist.")
    owner = None if fields["owner"] == _CENTRED else 1 - fields["owner"]
    offers = 0
    if fields["doubled"]:
        # The doubled player holds the cube early only by having beavered.
        offers = 2 if to_act == turn else 3 if owner == to_act else 1
    resigned = fields["resigned"]
    game = Game(
        board=board.turned() if turn else board,
        turn=turn,
        dice=dice if dice[0] else None,
        cube=Cube(2 ** fields["cube"], owner, offers),
        crawford=bool(fields["crawford"]),
        resignation=Resignation(1 - to_act, RESULTS[resigned - 1]) if resigned else None,
    )
    money = fields["length"] == MONEY
    stakes = Stakes(
        fields["length"], money and not fields["no_jacoby"], money and (beavers or offers > 1)
    )
    return Backgammon(stakes, game, None, (fields["score_of_seat0"], fields["score_of_seat1"]))


def _match_fields(text: str) -> dict[str, int]:
    if not _MATCH_ID.fullmatch(text):
        raise bad_start(f"{quoted(text)} is not a Match ID, which has 12 characters.")
    bits, fields = _decoded(text), {}
    for name, width in _WIDTHS.items():
        bits, fields[name] = divmod(bits, 1 << width)
    return fields


def _side(counts: list[int]) -> Side:
    return side_of(dict(enumerate(counts, 1)))


def _encoded(bits: int, size: int) -> str:
    return b64encode(bits.to_bytes(size, "little")).decode().rstrip("=")


def _decoded(text: str) -> int:
    return int.from_bytes(b64decode(text + "=" * (-len(text) % 4)), "little")

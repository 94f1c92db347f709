"""From a seat's view of a match to tactics for its position. A bot is told nothing else."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

import orjson

from domain.boards.board import AnyBoard
from domain.boards.colours import BLACK_AND_WHITE, Colour
from domain.boards.rules import BoardRules
from domain.catalogue import standard_catalogue
from domain.games.block_party.board import PartyBoard
from domain.games.draughts.board import DraughtsBoard
from domain.games.flips.board import FlipBoard
from domain.games.go.board import GoBoard
from domain.games.hex.board import HexBoard
from domain.games.lines.board import LineBoard
from domain.games.pieces.board import PieceBoard
from domain.games.races.board import RaceBoard
from domain.games.twists.board import TwistBoard
from scoresheet.record.canonical import Json
from workers.bots.boards.families.block_party import BlockParty
from workers.bots.boards.families.chess import Chess
from workers.bots.boards.families.draughts import Draughts, DraughtsExpert
from workers.bots.boards.families.five import FiveExpert
from workers.bots.boards.families.flips import Flips, FlipsExpert
from workers.bots.boards.families.go import Go, GoExpert
from workers.bots.boards.families.hex import Hex
from workers.bots.boards.families.lines import Captures, Drops, Lines
from workers.bots.boards.families.long_turns import LongTurns, LongTurnsExpert
from workers.bots.boards.families.odd_lines import Avoiding, SharedStones, Sliding
from workers.bots.boards.families.pieces import Pieces
from workers.bots.boards.families.races import Races, RacesExpert
from workers.bots.boards.families.twists import Twists
from workers.bots.boards.tactics import AnyTactics, Stance

_Maker = Callable[[Any, Any, Stance], AnyTactics]

_BY_BOARD: Mapping[type, _Maker] = {
    DraughtsBoard: Draughts,
    FlipBoard: Flips,
    GoBoard: Go,
    HexBoard: Hex,
    PartyBoard: BlockParty,
    PieceBoard: Pieces,
    RaceBoard: Races,
    TwistBoard: Twists,
}
_EXPERTS: Mapping[_Maker, _Maker] = {
    Draughts: DraughtsExpert,
    Flips: FlipsExpert,
    Go: GoExpert,
    Lines: FiveExpert,
    LongTurns: LongTurnsExpert,
    Races: RacesExpert,
}


def tactics_for(view: Json, stance: Stance, *, expert: bool) -> AnyTactics:
    state = view["state"]
    if "diagram" not in state:
        return Chess(state["fen"], state["moves"], stance)
    board = _board_of(view)
    maker = _for_lines(board) if isinstance(board, LineBoard) else _BY_BOARD[type(board)]
    maker = _EXPERTS.get(maker, maker) if expert else maker
    return maker(board, board.read_start(state["diagram"]), stance)


def colour_held(view: Json) -> Colour:
    (seat,), state = view["you"], view["state"]
    return _board_of(view).colours.index(state["colours"][seat]) if "diagram" in state else seat


def _for_lines(board: LineBoard[Any]) -> _Maker:
    variant = board.variant
    if variant.stones == "slid":
        return Sliding
    if variant.all_black or variant.stones == "either-colour":
        return SharedStones
    if variant.line_wins_for == "opponent":
        return Avoiding
    if variant.stones == "dropped":
        return Drops
    if variant.code.stones_per_turn > 1:
        return LongTurns
    return Captures if variant.captures_to_win else Lines


def _board_of(view: Json) -> AnyBoard:
    """The settings say how the match began. A lot may have been drawn since, or a resize agreed."""
    state = view["state"]
    settings = view["settings"] | {"size": state["grid"]["columns"]}
    if settings.get("opener") == "lot":
        opener = (BLACK_AND_WHITE.index(state["to_move"]) + state["plies"]) % 2
        settings["opener"] = BLACK_AND_WHITE[opener]
    return _board(view["game"], orjson.dumps(settings), len(view["seats"]))


@lru_cache(maxsize=64)
def _board(game: str, settings: bytes, seats: int) -> AnyBoard:
    rules = standard_catalogue().game(game)
    assert isinstance(rules, BoardRules)
    return rules.board(orjson.loads(settings), seats)

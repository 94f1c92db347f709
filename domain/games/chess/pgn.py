"""Chess in Portable Game Notation."""

import re

import chess

from domain.files.movetext import Dialect
from domain.files.story import Story
from domain.files.tagged import RESULT, TaggedFormat, numbered, wrapped
from domain.files.transcript import Declared, FaultError, Transcript
from domain.games.chess.fen import read_fen
from domain.games.chess.position import Position
from domain.refusals import quoted

_MOVE = (
    r"(?:[o0][-–]?[o0](?:[-–]?[o0])?"
    r"|[kqrbnp♔-♟]?[a-h]?[1-8]?[-–x:×]?[a-h][1-8](?:[=/]?[qrbn♕-♘♛-♞]|\([qrbn]\))?(?:e\.?p\.?)?)"
    r"[+#]{0,2}(?![\w=])"
)
_ONLY_CHESS = re.compile(r"\b1\.\s*+(?:[a-h][34]|N[acfh]3)\b", re.IGNORECASE)
_PIECE_OR_CASTLING = re.compile(r"\b(?:[NQKR][a-h]?x?[a-h][1-8]|O-O)\b", re.IGNORECASE)
_VARIANTS = ("", "standard", "chess", "normal", "from position", "?")
_DRAW_RULES = "DrawRules"
"""A tag of our own. Without it, moves after a fifth repetition could not be read back."""


class Pgn(TaggedFormat):
    name = suffix = "pgn"
    media_type = "application/vnd.chess-pgn"
    dialect = Dialect(move=_MOVE, result=RESULT, example="e4, Nxf7+ or O-O")
    side_tags = ("White", "Black")

    def likelihood(self, text: str) -> int:
        if _PIECE_OR_CASTLING.search(text) and re.search(r"\d\.", text):
            return 1
        return int(bool(_ONLY_CHESS.search(text)) and not re.search(r"\d[-:]\D\d", text))

    def set_up(self, game: Transcript) -> None:
        if (variant := game.tags.get("Variant")).lower() not in _VARIANTS:
            detail = f"The variant {quoted(variant)} is not played here, only standard chess."
            raise FaultError(game.tags.line_of("Variant", game.line), detail, "wrong_game")
        if game.tags.get(_DRAW_RULES) == "simplified":
            game.settings = {"draw_rules": "simplified"}
        if fen := game.tags.get("FEN"):
            game.start_line = game.tags.line_of("FEN", game.line)
            fen = read_fen(fen).fen()
            game.start = None if fen == chess.STARTING_FEN else fen
        # Where the pieces have small letters, `bxc3` is no longer sure to be the pawn's.
        if any(written.text[0] in "kqrn" for written in game.moves):
            game.moves = [written._replace(text=written.text.upper()) for written in game.moves]

    def declared(self, transcript: Transcript, state: Position) -> Declared | None:
        declared = transcript.declared
        if declared and declared.reason == "agreement" and state.claimable_draw:
            return declared._replace(reason=state.claimable_draw)
        return declared

    def write(self, story: Story) -> str:
        start: Position = story.start
        fen = start.board().fen()
        set_up = fen != chess.STARTING_FEN
        facts = {"SetUp": "1", "FEN": fen} if set_up else {}
        if start.simplified:
            facts[_DRAW_RULES] = "simplified"
        tags = self.tag_section(story, facts)
        sans = story.match.state.sans.split()
        moves = numbered(sans, first=start.move_number, second_begins=bool(start.turn))
        return f"{tags}\n{wrapped([*moves, self.result_of(story)])}\n"

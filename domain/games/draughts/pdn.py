"""The games of draughts in Portable Draughts Notation."""

import re
from collections.abc import Sequence

from domain.boards.colours import BLACK_AND_WHITE
from domain.boards.rules import BoardRules
from domain.boards.state import Play
from domain.files.boards import main_line, read_settings, unusual_settings
from domain.files.format import cannot_export
from domain.files.movetext import Dialect
from domain.files.story import Story
from domain.files.tag_pairs import tag_in
from domain.files.tagged import (
    DRAWN,
    FIRST_WINS,
    RESULT,
    SECOND_WINS,
    TaggedFormat,
    numbered,
    wrapped,
)
from domain.files.transcript import Declared, FaultError, Transcript
from domain.games.draughts.game import DraughtsGame
from domain.refusals import Refused, quoted

# Russian files are often typed with the Cyrillic letters that look like a, c, e and x.
_LOOK_ALIKES = str.maketrans("асехАСЕХ", "acexacex")
_POINT, _NUMBER = r"[a-lасе][0-9]{1,2}", r"[0-9]{1,2}"
_JOIN = r"[ ]?[-–—x:×х][ \t]{0,2}"
_MOVE = (
    rf"(?:{_POINT}(?:(?:{_JOIN})?{_POINT}){{1,40}}|{_NUMBER}(?:{_JOIN}{_NUMBER}){{1,40}})"
    r"\*?(?!\w)"
)
_FIRST_MOVE = re.compile(rf"\b1\.\s*+({_MOVE})", re.IGNORECASE)
_OUT_OF_TWO = {"2-0": FIRST_WINS, "0-2": SECOND_WINS, "1-1": DRAWN}


class Pdn(TaggedFormat):
    name = suffix = "pdn"
    media_type = "application/x-draughts-pdn"
    dialect = Dialect(
        move=_MOVE,
        result=rf"{RESULT}|2-0|0-2|1-1|0-0",
        example="32-28, 28x19 or c3-d4",
        bare_numbers=False,
    )
    side_tags = ("Black", "White")

    def __init__(self, rules: BoardRules) -> None:
        super().__init__(rules)
        assert isinstance(rules.game, DraughtsGame)
        self._game, self._board = rules.game, rules.board()
        self.first_side = BLACK_AND_WHITE.index(rules.game.openers[0])

    def likelihood(self, text: str) -> int:
        if game_type := tag_in(text, "GameType"):
            return 2 * self._is_own(game_type)
        if not (first := _FIRST_MOVE.search(text)):
            return 0
        move, fen = first[1].translate(_LOOK_ALIKES), tag_in(text, "FEN")
        try:
            self._board.parse(self._board.read_start(fen) if fen else self._board.start(), move)
        except Refused:
            return 0
        return int(move[0].isalpha() == self._game.algebraic)

    def _is_own(self, game_type: str) -> bool:
        return game_type.partition(",")[0].strip() == str(self._game.game_type)

    def set_up(self, game: Transcript) -> None:
        tags = game.tags
        if (game_type := tags.get("GameType")) and not self._is_own(game_type):
            own = f"{self.rules.name} is {self._game.game_type}"
            detail = f"The GameType is {quoted(game_type)}, and {own}. Import it as its own game."
            raise FaultError(tags.line_of("GameType", game.line), detail, "wrong_game")
        game.settings = read_settings(tags.get("Settings"), tags.line_of("Settings", game.line))
        if fen := tags.get("FEN"):
            game.start_line = tags.line_of("FEN", game.line)
            position = self._board.read_start(fen.translate(_LOOK_ALIKES))
            if position != self._board.start():
                quiet = position.counts.quiet_plies
                game.start = self._board.view(position)["fen"] + (f":H{quiet}" if quiet else "")
        game.moves = [move._replace(text=move.text.translate(_LOOK_ALIKES)) for move in game.moves]

    def result_in(self, text: str, line: int) -> Declared | None:
        return super().result_in(_OUT_OF_TWO.get(text, text), line)

    def sides(self, state: Play) -> Sequence[int]:
        return state.seating.colours

    def write(self, story: Story) -> str:
        start, plies = main_line(story)
        moves = [ply.move for ply in plies if ply.move]
        if len(moves) < len(plies):
            raise cannot_export("A turn went by without a move, which PDN has no way to write.")
        facts = {"GameType": str(self._game.game_type or ""), "Settings": unusual_settings(story)}
        if start.position != self._board.start() and not story.match.terms.imported:
            facts["FEN"] = self._board.view(start.position)["fen"]
        words = numbered(moves, second_begins=start.position.turn != self.first_side)
        return f"{self.tag_section(story, facts)}\n{wrapped([*words, self.result_of(story)])}\n"

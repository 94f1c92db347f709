"""Othello transcripts: with tags as in PGN, or as one run of cells such as `f5d6c3`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from domain.boards.board import AnyBoard
from domain.boards.colours import BLACK, BLACK_AND_WHITE, WHITE
from domain.boards.diagrams import write_diagram
from domain.boards.rules import BoardRules
from domain.boards.state import Play
from domain.files.boards import main_line, read_settings, unusual_settings
from domain.files.format import Step, cannot_export
from domain.files.movetext import Dialect
from domain.files.story import Story
from domain.files.tag_pairs import tag_in
from domain.files.tagged import RESULT, TaggedFormat
from domain.files.transcript import Declared, FaultError, Transcript, Written
from domain.games.flips.board import Discs
from domain.games.flips.game import FlipGame

_PASSES = ("pa", "ps", "pass", "--")
_COUNT = re.compile(r"([0-9]{1,3})-([0-9]{1,3})")
_OPENING = r"(?:f5|e6|d3|c4)"
_OTHELLO = re.compile(
    rf"(?:^|\b1\.)[ \t]*+{_OPENING}[ \t]*+(?:2\.[ \t]*+)?(?:[c-f][3-6])(?![-:x\d])",
    re.IGNORECASE | re.MULTILINE,
)
_CHESS = re.compile(r"\b(?:[NBQKR][a-h]?x?[a-h][1-8]|O-O|[a-h]x[a-h][1-8])\b", re.IGNORECASE)


class TaggedTranscript(TaggedFormat):
    name = suffix = "pgn"
    media_type = "text/plain"
    dialect = Dialect(
        move=r"[a-j](?:10|[1-9])(?!\d)|(?:pass|pa|ps|--)(?=[a-j]\d|[^\w-]|$)",
        result=rf"{RESULT}|\d{{1,3}}[-–:]\d{{1,3}}",
        example="f5 or D6",
        opening=rf"1\.|{_OPENING}(?:[a-h][1-8]){{9}}",
    )
    side_tags = ("Black", "White")

    def __init__(self, rules: BoardRules) -> None:
        super().__init__(rules)
        assert isinstance(rules.game, FlipGame)
        self._game, self._board_for = rules.game, rules.board

    # Reading

    def likelihood(self, text: str) -> int:
        if (variant := tag_in(text, "Variant").lower()) not in ("", "othello"):
            return 2 * (variant in (self.rules.slug, self.rules.name.lower()))
        return int(bool(_OTHELLO.search(text)) and not _CHESS.search(text))

    def split(self, text: str) -> Iterator[Transcript | FaultError]:
        for game in super().split(text):
            if isinstance(game, FaultError) or game.tags:
                yield game
            else:
                yield from self._one_to_a_line(game)

    def _one_to_a_line(self, run: Transcript) -> Iterator[Transcript]:
        """A line may also be the rest of a game, unless it opens and plays a cell again."""
        board = self._board_for()
        openings = board.listed(board.start())
        game, played = Transcript(run.line), set[str]()
        for line, on_it in groupby(run.moves, lambda written: written.line):
            moves = list(on_it)
            cells = {move.text.lower() for move in moves}.difference(_PASSES)
            if moves[0].text.lower() in openings and cells & played:
                yield game
                game, played = Transcript(line), set()
            game.moves += moves
            played |= cells
        yield game

    def set_up(self, game: Transcript) -> None:
        tags = game.tags
        game.settings = read_settings(tags.get("Settings"), tags.line_of("Settings", game.line))
        if diagram := tags.get("Diagram"):
            game.start_line = tags.line_of("Diagram", game.line)
            board = self._board_for(game.settings)
            game.start = _diagram(board, board.read_start(diagram))

    def result_in(self, text: str, line: int) -> Declared | None:
        count = _COUNT.fullmatch(text)
        if count is None or int(count[1]) + int(count[2]) <= 1:
            return super().result_in(text, line)
        black, white = int(count[1]), int(count[2])
        if black == white:
            return Declared(line, (), "declared", (black, white))
        winner = BLACK if (black < white) == self._game.fewest_wins else WHITE
        return Declared(line, (winner,), "declared", (black, white))

    def sides(self, state: Play) -> Sequence[int]:
        return state.seating.colours

    def steps(self, state: Play, written: Written) -> Iterable[Step]:
        # The rules skip a player who has no move, whether or not the file says so.
        if written.text.lower() in _PASSES:
            return () if state.passes or state.verdict else (Step("pass"),)
        return (Step(written.text),)

    # Writing

    def write(self, story: Story) -> str:
        start, moves = self.played(story)
        facts = {"Variant": self.rules.name, "Settings": unusual_settings(story), "Diagram": start}
        pairs = (" ".join(moves[at : at + 2]).upper() for at in range(0, len(moves), 2))
        lines = "".join(f"{number}. {pair}\n" for number, pair in enumerate(pairs, 1))
        return f"{self.tag_section(story, facts)}{lines}\n"

    def played(self, story: Story) -> tuple[str | None, Sequence[str]]:
        """The start, if it is unusual, and the moves."""
        start, plies = main_line(story)
        board, moves = start.stage.board, [ply.move for ply in plies if ply.move]
        if len(moves) < len(plies):
            raise cannot_export("A player who had a move made none, which no transcript can say.")
        if story.match.state.stage.board.grid != board.grid:
            raise cannot_export("The board grew during this game, which no transcript can say.")
        plain = self._board_for(read_settings(unusual_settings(story) or "", 0))
        return None if start.position == plain.start() else _diagram(board, start.position), moves

    def result_of(self, story: Story) -> str:
        outcome, play = story.match.outcome, story.match.state
        if outcome is None or outcome.score is None or not story.has_result:
            return super().result_of(story)
        black, white = (outcome.score[play.seating.holders[colour][0]] for colour in (BLACK, WHITE))
        # Tournaments give the empty cells to whoever has more discs, and share them in a draw.
        empty = play.stage.board.grid.area - black - white if play.verdict else 0
        share = empty // 2 if black == white else empty * (black > white)
        return f"{black + share}-{white + empty - share}"


class BareTranscript(TaggedTranscript):
    name = suffix = "txt"

    def write(self, story: Story) -> str:
        start, moves = self.played(story)
        if start or unusual_settings(story):
            raise cannot_export("A bare transcript cannot say how this game was set up. Use pgn.")
        return "".join(moves) + "\n"


def _diagram(board: AnyBoard, position: Discs) -> str:
    layers = board.diagram(position).layers
    points = {colour: board.grid.named(layers[colour]) for colour in BLACK_AND_WHITE}
    return write_diagram(points, BLACK_AND_WHITE[position.turn], {})

"""Splits a file of tags and numbered moves into its games: PGN, and the formats modelled on it.

Comments, variations and annotations are passed over. So are titles before and between games.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from domain.files.tag_pairs import BEGINS, read_tag
from domain.files.transcript import FaultError, Transcript, Written
from domain.refusals import quoted

MAX_VARIATION_DEPTH = 200
MAX_TITLE_LINES = 30_000
"""In a whole file. With more, it is some other kind of text."""

_NEXT_TAG = re.compile(r"\n[ \t]{0,40}(?=" + BEGINS.pattern + ")")
_COMMENT_ENDS = re.compile(r"\}|" + _NEXT_TAG.pattern)
_GLANCE = 400
"""How much of a line is enough to tell a title from moves."""
_REMARK = (
    r"\$\d{1,3}|\(?[!?]{1,3}\)|[!?]+|e\.?p\.?(?!\w)|[-+=/∞±∓⩲⩱]{1,3}(?<!--)(?!\S)|[.…,]+|N(?!\S)"
)


@dataclass(frozen=True)
class Dialect:
    move: str
    """A pattern for whatever looks like a move. Whether it is one is for the rules to say."""
    result: str
    example: str
    bare_numbers: bool = True
    """A move's number may lack its dot."""
    opening: str = r"1\.(?![ \t]?\.)"
    """How a line begins that begins a game with no tags."""

    @cached_property
    def next_game(self) -> re.Pattern[str]:
        return re.compile(rf"\n[ \t]{{0,40}}(?={BEGINS.pattern}|{self.opening})", re.IGNORECASE)

    @cached_property
    def tokens(self) -> re.Pattern[str]:
        bare = r"|\d{1,4}(?!\S)" if self.bare_numbers else ""
        kinds = {
            "newline": r"\n\s*",
            "comment": r"\{",
            "rest": r";[^\n]*|(?<![^\n])%[^\n]*",
            "tag": r"\[",
            "result": rf"(?:{self.result}|\*)(?![\w/-])",
            "number": rf"\d{{1,4}}[ \t]?[.…)][.…]*{bare}",
            "move": self.move,
            "remark": _REMARK,
            "open": r"\(",
            "close": r"\)",
            "word": r"[^\s{();]+",
        }
        either = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in kinds.items())
        return re.compile(rf"[^\S\n]*+(?:{either})", re.IGNORECASE)

    def is_prose(self, line: str) -> bool:
        """Whether a line that stands between games begins none."""
        kinds = [token.lastgroup for token in self.tokens.finditer(line[:_GLANCE])]
        if "tag" in kinds[:1]:
            return BEGINS.search(line, 0, _GLANCE) is None
        if "comment" in kinds[:1] or kinds[:2] == ["number", "move"] or kinds == ["number"]:
            return False
        if "comment" in kinds:
            kinds = kinds[: kinds.index("comment")]
        notation = kinds.count("move") + (kinds.count("number") if "move" in kinds else 0)
        return notation <= kinds.count("word")

    def is_footer(self, line: str) -> bool:
        """Whether a line after a game that gives no result cannot be more of its moves."""
        kinds = [token.lastgroup for token in self.tokens.finditer(line[:_GLANCE])]
        wordy = kinds.count("word") > 1 or not any(map(str.isalnum, line[:_GLANCE]))
        return wordy and "word" in kinds[:1] and not {"move", "result"} & set(kinds)


def games_of(text: str, dialect: Dialect) -> Iterator[Transcript | FaultError]:
    """A game's closing result, if it has one, is the last of its moves, of the kind `result`."""
    return _Reader(text, dialect).games()


class _Reader:
    def __init__(self, text: str, dialect: Dialect) -> None:
        self._text, self._dialect = text, dialect
        self._at, self._line = 0, 1
        self._titles = 0

    def games(self) -> Iterator[Transcript | FaultError]:
        while self._find_game():
            game = Transcript(self._line)
            try:
                self._read(game)
            except FaultError as fault:
                yield fault
                self._skip_the_rest(game)
            else:
                if game.tags or any(written.kind == "move" for written in game.moves):
                    yield game
        if self._titles > MAX_TITLE_LINES:
            detail = f"Over {MAX_TITLE_LINES:,} lines belong to no game, so the rest was not read."
            yield FaultError(self._line, detail, "no_game")

    def _find_game(self) -> bool:
        while token := self._dialect.tokens.match(self._text, self._at):
            if token.lastgroup in ("newline", "rest"):
                self._go_to(token.end())
            elif self._dialect.is_prose(self._glance(self._at)):
                self._go_to(self._end_of_line())
                self._titles += 1
                if self._titles > MAX_TITLE_LINES:
                    break
            else:
                return True
        return False

    def _read(self, game: Transcript) -> None:
        match_at, text = self._dialect.tokens.match, self._text
        opened: list[int] = []
        after_blank = line_begins = False
        while token := match_at(text, self._at):
            kind = token.lastgroup or ""
            begins, word = token.start(kind), token[kind]
            if kind == "newline":
                after_blank, line_begins = word.count("\n") > 1, True
                self._go_to(token.end())
                continue
            if kind == "tag" and (line_begins or not game.moves or BEGINS.match(text, begins)):
                if game.moves or opened or not self._tag(game, begins, after_blank):
                    break
            elif kind == "comment":
                self._comment(begins)
            else:
                if line_begins and not opened and self._has_ended(game, kind, word, after_blank):
                    break
                self._at = token.end()
                if self._take(game, kind, word, opened):
                    return
            after_blank = line_begins = False
        if opened:
            raise FaultError(opened[0], "A variation opens here with `(`, and is never closed.")

    def _has_ended(self, game: Transcript, kind: str, word: str, after_blank: bool) -> bool:
        if kind == "number":
            return word.rstrip(" .") == "1" and word.count(".") == 1 and len(game.moves) > 2
        return bool(game.moves) and after_blank and self._dialect.is_footer(self._glance(self._at))

    def _take(self, game: Transcript, kind: str, word: str, opened: list[int]) -> bool:
        """Says whether the game ends with this."""
        if kind == "open":
            opened.append(self._line)
            if len(opened) > MAX_VARIATION_DEPTH:
                detail = f"Variations may be nested at most {MAX_VARIATION_DEPTH} deep."
                raise FaultError(self._line, detail, "too_deep")
        elif kind == "close":
            if not opened:
                raise FaultError(self._line, "This `)` closes no variation.")
            opened.pop()
        elif opened:
            return False
        elif kind in ("move", "result"):
            game.add(Written(self._line, word, kind=kind))
            return kind == "result"
        elif kind in ("word", "tag"):
            detail = f"{quoted(word)} is not a move. Moves look like {self._dialect.example}"
            raise FaultError(self._line, f"{detail}, and comments go in {{braces}}.")
        return False

    def _tag(self, game: Transcript, begins: int, after_blank: bool) -> bool:
        """Takes a tag, unless it belongs to the next game."""
        if (tag := read_tag(self._text, begins)) is None:
            detail = f'{quoted(self._glance(begins))} is not a tag. Write it as [Name "value"].'
            raise FaultError(self._line, detail)
        name, value, ends = tag
        if after_blank and name in game.tags:
            return False
        game.tags.add(name, value, self._line)
        self._at = ends
        return True

    def _comment(self, begins: int) -> None:
        closing = _COMMENT_ENDS.search(self._text, begins)
        if closing is None or closing[0] != "}":
            line = self._line
            self._go_to(closing.start() if closing else len(self._text))
            raise FaultError(line, "A comment opens here with `{`, and is never closed.")
        self._go_to(closing.end())

    def _skip_the_rest(self, game: Transcript) -> None:
        """Of a bad game, so that none of it is taken for a game of its own."""
        if self._skip_tags(game):
            return
        found = (_NEXT_TAG if game.tags else self._dialect.next_game).search(self._text, self._at)
        self._go_to(found.end() if found else len(self._text))

    def _skip_tags(self, game: Transcript) -> bool:
        """Says whether the next game begins here, as it does with a tag that this one has had."""
        while token := self._dialect.tokens.match(self._text, self._at):
            if token.lastgroup == "newline" and self._text.startswith("[", token.end()):
                self._go_to(token.end())
                continue
            tag = BEGINS.match(self._text, token.start(token.lastgroup or ""))
            if tag and (game.moves or tag[1] in game.tags):
                return True
            if token.lastgroup != "tag" or game.moves:
                break
            game.tags.add(tag[1] if tag else "", "", self._line)
            self._go_to(self._end_of_line())
        return False

    def _glance(self, at: int) -> str:
        return self._text[at : at + _GLANCE].partition("\n")[0]

    def _end_of_line(self) -> int:
        end = self._text.find("\n", self._at)
        return len(self._text) if end < 0 else end

    def _go_to(self, at: int) -> None:
        self._line += self._text.count("\n", self._at, at)
        self._at = at

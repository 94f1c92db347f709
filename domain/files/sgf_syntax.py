"""Reads the main line of each game tree in an SGF file, with the line that each node is on.

`sgfmill` tells no lines, and gives up a whole collection for one bad game.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from sgfmill.sgf_grammar import simpletext_value

from domain.files.transcript import MAX_TAG_LENGTH, FaultError
from domain.match.state import MAX_EVENTS
from domain.refusals import quoted

MAX_DEPTH = MAX_EVENTS
"""Some servers open a new variation with every move."""
MAX_VALUES = 4 * MAX_EVENTS
"""On the main line of one game."""

_GAME = re.compile(r"\(\s*+;")
_ROOT = re.compile(r"\(\s*+;\s*+(?:GM|FF|SZ|CA|AP)\s*+\[", re.IGNORECASE)
_TOKEN = re.compile(
    r"\s*+(?:\[(?P<value>(?:[^\\\]]++|\\.)*+)\]|(?P<name>[A-Za-z]{1,64})|(?P<mark>\S))", re.DOTALL
)


class Property(NamedTuple):
    line: int
    raw: list[str]

    @property
    def values(self) -> list[str]:
        cut = (raw[: 2 * MAX_TAG_LENGTH] for raw in self.raw)
        return [simpletext_value(raw.encode(errors="replace")).decode().strip() for raw in cut]

    @property
    def value(self) -> str:
        return Property(self.line, self.raw[:1]).values[0]


Node = dict[str, Property]


class Tree(NamedTuple):
    line: int
    nodes: list[Node]
    """The root, and those after it that have any property."""


def trees_of(text: str) -> Iterator[Tree | FaultError]:
    reader = _Reader(text)
    begins = _GAME
    while found := begins.search(text, reader.at):
        reader.go_to(found.start())
        try:
            yield reader.tree()
            begins = _GAME
        except FaultError as fault:
            yield fault
            # Brackets can no longer be trusted, and a variation must not pass for a game.
            begins = _ROOT


class _Reader:
    def __init__(self, text: str) -> None:
        self._text = text
        self.at = 0
        self._line = 1

    def go_to(self, at: int) -> None:
        self._line += self._text.count("\n", self.at, at)
        self.at = at

    def tree(self) -> Tree:
        tree, depth, values = Tree(self._line, []), 0, 0
        on_main_line = True
        name: str | None = None
        awaited = False
        while token := _TOKEN.match(self._text, self.at):
            kind = token.lastgroup or ""
            word = token[kind]
            self.go_to(token.start(kind))
            if depth and word == "(" and kind == "mark" and _ROOT.match(self._text, self.at):
                break
            line = self._line
            # A value that was cut short runs on to the first bracket of the next game.
            if kind == "value" and (root := _ROOT.search(word, max(0, len(word) - 60))):
                self.go_to(self.at + root.start())
                break
            never_closed = kind == "mark" and word == "["
            self.go_to(len(self._text) if never_closed else token.end())
            if kind == "value" and name is not None:
                awaited = False
                if on_main_line:
                    tree.nodes[-1].setdefault(name, Property(line, [])).raw.append(word)
                    if (values := values + 1) > MAX_VALUES:
                        raise FaultError(line, "This game is too long to be a match.", "too_long")
            elif awaited or kind == "value" or (kind == "mark" and word not in "();"):
                raise FaultError(line, _out_of_place(word, kind, name if awaited else None))
            elif kind == "name":
                name, awaited = _identifier(word), True
            else:
                name = None
                depth += (word == "(") - (word == ")")
                if depth > MAX_DEPTH:
                    detail = f"Variations may be nested at most {MAX_DEPTH:,} deep."
                    raise FaultError(line, detail, "too_deep")
                if not depth:
                    return tree
                # The first variation at every fork is the main line, so it ends at the first `)`.
                on_main_line &= word != ")"
                if word == ";" and on_main_line and (not tree.nodes or tree.nodes[-1]):
                    tree.nodes.append({})
        raise FaultError(
            tree.line, "The game that begins here is cut short: it has no closing `)`."
        )


def _identifier(word: str) -> str:
    """Old files spell `AB` as `AddBlack`."""
    capitals = "".join(filter(str.isupper, word))
    return capitals if capitals and len(word) > 2 else word.upper()


def _out_of_place(word: str, kind: str, awaiting: str | None) -> str:
    if kind == "mark" and word == "[":
        return "A value opens here with `[`, and is never closed."
    advice = "Inside a value, write `]` as `\\]`."
    if awaiting:
        return f"The property {quoted(awaiting)} has no value in [brackets]. {advice}"
    return f"{quoted(word)} does not belong here. {advice}"

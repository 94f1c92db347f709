"""The inputs in `data/`: the block lists and the `pop` list. All are model-labelled."""

import re
from collections.abc import Iterator, Mapping
from importlib.resources import files

from domain.refusals import quoted
from domain.words.lists import LENGTHS
from domain.words.spelling import ALPHABETS
from scoresheet.wordlists.sources import BadSource

OFFENSIVE = "offensive"
"""The section of words that the server never plays or suggests, besides never hiding them."""
NOT_WORDS = "not words"
"""The one section whose words are not even allowed."""


def block_list(name: str) -> Mapping[str, set[str]]:
    """The words under each `[reason]`."""
    file = f"{name}-blocked.txt"
    sections: dict[str, set[str]] = {}
    section = None
    for number, line in _lines(file):
        if heading := re.fullmatch(r"\[(.+)\]", line):
            section = sections.setdefault(heading[1], set())
        elif section is None or not {*"".join(line.split())} <= {*ALPHABETS[name]}:
            raise BadSource(f"{file}, line {number}: expected clean words under a [reason].")
        else:
            section.update(line.split())
    return sections


def pop_categories() -> Mapping[str, str]:
    categories: dict[str, str] = {}
    for number, line in _lines("pop.txt"):
        parsed = re.fullmatch(r"([a-z]+), *(\S.*)", line)
        if parsed is None or len(parsed[1]) not in LENGTHS["pop"]:
            raise BadSource(f"pop.txt, line {number}: expected 3 to 7 of a-z, a comma, a category.")
        if parsed[1] in categories:
            raise BadSource(f"pop.txt, line {number}: {quoted(parsed[1])} is listed twice.")
        categories[parsed[1]] = parsed[2]
    return categories


def _lines(file: str) -> Iterator[tuple[int, str]]:
    text = files("scoresheet.wordlists").joinpath("data", file).read_text("utf-8-sig")
    for number, line in enumerate(text.splitlines(), start=1):
        if content := line.partition("#")[0].strip():
            yield number, content

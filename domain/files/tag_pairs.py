"""Tags in the style of PGN, `[Name "value"]`, which PDN, Othello and `.mat` files share."""

import re
from collections.abc import Mapping

from domain.files.transcript import one_line

_NAME = r"\[[ \t]{0,9}(\w[\w .-]{0,60}?)[ \t]{0,9}"
BEGINS = re.compile(rf'{_NAME}["“”„]')
# Many programs leave the quotes inside a value unescaped, so it runs to a quote and a bracket.
_ENDS = re.compile(r'(?<!\\)(?:\\\\){0,500}+["“”][ \t]{0,9}\]|\n|\Z')
_LOOSE_END = re.compile(r'["“”][ \t]{0,9}\]')
_ESCAPED = re.compile(r'\\(["\\])')


def read_tag(text: str, at: int) -> tuple[str, str, int] | None:
    """The name and value of a tag that begins here, and where it ends."""
    if not (opening := BEGINS.match(text, at)):
        return None
    closing = _ENDS.search(text, opening.end())
    assert closing is not None
    if not closing[0].endswith("]"):
        # A path may end in a backslash that was meant as no escape.
        closing = _LOOSE_END.search(text, opening.end(), closing.start())
    if closing is None:
        return None
    value = text[opening.end() : closing.end()].rstrip("] \t")[:-1]
    return opening[1], _ESCAPED.sub(r"\1", value), closing.end()


def tag_in(text: str, name: str) -> str:
    """The value of the first tag of this name, wherever it stands."""
    found = re.search(rf'\[\s?{name}\s+"([^"\n]{{0,200}})', text, re.IGNORECASE)
    return found[1].strip() if found else ""


def write_tag(name: str, value: str) -> str:
    escaped = one_line(value).replace("\\", "\\\\").replace('"', '\\"')
    return f'[{name} "{escaped}"]'


def merged(
    usual: Mapping[str, str], kept: Mapping[str, str], facts: Mapping[str, str | None]
) -> dict[str, str]:
    """A file's own tags replace the usual ones, and the facts replace both. None leaves one out."""
    tags: dict[str, tuple[str, str | None]] = {}
    for layer in (usual, kept, facts):
        for name, value in layer.items():
            spelling, _ = tags.get(name.lower(), (name, None))
            tags[name.lower()] = name if layer is facts else spelling, value
    return {name: value for name, value in tags.values() if value is not None}

"""CSV that databases read back exactly, and in which a spreadsheet finds no formula."""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from projections.export.snapshot import Chunk, Columns

# Leading apostrophes count too, so that a reader can tell which one was added. A lone dash is
# no formula, and is left as it is.
_FORMULA = re.compile(r"(?!-\Z)'*\s*[-=+@\t\r＝＋－＠]")


def write_csv(path: Path, columns: Columns, chunks: Iterable[Chunk]) -> None:
    spellings = [_SPELLINGS[kind] for kind in columns.values()]
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write(",".join(columns) + "\n")
        for chunk in chunks:
            cells = [
                ["" if value is None else spell(value) for value in column]
                for spell, column in zip(spellings, zip(*chunk, strict=True), strict=True)
            ]
            file.writelines(",".join(row) + "\n" for row in zip(*cells, strict=True))


def _text(value: str) -> str:
    # Before Python 3.12 the `csv` module cannot keep an empty text apart from a null.
    guarded = f"'{value}" if _FORMULA.match(value) else value
    return '"' + guarded.replace('"', '""') + '"'


_SPELLINGS: Mapping[type, Callable[[Any], str]] = {
    int: str,
    float: repr,
    bool: lambda value: "true" if value else "false",
    str: _text,
}

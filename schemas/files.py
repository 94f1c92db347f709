"""Importing and exporting game files."""

from typing import Annotated

from pydantic import StringConstraints

from schemas.queries import Query
from schemas.views import MatchView, View

MAX_FILE_BYTES = 5 * 1024 * 1024


class ImportQuery(Query):
    game: Annotated[str, StringConstraints(max_length=100)]
    """The slug of the game that the file is of."""


class ExportQuery(Query):
    format: Annotated[str, StringConstraints(max_length=100)] | None = None
    """`mat`, `pgn`, `pdn`, `sgf` or `txt`. Left out, it is the game's usual one."""


class ImportProblem(View):
    """Why one game of a file was left out."""

    line: int
    game: int
    """Its place in the file, from 1."""
    code: str
    detail: str


class ImportAnswer(View):
    items: list[MatchView]
    """In the order of the file."""
    problems: list[ImportProblem]
    position: int

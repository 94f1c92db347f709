"""Copies of SQLite files that are in use."""

import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import quote

from scoresheet.settings import CannotStartError


def copy(source: Path, target: Path) -> None:
    """Page for page, from one snapshot. `VACUUM INTO` may renumber rows, which are positions."""
    target.touch(mode=0o600, exist_ok=False)
    try:
        with (
            closing(sqlite3.connect(f"file:{quote(str(source))}?mode=rw", uri=True)) as live,
            closing(sqlite3.connect(target)) as copied,
        ):
            live.backup(copied)
            copied.execute("PRAGMA journal_mode = DELETE")  # So that it is whole in one file.
            (verdict,) = copied.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.Error as error:
        raise CannotStartError(f"cannot copy {source}: {error}") from None
    if verdict != "ok":
        raise CannotStartError(f"{source} is damaged: {verdict.splitlines()[-1]}")


def position_of(log: Path) -> int:
    try:
        with closing(sqlite3.connect(log)) as copied:
            return int(copied.execute("SELECT MAX(rowid) FROM stored_events").fetchone()[0] or 0)
    except sqlite3.Error:
        raise CannotStartError("that database holds no log. Check --data or --database") from None

"""Builds of a read model: one is live, and the next is made beside it and then switched in.

Each function here is one step inside one transaction.
"""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from domain.streams import Batch, Logged
from projections.dialects import Sql
from projections.projection import Projection

REGISTRY = """CREATE TABLE IF NOT EXISTS read_models (
    name TEXT PRIMARY KEY,
    version INTEGER NOT NULL,
    build TEXT NOT NULL,
    foreseen_to BIGINT NOT NULL,
    failure TEXT
)"""

_STATUS = """SELECT name, version, build, notification_id AS position, foreseen_to, failure
    FROM read_models JOIN tracking ON application_name = build"""


class OvertakenError(Exception):
    """Another process has moved this read model on, or switched it. Nothing was changed."""


@dataclass(frozen=True, slots=True)
class Build:
    name: str
    version: int
    build: str
    """Its name for tracking, and the prefix of its tables until it goes live."""
    position: int
    foreseen_to: int
    """It was told beforehand of every event up to here that changes the past."""
    failure: str | None = None


def live_builds(tx: Sql) -> dict[str, Build]:
    return {row["name"]: Build(**row) for row in tx.run(_STATUS)}


def live_build(tx: Sql, name: str) -> Build:
    return Build(**tx.run(f"{_STATUS} WHERE name = ?", [name])[0])


def first(tx: Sql, projection: Projection) -> None:
    """Empty live tables for a new read model, made in place: renaming is slow in a large schema."""
    for table in tx.tables_from(projection.table("")):
        tx.drop(table)
    with tx.replacing_tables(projection.views()):
        for statement in (*projection.tables(), *projection.query_indexes()):
            tx.create(statement)
    build = f"{projection.name}_next_{secrets.token_hex(3)}"
    tx.track(build, 0)
    tx.run(
        "INSERT INTO read_models VALUES (?, ?, ?, 0, NULL)",
        [projection.name, projection.version, build],
    )


def begin(tx: Sql, projection: Projection, foreseen: Sequence[Logged], foreseen_to: int) -> Build:
    """Empty tables for a new build. Those of any earlier one that never finished are dropped."""
    stem = f"{projection.name}_next_"
    # A write comes first, since a reader cannot wait to become SQLite's writer.
    _hold(tx, projection.name)
    live = live_builds(tx).get(projection.name)
    for table in tx.tables_from(stem):
        tx.drop(table)
    tx.run(
        "DELETE FROM tracking WHERE SUBSTR(application_name, 1, ?) = ? AND application_name <> ?",
        [len(stem), stem, live.build if live else ""],
    )
    # Indexes keep their names when their tables are renamed, so no two builds may share one.
    build = Build(projection.name, projection.version, stem + secrets.token_hex(3), 0, foreseen_to)
    tx.track(build.build, 0)
    beside = _beside(tx, projection, build)
    for statement in projection.tables():
        beside.create(statement)
    if foreseen:
        projection.foresee(beside, foreseen)
    return build


def fold_beside(tx: Sql, projection: Projection, build: Build, batch: Batch) -> None:
    tx.building()
    _move_checkpoint(tx, build, batch.through)
    _fold(_beside(tx, projection, build), projection, batch)


def add_index(tx: Sql, projection: Projection, build: Build, statement: str) -> None:
    _beside(tx, projection, build).run(statement)


def analyse(tx: Sql, build: Build) -> None:
    for table in tx.tables_from(f"{build.build}__"):
        tx.analyse(table)


def fold_live(tx: Sql, projection: Projection, build: Build, batch: Batch) -> None:
    if _locked(tx, projection) != build.build:
        raise OvertakenError
    _move_checkpoint(tx, build, batch.through)
    _fold(tx, projection, batch)


def note_failure(tx: Sql, build: Build, failure: str) -> None:
    """Unless another process has got past it: only the next fold would clear the note."""
    _hold(tx, build.name)
    live = live_build(tx, build.name)
    if (live.build, live.position) == (build.build, build.position):
        tx.run("UPDATE read_models SET failure = ? WHERE name = ?", [failure, build.name])


def switch(tx: Sql, projection: Projection, build: Build) -> bool:
    """Make a build the live one, unless that would take the read model back in the log."""
    _locked(tx, projection)
    live = live_builds(tx).get(projection.name)
    if live and live.position > build.position:
        return False
    aside = f"{projection.name}_last__"
    with tx.replacing_tables(projection.views()):
        for table in tx.tables_from(projection.table("")):
            tx.set_aside(table, aside + table.removeprefix(projection.table("")))
        _rename(tx, f"{build.build}__", projection.table(""))
    for table in tx.tables_from(aside):
        tx.drop(table)
    tx.run("DELETE FROM tracking WHERE application_name = ?", [live.build if live else ""])
    tx.run(
        "INSERT INTO read_models VALUES (?, ?, ?, ?, NULL) ON CONFLICT (name) DO UPDATE SET"
        " version = excluded.version, build = excluded.build, foreseen_to = excluded.foreseen_to",
        [build.name, build.version, build.build, build.foreseen_to],
    )
    return True


def _fold(tx: Sql, projection: Projection, batch: Batch) -> None:
    wanted = frozenset(projection.wants)
    if events := [e for e in batch.events if e.type in wanted] if wanted else batch.events:
        projection.fold(tx, events)


def _beside(tx: Sql, projection: Projection, build: Build) -> Sql:
    return tx.beside(projection.table(""), f"{build.build}__")


def _hold(tx: Sql, name: str) -> None:
    """Take a read model's row, and leave it as it is."""
    tx.run("UPDATE read_models SET version = version WHERE name = ?", [name])


def _locked(tx: Sql, projection: Projection) -> str | None:
    """Take a read model's row, so that nobody else folds or switches it, and name its build."""
    clear = "UPDATE read_models SET failure = NULL WHERE name = ? RETURNING build"
    return next((row["build"] for row in tx.run(clear, [projection.name])), None)


def _move_checkpoint(tx: Sql, build: Build, position: int) -> None:
    # The library only checks that a checkpoint moves forward. That alone would let a projector
    # that has been overtaken apply the first part of its batch a second time.
    still_there = tx.run(
        "UPDATE tracking SET notification_id = notification_id"
        " WHERE application_name = ? AND notification_id = ? RETURNING notification_id",
        [build.build, build.position],
    )
    if not still_there:
        raise OvertakenError
    tx.track(build.build, position)


def _rename(tx: Sql, prefix: str, new_prefix: str) -> None:
    for table in tx.tables_from(prefix):
        tx.run(f"ALTER TABLE {table} RENAME TO {new_prefix}{table.removeprefix(prefix)}")

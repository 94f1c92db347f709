"""The log's schema, out of PostgreSQL and back in, by the server's own tools."""

import os
import shutil
import subprocess
from pathlib import Path

import psycopg
from psycopg.conninfo import conninfo_to_dict, make_conninfo

from scoresheet.datastores import LOG_SCHEMA, connect_postgres
from scoresheet.settings import CannotStartError


def dump(url: str, target: Path) -> int:
    """Returns the position that the dump reaches. Appends go on meanwhile."""
    target.touch(mode=0o600, exist_ok=False)
    with connect_postgres(url) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        ask = f"SELECT pg_export_snapshot(), MAX(notification_id) FROM {LOG_SCHEMA}.stored_events"
        try:
            ((snapshot, position),) = connection.execute(ask).fetchall()
        except psycopg.errors.UndefinedTable:
            raise CannotStartError("that database holds no log. Check --database") from None
        flags = [f"--schema={LOG_SCHEMA}", f"--snapshot={snapshot}", f"--file={target}"]
        _run("pg_dump", url, "--format=custom", *flags)
    return int(position or 0)


def load(source: Path, url: str) -> None:
    flags = ("--single-transaction", "--no-owner", "--no-privileges")
    _run("pg_restore", url, *flags, str(source.absolute()))


def has_schema(url: str, schema: str) -> bool:
    with connect_postgres(url) as connection:
        found = connection.execute("SELECT 1 FROM pg_namespace WHERE nspname = %s", [schema])
        return found.fetchone() is not None


def _run(program: str, url: str, *arguments: str) -> None:
    if shutil.which(program) is None:
        raise CannotStartError(f"{program} is not installed. It is one of PostgreSQL's clients")
    parts = {name: str(value) for name, value in conninfo_to_dict(url).items()}
    # Other users of the machine can read a command line.
    secret = {"PGPASSWORD": parts.pop("password")} if "password" in parts else {}
    command = [program, "--no-password", f"--dbname={make_conninfo(**parts)}", *arguments]
    done = subprocess.run(
        command, env=os.environ | secret, capture_output=True, text=True, errors="replace"
    )
    if done.returncode:
        raise CannotStartError(" ".join(done.stderr.splitlines()[:2]) or f"{program} failed")

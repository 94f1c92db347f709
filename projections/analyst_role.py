"""A PostgreSQL role that reads the analysts' views, and nothing else."""

import secrets
from collections.abc import Sequence
from typing import Any

from psycopg import Connection
from psycopg.sql import SQL, Identifier, Literal

from domain.refusals import Refused
from projections.dialects import ANALYSTS_SCHEMA

_LONGEST_NAME_BYTES = 63

_NEW_ROLE = (
    "CREATE ROLE {role} LOGIN PASSWORD {password}",
    "ALTER ROLE {role} IN DATABASE {database} SET search_path = {schema}",
    "ALTER ROLE {role} IN DATABASE {database} SET default_transaction_read_only = on",
    # A transaction that is left open holds its views, and a rebuild could then never switch over.
    "ALTER ROLE {role} IN DATABASE {database} SET idle_in_transaction_session_timeout = '30s'",
)
_GRANTS = (
    "GRANT CONNECT ON DATABASE {database} TO {role}",
    "GRANT USAGE ON SCHEMA {schema} TO {role}",
    "GRANT SELECT ON ALL TABLES IN SCHEMA {schema} TO {role}",
    # For views to come. The server makes them as the schema's owner, whoever is running this.
    "ALTER DEFAULT PRIVILEGES FOR ROLE {owner} IN SCHEMA {schema} GRANT SELECT ON TABLES TO {role}",
)


def grant_analyst(connection: Connection[Any], role: str, private: Sequence[str]) -> str | None:
    """Give a role the views, and return its password if it had to be created.

    A view reads its tables with its owner's rights, so the role needs none on `private` schemas.
    """
    if not 0 < len(role.encode(errors="replace")) <= _LONGEST_NAME_BYTES or not role.isprintable():
        raise Refused("bad_role", f"a role's name is 1 to {_LONGEST_NAME_BYTES} bytes of text")
    owner = connection.execute(
        "SELECT pg_get_userbyid(nspowner) FROM pg_namespace WHERE nspname = %s", [ANALYSTS_SCHEMA]
    ).fetchone()
    if owner is None:
        raise Refused("not_installed", "that database has no read models. Start the server first")
    exists = connection.execute("SELECT 1 FROM pg_roles WHERE rolname = %s", [role]).fetchone()
    password = secrets.token_urlsafe(24)
    # Hashed here, so that the password itself reaches neither the server nor its log.
    hashed = connection.pgconn.encrypt_password(password.encode(), role.encode(), b"scram-sha-256")
    parts = {
        "role": Identifier(role),
        "owner": Identifier(owner[0]),
        "schema": Identifier(ANALYSTS_SCHEMA),
        "database": Identifier(connection.info.dbname),
        "password": Literal(hashed.decode()),
    }
    for statement in _GRANTS if exists else _NEW_ROLE + _GRANTS:
        connection.execute(SQL(statement).format(**parts))
    reached = connection.execute(
        "SELECT nspname FROM pg_namespace WHERE nspname = ANY(%(private)s)"
        " AND (has_schema_privilege(%(role)s, oid, 'USAGE')"
        " OR pg_has_role(%(role)s, nspowner, 'MEMBER'))",
        {"private": list(private), "role": role},
    ).fetchone()
    if reached:
        detail = f"{role!r} could also read the schema {reached[0]}. Name a role with no such right"
        raise Refused("role_too_wide", detail)
    return None if exists else password

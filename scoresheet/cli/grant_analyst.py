"""`scoresheet grant-analyst`: a read-only PostgreSQL role."""

from typing import Annotated

import typer

from scoresheet.cli.flags import DATABASES, with_settings
from scoresheet.settings import SQLITE_SCHEME, CannotStartError, Settings


@with_settings(DATABASES, installed=False)
def grant_analyst(
    settings: Settings,
    role: Annotated[str, typer.Argument(help="It is created if it does not exist.")],
) -> None:
    """Let a PostgreSQL role read the analysts' views, present and future, and nothing else."""
    password = _grant(settings.read_url, role)
    typer.echo(f"The role {role} can read the views in the schema scoresheet.")
    if password:
        typer.echo(f"It is new. Its password is shown only now: {password}")


def _grant(url: str, role: str) -> str | None:
    import psycopg

    from domain.refusals import Refused
    from projections import analyst_role
    from scoresheet.datastores import LOG_SCHEMA, READ_SCHEMA, connect_postgres

    if url.startswith(SQLITE_SCHEME):
        raise CannotStartError(
            "roles need PostgreSQL: give --database. From SQLite, hand over a `scoresheet export`"
        )
    try:
        with connect_postgres(url) as connection:
            return analyst_role.grant_analyst(connection, role, (LOG_SCHEMA, READ_SCHEMA))
    except Refused as refusal:
        raise CannotStartError(refusal.detail) from None
    except psycopg.errors.InsufficientPrivilege as error:
        cause = error.diag.message_primary
        raise CannotStartError(f"{cause}. Give the URL of an administrator") from None
    except psycopg.Error as error:
        raise CannotStartError(f"PostgreSQL refused: {str(error).splitlines()[0]}") from None

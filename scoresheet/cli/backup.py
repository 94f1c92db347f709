"""`scoresheet backup` and `scoresheet restore`."""

from pathlib import Path
from typing import Annotated

import typer

from scoresheet.cli.flags import with_settings
from scoresheet.settings import Settings


@with_settings()
def backup(
    settings: Settings,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A folder that is not there yet.")],
) -> None:
    """Copy the log and the keys as they stand at one moment. Play goes on."""
    from scoresheet.backups.saving import back_up

    made = back_up(settings, folder)
    typer.echo(f"Backed up to position {made.position} in {folder}")
    typer.echo("It holds the keys and the secrets of running matches. Keep it private.", err=True)


@with_settings(installed=False)
def restore(
    settings: Settings,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="What `backup` made.")],
) -> None:
    """Make an installation from a backup, in a data folder and database that hold none."""
    from scoresheet.backups.restoring import restore_from

    typer.echo(f"Restored to position {restore_from(folder, settings).position}")

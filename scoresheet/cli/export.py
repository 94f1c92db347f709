"""`scoresheet export`: the analysts' views as Parquet or CSV files."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from scoresheet.cli.flags import warn, with_settings
from scoresheet.settings import Settings


class Format(StrEnum):
    PARQUET = "parquet"
    CSV = "csv"


@with_settings()
def export(
    settings: Settings,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="It gets a file for each view.")],
    views: Annotated[
        list[str] | None, typer.Argument(metavar="[VIEW]...", help="Left out, all of them.")
    ] = None,
    format: Annotated[
        Format, typer.Option(envvar="SCORESHEET_FORMAT", case_sensitive=False)
    ] = Format.PARQUET,
    after: Annotated[
        int,
        typer.Option(
            min=0,
            metavar="POSITION",
            envvar="SCORESHEET_AFTER",
            help="Only what is new since the export that printed this position.",
        ),
    ] = 0,
) -> None:
    """Write matches, moves, rolls, ratings and points to files. Play and queries go on."""
    import asyncio

    from scoresheet.exporting import export_installation

    done = asyncio.run(export_installation(settings, folder, views or [], format, after, warn=warn))
    for view, rows in done.rows.items():
        typer.echo(f"{rows:>12,}  {folder / view}.{format}")
    if done.outdated:
        warn(
            f"a result was voided after position {after}, which changes rows that earlier exports"
            f" hold. Export these again without --after: {' '.join(done.outdated)}"
        )
    typer.echo(f"Exported to position {done.position}. Next time: --after {done.position}")

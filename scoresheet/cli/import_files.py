"""`scoresheet import`: games from the files of other programs."""

from pathlib import Path
from typing import Annotated

import typer

from scoresheet.cli.flags import with_settings
from scoresheet.settings import CannotStartError, Settings


@with_settings(installed=False)
def import_files(
    settings: Settings,
    files: Annotated[
        list[Path],
        typer.Argument(metavar="FILE…", help=".mat, PGN, PDN, SGF or Othello. - is the input."),
    ],
    game: Annotated[
        str | None,
        typer.Option(
            metavar="SLUG",
            envvar="SCORESHEET_GAME",
            help="The game that they are of. Left out, each file shows it.",
        ),
    ] = None,
    check: Annotated[
        bool,
        typer.Option("--check", envvar="SCORESHEET_CHECK", help="Referee them, and store nothing."),
    ] = False,
    as_json: Annotated[
        bool, typer.Option("--json", envvar="SCORESHEET_JSON", help="A line of JSON for each file.")
    ] = False,
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="SCORESHEET_SERVER",
            help="Import there, and not into the data folder.",
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(envvar="SCORESHEET_NAME", help="Your name. Without one, you are a guest."),
    ] = None,
    token: Annotated[
        str | None,
        typer.Option(envvar="SCORESHEET_TOKEN", help="Import as the member whose token this is."),
    ] = None,
) -> None:
    """Referee the games in files, and keep them as unrated matches.

    Exits 0 if every game was good, 1 if some were left out, and 2 if none was good.
    """
    import asyncio

    from domain.refusals import Refused
    from scoresheet.client import ClientError
    from scoresheet.logs import set_up_logging
    from scoresheet.terminal.importing import Errand, run_errand

    errand = Errand(game=game, check=check, as_json=as_json, server=server, name=name, token=token)
    set_up_logging("error")
    try:
        good, bad = asyncio.run(run_errand(errand, files, settings))
    except (ClientError, Refused) as error:
        raise CannotStartError(str(error)) from None
    raise typer.Exit(0 if not bad else 1 if good else 2)

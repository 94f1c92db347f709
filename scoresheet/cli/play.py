"""`scoresheet play`: a match in the terminal."""

from contextlib import suppress
from typing import Annotated

import typer

from scoresheet.cli.flags import warn, with_settings
from scoresheet.settings import CannotStartError, Settings


@with_settings(installed=False)
def play(
    settings: Settings,
    game: Annotated[str | None, typer.Argument(help="A game's slug, such as backgammon.")] = None,
    bot: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            envvar="SCORESHEET_BOT",
            help="The bot to play, such as hard or 3. With `none`, everyone shares this keyboard.",
        ),
    ] = None,
    friend: Annotated[
        bool,
        typer.Option("--friend", envvar="SCORESHEET_FRIEND", help="Print a code to invite one."),
    ] = False,
    join: Annotated[
        str | None,
        typer.Option(
            metavar="CODE", envvar="SCORESHEET_JOIN", help="A friend's code, or a match's id."
        ),
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(envvar="SCORESHEET_NAME", help="Your name. Without one, you are a guest."),
    ] = None,
    setting: Annotated[
        list[str] | None,
        typer.Option(
            "--set",
            metavar="NAME=VALUE",
            envvar="SCORESHEET_SET",
            help="A setting, such as length=5.",
        ),
    ] = None,
    clock: Annotated[
        str | None,
        typer.Option(
            envvar="SCORESHEET_CLOCK", help="A preset such as casual, or a clock as JSON."
        ),
    ] = None,
    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            envvar="SCORESHEET_SERVER",
            help="Play there, and not on the data folder.",
        ),
    ] = None,
    seats: Annotated[
        int | None,
        typer.Option(
            min=1,
            max=8,
            envvar="SCORESHEET_SEATS",
            help="How many play, yourself included. Without it, as few as the game allows.",
        ),
    ] = None,
) -> None:
    """Play a bot or a friend, on a board drawn in the terminal."""
    import asyncio

    from domain.refusals import Refused
    from scoresheet.client import BrokenRecordError, ClientError
    from scoresheet.logs import set_up_logging
    from scoresheet.terminal.sitting import Wishes, sit_down

    wishes = Wishes(
        game=game,
        bot=bot,
        friend=friend,
        join=join,
        name=name,
        settings=setting or (),
        clock=clock,
        server=server,
        seats=seats,
    )
    set_up_logging("error")
    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(sit_down(wishes, settings))
    except (ClientError, Refused) as error:
        raise CannotStartError(str(error)) from None
    except BrokenRecordError as error:
        warn(f"the server's record does not hold at {error}.")
        raise typer.Exit(1) from None

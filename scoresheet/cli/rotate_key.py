"""`scoresheet rotate-key`: sign with a new key from now on."""

from typing import Annotated

import typer

from scoresheet.cli.flags import with_settings
from scoresheet.settings import CannotStartError, Settings


@with_settings()
def rotate_key(
    settings: Settings,
    prepare: Annotated[
        bool,
        typer.Option(
            "--prepare",
            envvar="SCORESHEET_PREPARE",
            help="Only make the next key, to hand it round first. The next rotation takes it.",
        ),
    ] = False,
) -> None:
    """Sign with a new key, and print it. Running processes follow, and old records still verify."""
    import asyncio

    # Opening an installation would make a first key here, which no running process has.
    if not settings.signing_key.exists():
        raise CannotStartError(f"there is no key at {settings.signing_key}. Check --data")
    typer.echo(asyncio.run(_rotate(settings, prepare)))
    typer.echo(
        f"It is in {settings.signing_key.parent}, and signs nothing until the next rotation."
        if prepare
        else f"Every process that shares {settings.signing_key.parent} signs with it within a"
        " second or two. Back that folder up again.",
        err=True,
    )


async def _rotate(settings: Settings, only_prepare: bool) -> str:
    from domain.refusals import Unavailable
    from scoresheet.installation import open_installation

    async with open_installation(settings, serving=False) as installation:
        services = installation.services
        try:
            if only_prepare:
                return await services.keys.prepare()
            return await services.keys.rotate(services.now())
        except Unavailable:
            raise CannotStartError("the event store is not answering. Try again") from None
        except (OSError, ValueError) as error:
            raise CannotStartError(f"the key has not changed: {error}") from None

"""`scoresheet invite`: make an invite as the operator."""

from typing import Annotated

import typer

from scoresheet.cli.flags import with_settings
from scoresheet.settings import CannotStartError, Settings


@with_settings()
def invite(
    settings: Settings,
    uses: Annotated[
        int, typer.Option(envvar="SCORESHEET_USES", help="How many may sign up with it.")
    ] = 1,
    days: Annotated[int, typer.Option(envvar="SCORESHEET_DAYS", help="How long it lasts.")] = 30,
) -> None:
    """Print a new invite's three words. A running server takes them at once."""
    import asyncio

    asyncio.run(_invite(settings, uses, days))


async def _invite(settings: Settings, uses: int, days: int) -> None:
    from datetime import UTC, datetime

    from commands.accounts.operators import BY_COMMAND_LINE
    from commands.once import Once
    from domain.accounts.invites import MAX_LIFE_MS, MAX_USES
    from domain.refusals import Unavailable
    from domain.time_controls import DAY_MS
    from scoresheet.installation import open_installation

    for flag, value, most in (("--uses", uses, MAX_USES), ("--days", days, MAX_LIFE_MS // DAY_MS)):
        if not 1 <= value <= most:
            raise CannotStartError(f"{flag}: write a number from 1 to {most:,}")
    async with open_installation(settings, serving=False) as installation:
        invites = installation.services.accounts.invites
        once = Once(BY_COMMAND_LINE, None, None)
        try:
            made = await invites.make_as_operator(BY_COMMAND_LINE, uses, days * DAY_MS, once)
        except Unavailable:
            raise CannotStartError("the event store is not answering. Try again") from None
    until = datetime.fromtimestamp(made.invite.expires_at / 1000, UTC)
    typer.echo(made.code)
    sign_ups = "1 sign-up" if uses == 1 else f"{uses:,} sign-ups"
    typer.echo(f"Good for {sign_ups} until {until:%Y-%m-%d %H:%M} UTC.", err=True)

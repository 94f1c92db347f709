"""`scoresheet demo`: something to look at."""

from typing import Annotated

import typer

from scoresheet.cli.flags import with_settings
from scoresheet.cli.progress import progress_bar
from scoresheet.settings import CannotStartError, Settings

_NEXT_STEPS = """
Start the server with the same flags, unless it is running:

  scoresheet serve{flags}

Then look around as {name}, here or with Authorize at {url}/docs:

  TOKEN={token}
  for page in ladders/overall boards/ip boards/xp daily/en me/matches seeks stats/dice; do
    curl -s -H "Authorization: Bearer $TOKEN" {url}/v1/$page; echo
  done"""


@with_settings(installed=False)
def demo(
    settings: Settings,
    matches: Annotated[
        int,
        typer.Option(
            min=1, max=100_000, envvar="SCORESHEET_MATCHES", help="How many to play to their end."
        ),
    ] = 240,
    seed: Annotated[
        int,
        typer.Option(envvar="SCORESHEET_SEED", help="Another gives other members and fixtures."),
    ] = 1,
) -> None:
    """Fill an empty installation with made-up members, and five weeks of really played matches."""
    import asyncio
    from shlex import quote

    from domain.refusals import Unavailable

    try:
        name, token = asyncio.run(_demo(settings, matches, seed))
    except Unavailable as error:
        raise CannotStartError(f"the demo stopped: {error.detail.split('. ')[0]}") from None
    # A URL may hold a password, so it is not repeated.
    urls = {
        "database": settings.database,
        "read-database": settings.read_database,
        "nats": settings.nats,
    }
    flags = f" --data {quote(str(settings.data))}" if "data" in settings.model_fields_set else ""
    flags += "".join(f" --{flag} URL" for flag, url in urls.items() if url)
    url = settings.public_url or f"http://127.0.0.1:{settings.port}"
    typer.echo(_NEXT_STEPS.format(flags=flags, name=name, token=token, url=url))


async def _demo(settings: Settings, matches: int, seed: int) -> tuple[str | None, str]:
    from time import monotonic

    from scoresheet.demo.filling import fill
    from scoresheet.demo.fixtures import DAYS
    from scoresheet.installation import open_installation

    began = monotonic()
    async with open_installation(settings, serving=False, launched_days_ago=DAYS) as installation:
        services = installation.services
        with progress_bar("Playing") as show:
            players = await fill(installation, matches=matches, seed=seed, progress=show)
        with progress_bar("Folding") as show:
            await installation.rebuilder.rebuild(services.projections, show)
        typer.echo(
            f"{len(players):,} members have finished {matches:,} matches and some puzzles, in"
            f" {await services.store.position():,} events. It took {monotonic() - began:.0f} s."
        )
        player = next(iter(players.values()))
        return player.name, (await services.accounts.tokens.issue("session", player.id))[1]

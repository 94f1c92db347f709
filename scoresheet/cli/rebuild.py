"""`scoresheet rebuild`: build read models again from the log."""

import gc
from typing import Annotated

import typer

from scoresheet.cli.flags import with_settings
from scoresheet.cli.progress import progress_bar
from scoresheet.settings import CannotStartError, Settings


@with_settings()
def rebuild(
    settings: Settings,
    names: Annotated[
        list[str] | None, typer.Argument(metavar="[NAME]...", help="Left out, all of them.")
    ] = None,
) -> None:
    """Build read models again beside the live ones, and switch over. Play and queries go on."""
    import asyncio

    asyncio.run(_rebuild(settings, names or []))


async def _rebuild(settings: Settings, names: list[str]) -> None:
    from time import monotonic

    from eventsourcing.persistence import PersistenceError

    from domain.refusals import Unavailable
    from scoresheet.installation import open_installation

    async with open_installation(settings, serving=False) as installation:
        known = {projection.name: projection for projection in installation.services.projections}
        for name in set(names) - known.keys():
            raise CannotStartError(f"there is no read model {name!r}. Use: {', '.join(known)}")
        chosen = [projection for name, projection in known.items() if name in names or not names]
        # A rebuild makes millions of small objects, so it collects by the batch and not by count.
        gc.freeze()
        gc.set_threshold(200_000, 20, 50)
        began = monotonic()
        with progress_bar("Rebuilding") as show:

            def advanced(done: int, total: int) -> None:
                show(done, total)
                gc.collect()

            try:
                await installation.rebuilder.rebuild(chosen, advanced)
            except (PersistenceError, Unavailable) as error:
                cause = str(error).splitlines()[0]
                raise CannotStartError(
                    f"the rebuild stopped, with the old tables still live: {cause}"
                ) from None
        rebuilt = ", ".join(projection.name for projection in chosen)
        position = await installation.services.read_database.checkpoint(chosen[0])
        typer.echo(f"Rebuilt {rebuilt} to position {position:,} in {monotonic() - began:.1f} s.")

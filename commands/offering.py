"""Keeps the log's list of the games on offer in step with this program's."""

from commands.streams import Changes, Streams
from domain.catalogue import Catalogue
from domain.offering import GAMES, OFFERING, CatalogueChanged


async def note_catalogue(streams: Streams, catalogue: Catalogue) -> None:
    changed = CatalogueChanged.to(catalogue)

    async def decide(changes: Changes) -> None:
        known = await streams.load(OFFERING, GAMES)
        if known.state != changed:
            changes.add(known, changed)

    await streams.commit(decide)

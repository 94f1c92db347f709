"""Keeps the log's list of the games on offer in step with this program's."""

from commands.streams import Streams
from domain.catalogue import Catalogue
from domain.offering import GAMES, OFFERING, CatalogueChanged


async def note_catalogue(streams: Streams, catalogue: Catalogue) -> None:
    changed = CatalogueChanged.to(catalogue)
    await streams.amend(OFFERING, GAMES, lambda known, _: [] if known == changed else [changed])

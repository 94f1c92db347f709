"""Importing game files."""

from commands.headings import Headings
from commands.imports import Imports
from commands.live_matches import LiveMatches
from commands.store.event_store import EventStore
from commands.streams import Streams
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from gateway.files import Files
from scoresheet.record.signatures import Signer


def wire_files(
    store: EventStore,
    streams: Streams,
    live: LiveMatches,
    catalogue: Catalogue,
    signer: Signer,
    now: Now,
) -> Files:
    headings = Headings(store)
    imports = Imports(
        streams=streams, live=live, headings=headings, catalogue=catalogue, signer=signer, now=now
    )
    return Files(imports=imports, headings=headings)

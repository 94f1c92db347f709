"""What XP needs in the log besides play: visits, the games on offer, and kept records."""

from commands.kept_records import KeptRecords
from commands.offering import note_catalogue
from commands.players import Players
from commands.streams import Streams
from commands.visits import Visits
from commands.wall_clock import Now
from domain.catalogue import Catalogue
from gateway.progress import Progress
from projections.kept_list import KeptList


async def wire_progress(
    streams: Streams, players: Players, catalogue: Catalogue, kept_list: KeptList, now: Now
) -> Progress:
    await note_catalogue(streams, catalogue)
    return Progress(Visits(streams, now), KeptRecords(streams, players), kept_list)

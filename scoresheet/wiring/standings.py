"""The read models that are folded from results."""

from domain.catalogue import Catalogue
from gateway.standings import Standings
from projections.database import ReadDatabase
from projections.ip_boards.fold import IpBoards
from projections.ip_boards.queries import IpQueries
from projections.ladders.fold import Ladders
from projections.ladders.queries import LadderQueries
from projections.projection import Projection


def wire_standings(
    database: ReadDatabase, catalogue: Catalogue
) -> tuple[Standings, list[Projection]]:
    ladders, ip = Ladders(catalogue), IpBoards(catalogue)
    return Standings(LadderQueries(database, ladders), IpQueries(database, ip)), [ladders, ip]

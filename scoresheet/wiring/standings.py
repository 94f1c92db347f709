"""The read models that are folded from results."""

from domain.catalogue import Catalogue
from gateway.standings import Standings
from projections.careers import CareerQueries, Careers
from projections.database import ReadDatabase
from projections.ip_boards.fold import IpBoards
from projections.ip_boards.queries import IpQueries
from projections.ladders.fold import Ladders
from projections.ladders.queries import LadderQueries
from projections.projection import Projection
from projections.xp.fold import Xp
from projections.xp.queries import XpQueries


def wire_standings(
    database: ReadDatabase, catalogue: Catalogue
) -> tuple[Standings, list[Projection]]:
    ladders, ip, careers, xp = Ladders(catalogue), IpBoards(catalogue), Careers(), Xp(catalogue)
    standings = Standings(
        LadderQueries(database, ladders),
        IpQueries(database, ip),
        CareerQueries(database, careers),
        XpQueries(database, xp),
    )
    return standings, [ladders, ip, careers, xp]

"""The read models that are there for analysts."""

from domain.catalogue import Catalogue
from projections.analyses import AnalysisTables
from projections.database import ReadDatabase
from projections.flat.fold import FlatTables
from projections.projection import Projection
from projections.stats.fold import Stats
from projections.stats.queries import StatsQueries


def wire_analysts(
    database: ReadDatabase, catalogue: Catalogue
) -> tuple[StatsQueries, list[Projection]]:
    stats = Stats(catalogue)
    return StatsQueries(database, stats), [FlatTables(), stats, AnalysisTables()]

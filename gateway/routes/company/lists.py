"""What the company's lists have in common."""

from gateway.services import Services
from projections.projection import Projection
from schemas.queries import PositionQuery


async def caught_up(services: Services, projection: Projection, query: PositionQuery) -> int:
    """Wait for the position that a query asks for, and give the one that the list has reached."""
    await services.check_reachable(query.min_position)
    return await services.read_database.wait_for(projection, query.min_position)

"""Questions about IP."""

from projections.database import ReadDatabase
from projections.ip_boards.fold import IpBoards
from projections.points import board_page
from schemas.standings import BoardQuery
from scoresheet.record.canonical import Json


class IpQueries:
    def __init__(self, database: ReadDatabase, projection: IpBoards) -> None:
        self._database = database
        self._boards = projection

    async def wait_for(self, position: int) -> int:
        return await self._database.wait_for(self._boards, position)

    async def board(self, scope: str, period: str, query: BoardQuery) -> Json:
        return await board_page(self._database, self._boards, scope, period, query)

    async def of_match(self, match: str) -> list[int] | None:
        """What a match paid each seat. None until known, and if it pays nothing."""
        paid = f"SELECT points FROM {self._boards.awards} WHERE match_id = ? ORDER BY seat"
        return [row["points"] for row in await self._database.query(paid, [match])] or None

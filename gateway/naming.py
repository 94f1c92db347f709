"""Names the players of a table, which a read model knows only by their ids."""

import asyncio
from collections.abc import Sequence

from gateway.services import Services
from schemas.presenting import player_view
from scoresheet.record.canonical import Json


async def name_players(services: Services, rows: Sequence[Json]) -> None:
    """Put each row's player in place of their id."""
    players = await asyncio.gather(*(services.players.get(row["player"]) for row in rows))
    for row, player in zip(rows, players, strict=True):
        row["player"] = player_view(player)


async def name_with_levels(services: Services, rows: Sequence[Json], min_position: int) -> None:
    """The same, and add each one's `xp` and `level`."""
    levels = await services.standings.levels([row["player"] for row in rows], min_position)
    for row in rows:
        row.update(levels[row["player"]])
    await name_players(services, rows)

"""Where a win falls in its player's run of wins."""

from projections.database import ReadDatabase
from projections.game_list.fold import GameList


async def run_of_wins(
    database: ReadDatabase, games: GameList, player: str, match_id: str, position: int
) -> int | None:
    """Among results against other players, in any game. None if this is not one, or is voided."""
    await database.wait_for(games, position)
    solo = [rules.slug for rules in games.catalogue if rules.customs.keeps_own_time]
    results = (
        f"SELECT m.id, m.ended_position AS ended, s.fate FROM {games.seats} s"
        f" JOIN {games.matches} m ON m.id = s.match_id"
        " WHERE s.player = ? AND s.fate IS NOT NULL AND m.one_device = 0"
        f" AND m.game NOT IN ({', '.join('?' * (len(solo) + 1))})"
    )
    (row,) = await database.query(
        f"WITH results AS ({results}),"
        " so_far AS (SELECT * FROM results WHERE ended <= (SELECT max(ended) FROM results"
        " WHERE id = ?))"
        " SELECT count(*) AS wins FROM so_far"
        " WHERE ended > (SELECT coalesce(max(ended), 0) FROM so_far WHERE fate <> 'won')",
        [player, "", *solo, match_id],
    )
    return row["wins"] or None

"""Turns the game list's rows into what its readers are shown."""

from collections import defaultdict
from collections.abc import Sequence

import orjson

from domain.members import BOT_PLAYERS, Player
from projections.database import ReadDatabase
from projections.game_list.fold import GameList
from projections.projection import Row
from schemas.presenting import seat_view
from scoresheet.record.canonical import Json

_AS_JSON = ("settings", "clock", "turn", "outcome", "origin")


async def items_of(database: ReadDatabase, game_list: GameList, rows: Sequence[Row]) -> list[Json]:
    if not rows:
        return []
    seats = defaultdict[str, list[Json]](list)
    for row in await database.query_among(
        f"SELECT match_id, kind, player, taken, name FROM {game_list.seats}"
        f" LEFT JOIN {game_list.players} ON id = player WHERE {{among}} ORDER BY seat",
        "match_id",
        [row["id"] for row in rows],
    ):
        player = row["player"] and BOT_PLAYERS.get(
            row["player"], Player(row["player"], row["name"])
        )
        seats[row["match_id"]].append(seat_view(row["kind"], player, taken=bool(row["taken"])))
    return [_item(row, seats[row["id"]]) for row in rows]


def _item(row: Row, seats: list[Json]) -> Json:
    return {
        **{name: row[name] for name in ("id", "game", "family", "status", "version", "moves")},
        **{name: orjson.loads(row[name]) for name in _AS_JSON},
        **{name: row[name] or None for name in ("created_at", "started_at", "ended_at")},
        "rated": bool(row["rated"]),
        "resigning": bool(row["resigning"]),
        "seats": seats,
    }

"""The flat tables, and the views through which analysts see them.

A match's rows all appear when it ends, so the position of its `match_ended` is their key. That
keeps the long tables narrow and their one index in the order of writing; the views add the ids.
"""

from collections.abc import Callable, Mapping

_ACT = (
    "position BIGINT NOT NULL",
    "version INTEGER NOT NULL",
    "seat INTEGER",
    "game_number INTEGER NOT NULL",
    "at BIGINT NOT NULL",
)

_COLUMNS: Mapping[str, tuple[str, ...]] = {
    "players": (
        "id TEXT PRIMARY KEY",
        "name TEXT",
        "bot TEXT",
        "joined_at BIGINT",
        "position BIGINT NOT NULL",
    ),
    "matches": (
        "position BIGINT NOT NULL",
        "match_id TEXT NOT NULL",
        "game TEXT NOT NULL",
        "settings TEXT NOT NULL",
        "clock TEXT",
        "origin TEXT",
        "seats INTEGER NOT NULL",
        "status TEXT NOT NULL",
        "reason TEXT NOT NULL",
        "rated BOOLEAN NOT NULL",
        "first_seat INTEGER",
        "winner_seat INTEGER",
        "plies INTEGER NOT NULL",
        "created_at BIGINT NOT NULL",
        "started_at BIGINT",
        "ended_at BIGINT NOT NULL",
        "voided BOOLEAN NOT NULL",
        "unlisted BOOLEAN NOT NULL",
    ),
    "seats": (
        "position BIGINT NOT NULL",
        "seat INTEGER NOT NULL",
        "player TEXT NOT NULL",
        "bot TEXT",
        "custody TEXT NOT NULL",
        "result TEXT",
        "score BIGINT",
    ),
    "moves": (
        *_ACT,
        "number INTEGER NOT NULL",
        "kind TEXT NOT NULL",
        "move TEXT",
        "forced BOOLEAN NOT NULL",
        "think_ms BIGINT NOT NULL",
    ),
    "rolls": (
        *_ACT,
        "number INTEGER NOT NULL",
        "opening BOOLEAN NOT NULL",
        "ties INTEGER NOT NULL",
        "die1 INTEGER NOT NULL",
        "die2 INTEGER NOT NULL",
    ),
    "cube_actions": (
        *_ACT,
        "action TEXT NOT NULL",
        "value BIGINT NOT NULL",
        "think_ms BIGINT NOT NULL",
    ),
    "rulings": (
        "match_id TEXT NOT NULL",
        "ruling TEXT NOT NULL",
        "ruled_at BIGINT NOT NULL",
        "position BIGINT NOT NULL",
    ),
    "flags": ("match_id TEXT PRIMARY KEY", "voided BOOLEAN NOT NULL", "unlisted BOOLEAN NOT NULL"),
}

_QUERY_INDEXES = (
    ("players", "position"),
    ("matches", "position"),
    ("seats", "position, seat"),
    ("seats", "player"),
    ("moves", "position"),
    ("rolls", "position"),
    ("cube_actions", "position"),
)

Namer = Callable[[str], str]


def columns_of(table: str) -> list[str]:
    return [column.split()[0] for column in _COLUMNS[table]]


def statements(named: Namer) -> list[str]:
    tables = [f"CREATE TABLE {named(name)} ({', '.join(c)})" for name, c in _COLUMNS.items()]
    matches = named("matches")
    return [*tables, f"CREATE INDEX {matches}_id ON {matches} (match_id)"]


def query_indexes(named: Namer) -> list[str]:
    return [
        f"CREATE INDEX {named(name)}_{number} ON {named(name)} ({columns})"
        for number, (name, columns) in enumerate(_QUERY_INDEXES)
    ]


def views(named: Namer) -> dict[str, str]:
    def of_acts(table: str, columns: str) -> str:
        return (
            f"SELECT m.match_id, m.game, a.version, a.game_number, a.seat, s.player, {columns},"
            f" a.position FROM {named(table)} a"
            f" JOIN {named('matches')} m ON m.position = a.position"
            f" LEFT JOIN {named('seats')} s ON s.position = a.position AND s.seat = a.seat"
        )

    about_match = ", ".join(columns_of("matches")[1:])
    return {
        "players": f"SELECT {', '.join(columns_of('players'))} FROM {named('players')}",
        "matches": f"SELECT {about_match}, position FROM {named('matches')}",
        "seats": "SELECT m.match_id, m.game, s.seat, s.player, s.bot, s.custody, s.result, s.score,"
        f" s.position FROM {named('seats')} s JOIN {named('matches')} m ON m.position = s.position",
        "moves": of_acts(
            "moves", "a.number, a.kind, a.move, a.forced, a.think_ms, a.at AS played_at"
        ),
        "rolls": of_acts("rolls", "a.number, a.opening, a.ties, a.die1, a.die2, a.at AS rolled_at"),
        "cube_actions": of_acts("cube_actions", "a.action, a.value, a.think_ms, a.at AS acted_at"),
        "rulings": f"SELECT {', '.join(columns_of('rulings'))} FROM {named('rulings')}",
    }

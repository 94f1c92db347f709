"""The game list's tables."""

from collections.abc import Sequence

from domain.catalogue import Catalogue
from domain.streams import Logged
from projections.game_list import paces
from projections.game_list.changes import ListChanges
from projections.projection import Projection, Transaction

SEEKING = "status = 'waiting' AND listed = 1 AND unlisted = 0"


class GameList(Projection):
    name = "game_list"
    version = 3

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue
        self.matches = self.table("matches")
        self.seats = self.table("seats")
        self.players = self.table("players")
        self.tallies = self.table("tallies")

    def tables(self) -> Sequence[str]:
        matches, seats = self.matches, self.seats
        return (
            # `listed` is off while a match concerns only its players; `unlisted` is the operator's.
            f"""CREATE TABLE {matches} (
                id TEXT PRIMARY KEY,
                game TEXT NOT NULL,
                family TEXT NOT NULL,
                settings TEXT NOT NULL,
                size INTEGER,
                speed TEXT,
                pool TEXT NOT NULL,
                clock TEXT NOT NULL,
                host TEXT NOT NULL,
                host_plays INTEGER NOT NULL,
                status TEXT NOT NULL,
                rated INTEGER NOT NULL,
                resigning INTEGER NOT NULL,
                origin TEXT NOT NULL,
                one_device INTEGER NOT NULL,
                listed INTEGER NOT NULL,
                unlisted INTEGER NOT NULL,
                created_at BIGINT NOT NULL,
                started_at BIGINT NOT NULL,
                ended_at BIGINT NOT NULL,
                touched_at BIGINT NOT NULL,
                created_position BIGINT NOT NULL,
                ended_position BIGINT NOT NULL,
                version INTEGER NOT NULL,
                moves INTEGER NOT NULL,
                turn TEXT NOT NULL,
                turn_bits INTEGER NOT NULL,
                outcome TEXT NOT NULL,
                result TEXT,
                reason TEXT
            )""",
            f"""CREATE TABLE {seats} (
                match_id TEXT NOT NULL,
                seat INTEGER NOT NULL,
                kind TEXT NOT NULL,
                player TEXT,
                taken INTEGER NOT NULL,
                hidden INTEGER NOT NULL,
                fate TEXT,
                verdict TEXT,
                position BIGINT NOT NULL,
                PRIMARY KEY (match_id, seat)
            )""",
            f"CREATE TABLE {self.players} (id TEXT PRIMARY KEY, name TEXT, name_key TEXT)",
            paces.table(self),
            # Counts of the matches that everyone can see, so that facets need not scan them.
            f"""CREATE TABLE {self.tallies} (
                game TEXT NOT NULL,
                family TEXT NOT NULL,
                status TEXT NOT NULL,
                rated INTEGER NOT NULL,
                matches INTEGER NOT NULL,
                PRIMARY KEY (game, family, status, rated)
            )""",
        )

    def query_indexes(self) -> Sequence[str]:
        matches, seats = self.matches, self.seats
        orders = ("created_at", "started_at", "ended_at", "moves")
        return (
            *(f"CREATE INDEX {matches}_{by} ON {matches} ({by}, id)" for by in orders),
            # Without its own, a page of a game that few play would look through all the others.
            *(
                f"CREATE INDEX {matches}_{within}_{by} ON {matches} ({within}, {by}, id)"
                for within in ("game", "family")
                for by in orders
            ),
            f"CREATE INDEX {matches}_running ON {matches} (status, created_at, id)"
            " WHERE status <> 'finished'",
            f"CREATE INDEX {matches}_seeks ON {matches} (created_at, id) WHERE {SEEKING}",
            f"CREATE INDEX {matches}_hosts ON {matches} (host) WHERE status = 'waiting'",
            f"CREATE INDEX {matches}_private ON {matches} (host) WHERE listed = 0",
            f"CREATE INDEX {matches}_for_others ON {matches} (host, ended_position)"
            " WHERE host_plays = 0",
            f"CREATE INDEX {seats}_player ON {seats} (player, match_id)",
            f"CREATE INDEX {seats}_position ON {seats} (position)",
            paces.index(self),
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        ListChanges(tx, self, self.catalogue).apply(events)
        paces.fold(tx, self, events)

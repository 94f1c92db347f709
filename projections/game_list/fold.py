"""The game list's tables, and how events change them."""

from collections import Counter
from collections.abc import Sequence

from domain.catalogue import Catalogue
from domain.events import MovePlayed
from domain.match.events import MatchCreated, MatchEnded, MatchStarted, SeatTaken
from domain.match.state import status_after
from domain.members import PlayerJoined, PlayerRenamed
from domain.streams import Logged
from projections.projection import Projection, Transaction
from scoresheet.record.canonical import canonical


class GameList(Projection):
    name = "game_list"
    version = 1

    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue
        self.matches = self.table("matches")
        self.seats = self.table("seats")
        self.players = self.table("players")

    def tables(self) -> Sequence[str]:
        matches, seats = self.matches, self.seats
        return (
            f"""CREATE TABLE {matches} (
                id TEXT PRIMARY KEY,
                game TEXT NOT NULL,
                family TEXT NOT NULL,
                settings TEXT NOT NULL,
                clock TEXT NOT NULL,
                host TEXT NOT NULL,
                status TEXT NOT NULL DEFAULT 'waiting',
                rated INTEGER NOT NULL,
                listed INTEGER NOT NULL,
                created_at BIGINT NOT NULL,
                started_at BIGINT NOT NULL DEFAULT 0,
                ended_at BIGINT NOT NULL DEFAULT 0,
                version INTEGER NOT NULL DEFAULT 0,
                moves INTEGER NOT NULL DEFAULT 0,
                turn TEXT NOT NULL DEFAULT '[]',
                outcome TEXT NOT NULL DEFAULT 'null'
            )""",
            f"CREATE INDEX {matches}_created ON {matches} (created_at, id)",
            f"CREATE INDEX {matches}_started ON {matches} (started_at, id)",
            f"CREATE INDEX {matches}_ended ON {matches} (ended_at, id)",
            f"""CREATE TABLE {seats} (
                match_id TEXT NOT NULL,
                seat INTEGER NOT NULL,
                kind TEXT NOT NULL,
                player TEXT,
                taken INTEGER NOT NULL DEFAULT 0,
                position BIGINT NOT NULL,
                PRIMARY KEY (match_id, seat)
            )""",
            f"CREATE INDEX {seats}_player ON {seats} (player, match_id)",
            f"CREATE INDEX {seats}_position ON {seats} (position)",
            f"CREATE TABLE {self.players} (id TEXT PRIMARY KEY, name TEXT)",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        # Moves are most of the log, so each match's are written once per batch.
        moves = Counter[str]()
        latest: dict[str, Logged] = {}
        for logged in events:
            match logged.type:
                case MovePlayed.name:
                    moves[logged.key] += 1
                case PlayerJoined.name:
                    name = logged.read(PlayerJoined).player_name
                    tx.run(f"INSERT INTO {self.players} VALUES (?, ?)", [logged.key, name])
                case PlayerRenamed.name:
                    name = logged.read(PlayerRenamed).player_name
                    tx.run(f"UPDATE {self.players} SET name = ? WHERE id = ?", [name, logged.key])
                case MatchCreated.name:
                    self._created(tx, logged)
                case SeatTaken.name:
                    self._seated(tx, logged)
                case MatchStarted.name:
                    self._set(tx, logged, status="playing", listed=1, started_at=logged.event["at"])
                case MatchEnded.name:
                    self._ended(tx, logged)
            if logged.kind == "match":
                latest[logged.key] = logged
        tx.run_many(
            f"UPDATE {self.matches} SET version = ?, moves = moves + ?, turn = COALESCE(?, turn)"
            " WHERE id = ?",
            ((last.version, moves[key], _turn(last), key) for key, last in latest.items()),
        )

    def _created(self, tx: Transaction, logged: Logged) -> None:
        created = logged.read(MatchCreated)
        tx.run(
            f"INSERT INTO {self.matches}"
            " (id, game, family, settings, clock, host, rated, listed, created_at)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            [
                logged.key,
                created.game,
                self._catalogue.game(created.game).family,
                _json(created.settings),
                _json(created.clock),
                created.host,
                int(created.unrated is None),
                # Until play begins, links and offers are the business of those concerned.
                int(any(seat["kind"] == "open" for seat in created.seats)),
                logged.event["at"],
            ],
        )
        tx.run_many(
            f"INSERT INTO {self.seats} (match_id, seat, kind, player, position)"
            " VALUES (?, ?, ?, ?, ?)",
            (
                (logged.key, number, seat["kind"], seat.get("player"), logged.position)
                for number, seat in enumerate(created.seats)
            ),
        )

    def _seated(self, tx: Transaction, logged: Logged) -> None:
        taken = logged.read(SeatTaken)
        tx.run(
            f"UPDATE {self.seats} SET player = ?, taken = 1, position = ?"
            " WHERE match_id = ? AND seat = ?",
            [taken.player, logged.position, logged.key, taken.seat],
        )
        if taken.guest:
            self._set(tx, logged, rated=0)

    def _ended(self, tx: Transaction, logged: Logged) -> None:
        ended = logged.read(MatchEnded)
        status = status_after(ended.reason)
        self._set(
            tx, logged, status=status, outcome=_json(ended.data()), ended_at=logged.event["at"]
        )
        if status != "finished":
            self._set(tx, logged, rated=0)

    def _set(self, tx: Transaction, logged: Logged, **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        tx.run(f"UPDATE {self.matches} SET {columns} WHERE id = ?", [*values.values(), logged.key])


def _turn(logged: Logged) -> str | None:
    # A batch can end in the middle of a command, and only a command's last event says what is next.
    return _json(logged.event["next"]["turn"]) if "next" in logged.event else None


def _json(value: object) -> str:
    return canonical(value).decode()

"""The game list's tables, and how events change them."""

from collections import Counter
from collections.abc import Sequence

from domain.catalogue import Catalogue
from domain.events import MovePlayed
from domain.match.events import (
    MatchCreated,
    MatchEnded,
    MatchStarted,
    SeatTaken,
    TermsChanged,
    TermsSet,
)
from domain.match.state import status_after
from domain.members import PlayerJoined, PlayerRenamed
from domain.opinions import MatchHidden, MatchShown
from domain.rulings import MatchRelisted, MatchUnlisted, ResultVoided
from domain.streams import Logged
from projections.projection import Projection, Transaction
from scoresheet.record.canonical import canonical

SEEKING = "status = 'waiting' AND listed = 1 AND unlisted = 0"


class GameList(Projection):
    name = "game_list"
    version = 2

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
                resigning INTEGER NOT NULL,
                origin TEXT NOT NULL,
                one_device INTEGER NOT NULL,
                listed INTEGER NOT NULL,
                unlisted INTEGER NOT NULL DEFAULT 0,
                created_at BIGINT NOT NULL,
                started_at BIGINT NOT NULL DEFAULT 0,
                ended_at BIGINT NOT NULL DEFAULT 0,
                touched_at BIGINT NOT NULL DEFAULT 0,
                version INTEGER NOT NULL DEFAULT 0,
                moves INTEGER NOT NULL DEFAULT 0,
                turn TEXT NOT NULL DEFAULT '[]',
                turn_bits INTEGER NOT NULL DEFAULT 0,
                outcome TEXT NOT NULL DEFAULT 'null'
            )""",
            f"CREATE INDEX {matches}_created ON {matches} (created_at, id)",
            f"CREATE INDEX {matches}_started ON {matches} (started_at, id)",
            f"CREATE INDEX {matches}_ended ON {matches} (ended_at, id)",
            f"CREATE INDEX {matches}_seeks ON {matches} (created_at, id) WHERE {SEEKING}",
            f"CREATE INDEX {matches}_hosts ON {matches} (host) WHERE status = 'waiting'",
            f"""CREATE TABLE {seats} (
                match_id TEXT NOT NULL,
                seat INTEGER NOT NULL,
                kind TEXT NOT NULL,
                player TEXT,
                taken INTEGER NOT NULL DEFAULT 0,
                hidden INTEGER NOT NULL DEFAULT 0,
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
                case TermsChanged.name:
                    self._changed(tx, logged)
                case SeatTaken.name:
                    self._seated(tx, logged)
                case MatchStarted.name:
                    self._set(tx, logged, status="playing", listed=1, started_at=logged.event["at"])
                case MatchEnded.name:
                    self._ended(tx, logged)
                case MatchUnlisted.name | MatchRelisted.name:
                    self._set(tx, logged, unlisted=int(logged.type == MatchUnlisted.name))
                case ResultVoided.name:
                    self._set(tx, logged, rated=0)
                case MatchHidden.name | MatchShown.name:
                    data, hidden = logged.event["data"], int(logged.type == MatchHidden.name)
                    hide = f"UPDATE {self.seats} SET hidden = ? WHERE match_id = ? AND player = ?"
                    tx.run(hide, [hidden, data["match"], data["player"]])
            if logged.kind == "match":
                latest[logged.key] = logged
        tx.run_many(
            f"UPDATE {self.matches} SET version = ?, touched_at = ?, moves = moves + ?,"
            " turn = COALESCE(?, turn), turn_bits = COALESCE(?, turn_bits) WHERE id = ?",
            (
                (last.version, last.event["at"], moves[key], *_turn(last), key)
                for key, last in latest.items()
            ),
        )

    def _created(self, tx: Transaction, logged: Logged) -> None:
        created = logged.read(MatchCreated)
        kinds = [seat["kind"] for seat in created.seats]
        row = {
            "id": logged.key,
            "game": created.game,
            "family": self._catalogue.game(created.game).family,
            "host": created.host,
            "origin": as_json(created.origin),
            "one_device": int(len(kinds) > 1 and set(kinds) == {"me"}),
            # Until play begins, links and offers are the business of those concerned.
            "listed": int("open" in kinds),
            "created_at": logged.event["at"],
            "rated": int(created.unrated is None),
            **_terms(created),
        }
        insert = f"INSERT INTO {self.matches} ({', '.join(row)})"
        tx.run(f"{insert} VALUES ({', '.join('?' * len(row))})", list(row.values()))
        tx.run_many(
            f"INSERT INTO {self.seats} (match_id, seat, kind, player, position)"
            " VALUES (?, ?, ?, ?, ?)",
            (
                (logged.key, number, seat["kind"], seat.get("player"), logged.position)
                for number, seat in enumerate(created.seats)
            ),
        )

    def _changed(self, tx: Transaction, logged: Logged) -> None:
        changed = logged.read(TermsChanged)
        # A change can take the rating away, and never gives it.
        self._set(tx, logged, **_terms(changed), **({"rated": 0} if changed.unrated else {}))
        kinds = dict.fromkeys(changed.opened, "open") | dict.fromkeys(changed.linked, "link")
        tx.run_many(
            f"UPDATE {self.seats} SET kind = ? WHERE match_id = ? AND seat = ?",
            ((kind, logged.key, seat) for seat, kind in kinds.items()),
        )
        self._list_while_open(tx, logged)

    def _list_while_open(self, tx: Transaction, logged: Logged) -> None:
        open_seat = f"SELECT 1 FROM {self.seats} WHERE match_id = ? AND kind = 'open' AND taken = 0"
        tx.run(
            f"UPDATE {self.matches} SET listed = CASE WHEN EXISTS ({open_seat}) THEN 1 ELSE 0 END"
            " WHERE id = ? AND status = 'waiting'",
            [logged.key, logged.key],
        )

    def _seated(self, tx: Transaction, logged: Logged) -> None:
        taken = logged.read(SeatTaken)
        tx.run(
            f"UPDATE {self.seats} SET player = ?, taken = 1, position = ?"
            " WHERE match_id = ? AND seat = ?",
            [taken.player, logged.position, logged.key, taken.seat],
        )
        if "next" in logged.event:  # The command ends here, so the match waits on.
            self._list_while_open(tx, logged)
        if taken.guest:
            self._set(tx, logged, rated=0)

    def _ended(self, tx: Transaction, logged: Logged) -> None:
        ended = logged.read(MatchEnded)
        status = status_after(ended.reason)
        self._set(
            tx, logged, status=status, outcome=as_json(ended.data()), ended_at=logged.event["at"]
        )
        if status != "finished":
            self._set(tx, logged, rated=0)

    def _set(self, tx: Transaction, logged: Logged, **values: object) -> None:
        columns = ", ".join(f"{column} = ?" for column in values)
        tx.run(f"UPDATE {self.matches} SET {columns} WHERE id = ?", [*values.values(), logged.key])


def _terms(event: TermsSet) -> dict[str, object]:
    settings, clock = as_json(event.settings), as_json(event.clock)
    return {"settings": settings, "clock": clock, "resigning": int(event.resigning)}


def _turn(logged: Logged) -> tuple[str | None, int | None]:
    # A batch can end in the middle of a command, and only a command's last event says what is next.
    if "next" not in logged.event:
        return None, None
    turn = logged.event["next"]["turn"]
    return as_json(turn), sum(1 << seat for seat in turn)


def as_json(value: object) -> str:
    return canonical(value).decode()

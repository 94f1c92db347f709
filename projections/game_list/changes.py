"""How one batch of events changes the game list."""

from collections import Counter
from collections.abc import Iterator, Sequence

from domain.boards.events import BoardResized
from domain.catalogue import Catalogue
from domain.events import MovePlayed
from domain.match import events as happened
from domain.match.state import status_after
from domain.members import name_key
from domain.opinions import MatchHidden, MatchShown, VerdictGiven
from domain.results import is_draw
from domain.rulings import MatchRelisted, MatchUnlisted, ResultVoided
from domain.streams import Logged
from projections.heads import heads
from projections.names import NAMING
from projections.projection import Projection, Transaction
from projections.rows import Record, Rows
from scoresheet.record.canonical import canonical

_TALLIED = ("game", "family", "status", "rated")
_OF_THE_MATCH = frozenset(
    kind.name
    for kind in (
        *(happened.MatchCreated, happened.TermsChanged, happened.SeatTaken),
        *(happened.MatchStarted, happened.MatchEnded, BoardResized),
    )
)
_ABOUT_A_MATCH = frozenset(
    kind.name
    for kind in (MatchUnlisted, MatchRelisted, ResultVoided, MatchHidden, MatchShown, VerdictGiven)
)


class ListChanges:
    """Rows are changed in memory and written once. A match that only moved is not even read."""

    def __init__(self, tx: Transaction, tables: Projection, catalogue: Catalogue) -> None:
        self._tx = tx
        self._table = tables.table
        self._catalogue = catalogue
        self._matches = Rows(tx, tables.table("matches"), ("id",))
        self._seats = Rows(tx, tables.table("seats"), ("match_id", "seat"))

    def apply(self, events: Sequence[Logged]) -> None:
        self._name_players([logged for logged in events if logged.type in NAMING])
        notable = [
            (logged.key if logged.type in _OF_THE_MATCH else logged.event["data"]["match"], logged)
            for logged in events
            if logged.type in _OF_THE_MATCH or logged.type in _ABOUT_A_MATCH
        ]
        changed = dict.fromkeys(match for match, _ in notable)
        self._matches.fetch(changed)
        self._seats.fetch(changed)
        tallies = Counter[tuple[object, ...]]()
        tallies.subtract(self._tallied(list(changed)))
        for match, logged in notable:
            self._change(self._matches.edit((match,), dict), logged)
        tallies.update(self._tallied(list(changed)))
        self._seats.flush()
        self._write_matches(events, changed)
        self._add_to_tallies(tallies)

    def _change(self, row: Record, logged: Logged) -> None:
        data, at = logged.event["data"], logged.event["at"]
        match logged.type:
            case happened.MatchCreated.name:
                self._created(row, logged)
            case happened.TermsChanged.name:
                self._terms_changed(row, logged.read(happened.TermsChanged))
            case happened.SeatTaken.name:
                self._seated(row, logged)
            case happened.MatchStarted.name:
                row.update(status="playing", listed=1, started_at=at)
            case happened.MatchEnded.name:
                self._ended(row, logged.read(happened.MatchEnded), at)
                row["ended_position"] = logged.position
            case BoardResized.name:
                row["size"] = logged.read(BoardResized).size
            case MatchUnlisted.name | MatchRelisted.name:
                row["unlisted"] = int(logged.type == MatchUnlisted.name)
            case ResultVoided.name:
                row.update(rated=0, result=None)
                for seat in self._seats_of(row):
                    seat["fate"] = None
            case MatchHidden.name | MatchShown.name:
                for seat in self._seats_of(row, data["player"]):
                    seat["hidden"] = int(logged.type == MatchHidden.name)
            case VerdictGiven.name:
                for seat in self._seats_of(row, data["player"]):
                    seat["verdict"] = data["verdict"]

    def _created(self, row: Record, logged: Logged) -> None:
        created = logged.read(happened.MatchCreated)
        kinds = [seat["kind"] for seat in created.seats]
        row.update(
            dict.fromkeys(
                ("unlisted", "started_at", "ended_at", "ended_position", "touched_at"), 0
            ),
            game=created.game,
            family=self._catalogue.game(created.game).family,
            host=created.host,
            host_plays=int("me" in kinds),
            origin=as_json(created.origin),
            one_device=int(len(kinds) > 1 and set(kinds) == {"me"}),
            pool="computer" if "bot" in kinds else "people",
            status="waiting",
            listed=int("open" in kinds),
            rated=int(created.unrated is None),
            created_at=logged.event["at"],
            created_position=logged.position,
        )
        row.update(
            version=0, moves=0, turn="[]", turn_bits=0, outcome="null", result=None, reason=None
        )
        self._set_terms(row, created)
        for number, seat in enumerate(created.seats):
            self._seats.edit((row["id"], number), dict).update(
                kind=seat["kind"],
                player=seat.get("player"),
                position=logged.position,
                taken=0,
                hidden=0,
                fate=None,
                verdict=None,
            )

    def _set_terms(self, row: Record, terms: happened.TermsSet) -> None:
        row.update(
            settings=as_json(terms.settings),
            size=terms.settings.get("size"),
            speed=self._catalogue.game(row["game"]).speed_of(terms.settings),
            clock=as_json(terms.clock),
            resigning=int(terms.resigning),
        )

    def _terms_changed(self, row: Record, changed: happened.TermsChanged) -> None:
        self._set_terms(row, changed)
        # A change can take the rating away, and never gives it.
        row["rated"] &= changed.unrated is None
        for seats, kind in ((changed.opened, "open"), (changed.linked, "link")):
            for seat in seats:
                self._seats.edit((row["id"], seat), dict)["kind"] = kind
        self._list_while_open(row)

    def _seated(self, row: Record, logged: Logged) -> None:
        taken = logged.read(happened.SeatTaken)
        seat = self._seats.edit((row["id"], taken.seat), dict)
        seat.update(player=taken.player, taken=1, position=logged.position)
        if taken.moved_from is not None:
            left = self._seats.edit((row["id"], taken.moved_from), dict)
            seat["kind"], left["kind"] = left["kind"], seat["kind"]
        if taken.bot:
            row["pool"] = "computer"
        if taken.unrates:
            row["rated"] = 0
        self._list_while_open(row)

    def _list_while_open(self, row: Record) -> None:
        if row["status"] == "waiting":
            empty = (seat["kind"] for seat in self._seats_of(row) if not seat["taken"])
            row["listed"] = int("open" in empty)

    def _ended(self, row: Record, ended: happened.MatchEnded, at: int) -> None:
        status, winners = status_after(ended.reason), ended.winners
        row.update(status=status, outcome=as_json(ended.data()), reason=ended.reason, ended_at=at)
        if status != "finished":
            row["rated"] = 0
            return
        seats = list(self._seats_of(row))
        drawn = is_draw(winners, ended.reason, len(seats))
        if winners:
            row["result"] = {0: "first", 1: "second"}.get(min(winners), "other")
        elif drawn:
            row["result"] = "draw"
        for seat in seats:
            seat["fate"] = "drawn" if drawn else "won" if seat["seat"] in winners else "lost"

    def _seats_of(self, row: Record, player: str | None = None) -> Iterator[Record]:
        number = 0
        while seat := self._seats.get(row["id"], number):
            if player in (None, seat["player"]):
                yield self._seats.edit((row["id"], number), dict)
            number += 1

    def _write_matches(self, events: Sequence[Logged], in_memory: dict[str, None]) -> None:
        moves = Counter(logged.stream for logged in events if logged.type == MovePlayed.name)
        moved = []
        for match, head in heads(events).items():
            turn = head.event["next"]["turn"]
            now = {
                "version": head.version,
                "touched_at": head.event["at"],
                "turn": as_json(turn),
                "turn_bits": sum(1 << seat for seat in turn),
            }
            if match in in_memory:
                row = self._matches.edit((match,), dict)
                row.update(now, moves=row["moves"] + moves.pop(head.stream, 0))
            else:
                moved.append((*now.values(), moves.pop(head.stream, 0), match))
        self._matches.flush()
        update = f"UPDATE {self._table('matches')} SET"
        self._tx.run_many(
            f"{update} version = ?, touched_at = ?, turn = ?, turn_bits = ?, moves = moves + ?"
            " WHERE id = ?",
            moved,
        )
        # What is left was played in a command that only the next batch will finish.
        unfinished = ((count, stream.partition("/")[2]) for stream, count in moves.items())
        self._tx.run_many(f"{update} moves = moves + ? WHERE id = ?", unfinished)

    def _tallied(self, matches: Sequence[str]) -> list[tuple[object, ...]]:
        rows = filter(None, map(self._matches.get, matches))
        public = (row for row in rows if row["listed"] and not row["unlisted"])
        return [tuple(row[name] for name in _TALLIED) for row in public]

    def _add_to_tallies(self, tallies: Counter[tuple[object, ...]]) -> None:
        table = self._table("tallies")
        rows = ((*key, more) for key, more in tallies.items() if more)
        self._tx.upsert(table, _TALLIED, ["matches"], rows, adding=["matches"])
        if min(tallies.values(), default=0) < 0:
            self._tx.run(f"DELETE FROM {table} WHERE matches = 0")

    def _name_players(self, namings: Sequence[Logged]) -> None:
        names = {logged.key: logged.event["data"]["player_name"] for logged in namings}
        rows = ((player, name, name and name_key(name)) for player, name in names.items())
        self._tx.upsert(self._table("players"), ["id"], ["name", "name_key"], rows)


def as_json(value: object) -> str:
    return canonical(value).decode()

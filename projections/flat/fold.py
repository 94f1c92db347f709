"""How ended matches, names and rulings fill the flat tables."""

from collections.abc import Iterator, Mapping, Sequence

from domain.match.events import MatchEnded
from domain.members import BOT_PLAYERS, PlayerJoined
from domain.results import Finale, Result, is_draw
from domain.rulings import MatchRelisted, MatchUnlisted, ResultVoided
from domain.streams import Logged
from projections.flat import tables
from projections.flat.acts import Acts, add_acts
from projections.names import NAMING
from projections.projection import Projection, Transaction
from projections.rows import Rows
from scoresheet.record.canonical import Json, canonical

_RULINGS: Mapping[str, str] = {
    ResultVoided.name: "voided",
    MatchUnlisted.name: "unlisted",
    MatchRelisted.name: "relisted",
}


class FlatTables(Projection):
    """A voided match keeps its rows and gains a flag, so nothing here is ever folded again."""

    name = "flat"
    version = 3
    gather_s = 0.25
    wants = (MatchEnded.name, *NAMING, *_RULINGS)
    reads_finales = True

    def tables(self) -> Sequence[str]:
        return tables.statements(self.table)

    def query_indexes(self) -> Sequence[str]:
        return tables.query_indexes(self.table)

    def views(self) -> Mapping[str, str]:
        return tables.views(self.table)

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        finales = [logged for logged in events if isinstance(logged, Finale)]
        rulings = [
            (e.event["data"]["match"], _RULINGS[e.type], e.event["at"], e.position)
            for e in events
            if e.type in _RULINGS
        ]
        acts = Acts([], [], [])
        for finale in finales:
            add_acts(acts, finale)
        new = acts._asdict() | {
            "matches": map(_match, finales),
            "seats": (seat for finale in finales for seat in _seats(finale.result)),
            "rulings": rulings,
        }
        for table, rows in new.items():
            tx.insert(self.table(table), tables.columns_of(table), rows)
        self._flag(tx, events)
        self._name_players(tx, events)

    def _flag(self, tx: Transaction, events: Sequence[Logged]) -> None:
        """A match may be ruled on before it has a row, so its flags are also kept apart."""
        rulings = [(e.event["data"]["match"], e.type) for e in events if e.type in _RULINGS]
        touched = {e.key for e in events if isinstance(e, Finale)} | {m for m, _ in rulings}
        flags = Rows(tx, self.table("flags"), ("match_id",))
        flags.fetch(touched)
        for match, ruling in rulings:
            row = flags.edit((match,), lambda: {"voided": False, "unlisted": False})
            flag = "voided" if ruling == ResultVoided.name else "unlisted"
            row[flag] = ruling != MatchRelisted.name
        flags.flush()
        tx.run_many(
            f"UPDATE {self.table('matches')} SET voided = ?, unlisted = ? WHERE match_id = ?",
            ((own["voided"], own["unlisted"], m) for m in touched if (own := flags.get(m))),
        )

    def _name_players(self, tx: Transaction, events: Sequence[Logged]) -> None:
        players = Rows(tx, self.table("players"), ("id",))
        players.fetch(e.key for e in events if e.type in NAMING)
        for logged in events:
            if isinstance(logged, Finale):
                # Bots never sign up, so each appears with the first match that it finishes.
                for seat in logged.result.seats:
                    if seat.bot and not players.get(seat.player):
                        known = BOT_PLAYERS.get(seat.player)
                        row = players.edit((seat.player,), _nobody)
                        name = known.name if known else seat.bot
                        row.update(name=name, bot=seat.bot, position=logged.position)
            elif logged.type not in _RULINGS:
                row = players.edit((logged.key,), _nobody)
                row.update(name=logged.event["data"]["player_name"], position=logged.position)
                if logged.type == PlayerJoined.name:
                    row["joined_at"] = logged.event["at"]
        players.flush()


def _nobody() -> Json:
    return dict.fromkeys(tables.columns_of("players")[1:])


def _match(finale: Finale) -> Sequence[object]:
    result, created = finale.result, finale.story[0].event
    clock = result.clock and canonical(result.clock).decode()
    return (
        *(result.position, result.match, result.game, canonical(result.settings).decode(), clock),
        *(
            result.origin,
            len(created["data"]["seats"]),
            result.status,
            result.ending.reason,
            result.rated,
        ),
        *(finale.first_mover, result.winner, result.plies),
        *(created["at"], result.started_at, result.ended_at, False, False),
    )


def _seats(result: Result) -> Iterator[Sequence[object]]:
    winners, score = result.ending.winners, result.ending.score
    for taken in result.seats:
        seat, outcome = taken.seat, None
        if result.status == "finished":
            drawn = is_draw(winners, result.ending.reason, len(result.seats))
            outcome = "draw" if drawn else "win" if seat in winners else "loss"
        who = (seat, taken.player, taken.bot, taken.custody)
        yield (result.position, *who, outcome, score[seat] if score else None)

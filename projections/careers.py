"""What each player has won, lost and drawn, rated or not: in all, and against each opponent."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from domain.match.events import MatchEnded
from domain.results import Result
from domain.streams import Logged
from projections.database import ReadDatabase
from projections.projection import Transaction
from projections.voidable import Voidable
from scoresheet.record.canonical import Json

ANYONE = ""
_COUNTS = ("won", "lost", "drawn")


class Careers(Voidable):
    name = "careers"
    version = 2
    gather_s = 0.1
    wants = (MatchEnded.name,)

    def __init__(self) -> None:
        self.totals = self.table("totals")

    def tables(self) -> Sequence[str]:
        return (
            *super().tables(),
            f"""CREATE TABLE {self.totals} (
                player TEXT NOT NULL,
                opponent TEXT NOT NULL,
                game TEXT NOT NULL,
                {", ".join(f"{name} INTEGER NOT NULL" for name in _COUNTS)},
                PRIMARY KEY (player, opponent, game)
            )""",
        )

    def fold(self, tx: Transaction, events: Sequence[Logged]) -> None:
        more = defaultdict[tuple[str, str, str], Counter[str]](Counter)
        for result in (finale.result for finale in self.standing_finales(tx, events)):
            if result.edition:  # Runs and races have tables of their own.
                continue
            for seat, player in enumerate(result.players):
                # Whoever holds several seats plays against themselves, which counts for nothing.
                if result.status == "finished" and result.players.count(player) == 1:
                    rivals = [result.players[1 - seat]] if result.is_duel else []
                    for opponent in (ANYONE, *rivals):
                        more[player, opponent, result.game][_fate(result, seat)] += 1
        rows = ((*key, *(counts[name] for name in _COUNTS)) for key, counts in more.items())
        tx.upsert(self.totals, ("player", "opponent", "game"), _COUNTS, rows, adding=_COUNTS)


def _fate(result: Result, seat: int) -> str:
    winners = result.ending.winners
    return "won" if seat in winners else "lost" if winners else "drawn"


class CareerQueries:
    def __init__(self, database: ReadDatabase, projection: Careers) -> None:
        self._database = database
        self._careers = projection

    async def totals(self, player: str, opponent: str, min_position: int) -> Json:
        position = await self._database.wait_for(self._careers, min_position)
        rows = await self._database.query(
            f"SELECT * FROM {self._careers.totals} WHERE player = ? AND opponent = ?",
            [player, opponent],
        )
        games = [
            {"game": row["game"], **_with_played({n: row[n] for n in _COUNTS})} for row in rows
        ]
        games.sort(key=lambda game: (-game["played"], game["game"]))
        in_all = _with_played({name: sum(game[name] for game in games) for name in _COUNTS})
        return in_all | {"games": games, "position": position}


def _with_played(counts: dict[str, int]) -> Json:
    return {"played": sum(counts.values()), **counts}

"""Pages a player's queue, in which any move can send a match to another place.

Remembering where every match stood after every move would cost each move a write. But a player's
unfinished matches are few, and which they were at the first page can always be asked again. So the
cursor has one bit for each, ticked once it has been shown. The finished keep their keys.
"""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from projections.game_list.fold import GameList
from projections.paging import Paging, bad_cursor
from projections.projection import Row, Transaction
from scoresheet.record.canonical import MAX_INTEGER


def unfinished_at(tx: Transaction, games: GameList, player: str, position: int) -> list[str]:
    """The player's matches that were waiting or running then, always in the same order."""
    # An offered seat is the player's from the creation, whenever it is taken.
    rows = tx.run(
        f"SELECT id FROM {games.matches} WHERE id IN ("
        f"SELECT match_id FROM {games.seats}"
        " WHERE player = ? AND (position <= ? OR kind = 'player')"
        f" UNION SELECT id FROM {games.matches} WHERE host_plays = 0 AND host = ?"
        " AND (ended_position = 0 OR ended_position > ?)"
        ") AND created_position <= ? AND ended_position NOT BETWEEN 1 AND ?"
        " ORDER BY created_position",
        [player, position, player, position, position, position],
    )
    return [row["id"] for row in rows]


@dataclass(frozen=True, slots=True)
class Ticks:
    bits: int

    @classmethod
    def split(cls, cursor: str | None) -> tuple[str, Self]:
        """A cursor's keyset part, and its ticks."""
        keyset, _, ticks = (cursor or "").partition(".")
        if ticks and not keyset:
            raise bad_cursor()
        try:
            return keyset, cls(int.from_bytes(urlsafe_b64decode(ticks + "=="), "little"))
        except ValueError:
            raise bad_cursor() from None

    def page(
        self, paging: Paging, *, settled: Sequence[Row], moving: Sequence[Row], roll: Sequence[str]
    ) -> tuple[Sequence[Row], str | None]:
        """From the next `settled` rows, and those `moving` that are on the `roll` and unticked."""
        owed = {match: 1 << n for n, match in enumerate(roll) if not self.bits >> n & 1}
        rows = [*settled, *(row for row in moving if row["id"] in owed)]
        rows.sort(key=lambda row: (row[paging.column], row["id"]), reverse=paging.descending)
        if len(rows) <= paging.limit:
            return rows, None
        bits, shown = self.bits, rows[: paging.limit]
        after = paging.after or (MAX_INTEGER if paging.descending else -MAX_INTEGER, "")
        for row in shown:
            if row["id"] in owed:
                bits |= owed[row["id"]]
            else:
                after = row[paging.column], row["id"]
        ticks = urlsafe_b64encode(bits.to_bytes(-(-bits.bit_length() // 8), "little"))
        return shown, f"{paging.cursor_after(*after)}.{ticks.decode().rstrip('=')}"

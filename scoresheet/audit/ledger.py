"""The whole log's endings, as an auditor has counted them up from the events themselves."""

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from domain.match.events import MatchEnded
from domain.time_controls import MINUTE_MS
from scoresheet.record.canonical import Json
from scoresheet.record.checkpoint import Checkpoint
from scoresheet.record.hashing import hash_json
from scoresheet.record.merkle import Frontier, joined, peaks
from scoresheet.record_files import UnreadableFileError

# Matches that end together may be committed in another order, and gateways' clocks differ.
_OVERTAKING_MS = 5 * MINUTE_MS


class BrokenLogError(Exception):
    """A log that does not hold."""


class Ending(NamedTuple):
    leaf: int
    version: int
    hash: str


class Ledger:
    """It is kept in a temporary file, so that memory does not grow with the log."""

    def __init__(self) -> None:
        self._tree = Frontier()
        self._last_at = 0
        self._file = sqlite3.connect("")
        # The highest subtree that a leaf completes is a peak of every tree that has a peak there.
        self._file.execute(
            "CREATE TABLE leaves (leaf INTEGER PRIMARY KEY, version, hash, match_id, peak)"
        )
        self._file.execute("CREATE INDEX by_match ON leaves (match_id)")

    def close(self) -> None:
        self._file.close()

    @property
    def size(self) -> int:
        return self._tree.size

    def add(self, entry: Json) -> None:
        """Take the next leaf. One that repeats a match is taken, and then complained of."""
        leaf = self.size
        try:
            event, ending = entry["event"], entry["hash"]
            match_id, version, at = event["match"], event["version"], event["at"]
            sound = (
                hash_json(event) == ending
                and event["type"] == MatchEnded.name
                and (type(match_id), type(version), type(at)) == (str, int, int)
                and 0 < version < 2**53
            )
        except (LookupError, TypeError):
            sound = False
        if not sound:
            raise BrokenLogError(f"leaf {leaf} is not the hash of the match_ended beside it")
        earlier, (*_, (_, peak)) = (
            self.ending_of(match_id),
            self._tree.append(bytes.fromhex(ending)),
        )
        row = leaf, version, ending, match_id, peak
        self._file.execute("INSERT INTO leaves VALUES (?, ?, ?, ?, ?)", row)
        self._last_at = max(self._last_at, at)
        if earlier:
            how = "the same history" if earlier.hash == ending else "two histories"
            raise BrokenLogError(
                f"match {match_id} is logged twice, with {how}: as leaves {earlier.leaf} and {leaf}"
            )

    def read(self, checkpoint: Checkpoint, lines: Iterable[object]) -> None:
        """Take the lines of a downloaded log, which must be just what its checkpoint signs."""
        for line in lines:
            if not isinstance(line, dict) or line.get("index") != self.size:
                raise BrokenLogError(f"leaf {self.size} is missing from its place")
            self.add(line)
        if self.size < checkpoint.size:
            raise UnreadableFileError(
                f"it stops after {self.size:,} of its {checkpoint.size:,} leaves: download it again"
            )
        if (self.size, self._tree.root) != (checkpoint.size, checkpoint.root):
            raise BrokenLogError("its leaves are not those that its own checkpoint signs")

    def ending_of(self, match_id: str) -> Ending | None:
        select = "SELECT leaf, version, hash FROM leaves WHERE match_id = ?"
        row = self._file.execute(select, [match_id]).fetchone()
        return Ending(*row) if row else None

    def check_extends(self, older: Checkpoint) -> None:
        if older.size > self.size:
            raise BrokenLogError(
                f"the server signed a checkpoint of size {older.size}, and the log's size is only"
                f" {self.size}. Unless this copy of the log is the older, a match has been dropped"
            )
        select = "SELECT peak FROM leaves WHERE leaf = ?"
        tops = [self._file.execute(select, [r[-1]]).fetchone()[0] for r in peaks(range(older.size))]
        if joined(tops) != older.root:
            raise BrokenLogError(
                f"the log does not extend the checkpoint of size {older.size}:"
                " a match has been rewritten or dropped since"
            )

    def check_holds(self, entry: Json) -> int:
        """The leaf of a `match_ended` that the server has signed."""
        event = entry["event"]
        found = self.ending_of(event["match"])
        if found and found.hash == entry["hash"]:
            return found.leaf
        if found:
            fault = f"has another history in the log, as leaf {found.leaf}"
        elif type(at := event.get("at")) is int and self._last_at > at + _OVERTAKING_MS:
            fault = "has been dropped: the log lacks it, and holds matches that ended well after it"
        else:
            fault = (
                "is not in the log. Unless this copy of the log was fetched before a checkpoint"
                " could cover the match, it has been dropped"
            )
        raise BrokenLogError(f"match {event['match']} {fault}")

    def settles(self, receipt: Json) -> bool:
        """Check a receipt as far as endings can. Only a record shows what lies before its own."""
        event = receipt["event"]
        if event.get("type") == MatchEnded.name:
            self.check_holds(receipt)
            return True
        if (found := self.ending_of(event["match"])) and found.version <= event["version"]:
            raise BrokenLogError(
                f"match {event['match']} ends at version {found.version} in the log, but the server"
                f" signed a receipt in which it goes on at version {event['version']}"
            )
        return False

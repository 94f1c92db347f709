"""What must hold after the faults. Each check yields a line for each thing that does not."""

from collections import Counter
from dataclasses import dataclass

from domain.catalogue import standard_catalogue
from domain.record.verify import verify
from scoresheet.record.chain import BrokenRecordError
from tests.faults.players import ALLOWANCE_MS

_BY_THE_CLOCK = ("time", "away", "no-show", "withheld", "unsigned")


@dataclass
class Evidence:
    acks: list
    refused: list
    seen: dict
    """By player and match: the version and hash of each entry that a socket brought, in order."""
    stored: dict
    """By match, straight from the database: the `position`, `hash` and `event` of each entry."""
    made: list
    """The matches that the players were told they had created."""
    idle: set
    """The matches in which nobody ever meant to move."""
    rated: dict
    """The players of each match that should have been rated."""
    rating_changes: list
    ratings: list
    live_tables: dict
    rebuilt_tables: dict
    records: dict
    keys: list


def every_acknowledged_command_is_stored_once(evidence):
    stored = {}
    for match, entries in evidence.stored.items():
        for entry in entries:
            if "command" in entry["event"]:
                key = match, entry["event"]["command"].get("id")
            if "next" in entry["event"]:
                stored.setdefault(key, []).append((entry["event"]["version"], entry["position"]))
    for ack in evidence.acks:
        if (found := stored.get((ack.match, ack.id), [])) != [(ack.version, ack.position)]:
            yield f"{ack} is stored at {found}"
    # A repeat that its id failed to identify would not be stored twice, but refused as stale.
    for match, id in stored.keys() & evidence.refused:
        yield f"{id} of {match} was refused, and yet is stored at {stored[match, id]}"
    for match in set(evidence.made) ^ evidence.stored.keys():
        yield f"{match} was either created twice or lost"


def every_socket_saw_every_entry_once_and_in_order(evidence):
    for (player, match), seen in evidence.seen.items():
        versions = [version for version, _ in seen]
        if versions != list(range(1, len(evidence.stored.get(match, ())) + 1)):
            yield f"{player} saw {versions} of {match}"


def nothing_was_sent_that_is_not_stored(evidence):
    for (player, match), seen in evidence.seen.items():
        stored = {(e["event"]["version"], e["hash"]) for e in evidence.stored.get(match, ())}
        for version, _ in set(seen) - stored:
            yield f"{player} was sent a version {version} of {match} that is not stored"


def every_result_is_rated_once(evidence):
    # Each player's standing moves on two ladders: the overall one, and the game's own.
    due = Counter({(match, p): 2 for match, players in evidence.rated.items() for p in players})
    changes = Counter((row["match_id"], row["player"]) for row in evidence.rating_changes)
    for match, player in (due - changes) + (changes - due):
        yield f"{match} changed the ratings of {player} {changes[match, player]} times"
    played = Counter(player for _, player in due.elements())
    counted = Counter()
    for row in evidence.ratings:
        counted[row["player"]] += row["wins"] + row["losses"] + row["draws"]
    for player in (played - counted) + (counted - played):
        yield f"the ladders count {counted[player]} results of {player}, not {played[player]}"


def live_tables_equal_rebuilt_ones(evidence):
    for table in evidence.live_tables.keys() | evidence.rebuilt_tables.keys():
        live, rebuilt = evidence.live_tables.get(table), evidence.rebuilt_tables.get(table)
        if live != rebuilt:
            yield f"{table} differs, as in {sorted(set(live or ()) ^ set(rebuilt or ()))[:2]}"


def every_record_verifies(evidence):
    catalogue = standard_catalogue()
    for match, stored in evidence.stored.items():
        try:
            audit = verify(evidence.records.get(match, ()), evidence.keys, catalogue)
        except BrokenRecordError as error:
            yield f"{match} fails at version {error.version}: {error.reason}"
        else:
            if not audit.whole or audit.hashes[-1] != stored[-1]["hash"]:
                yield f"the record of {match} is not the whole of it"


def nobody_lost_on_time_to_an_outage(evidence):
    """Those who keep moving never lose on time. Those who do not, lose only after their time."""
    for match, entries in evidence.stored.items():
        events = [entry["event"] for entry in entries]
        reason = events[-1]["data"].get("reason")
        if match in evidence.idle:
            began = next(event["at"] for event in events if event["type"] == "match_started")
            credits = (e["data"]["credit_ms"] for e in events if e["type"] == "clocks_credited")
            if reason != "time" or events[-1]["at"] - began - sum(credits) < ALLOWANCE_MS:
                yield f"{match}, where nobody moved, ended early or by {reason}"
        elif reason in _BY_THE_CLOCK:
            yield f"{match} ended by {reason} at {events[-1]['at']}"


CHECKS = (
    every_acknowledged_command_is_stored_once,
    every_socket_saw_every_entry_once_and_in_order,
    nothing_was_sent_that_is_not_stored,
    every_result_is_rated_once,
    live_tables_equal_rebuilt_ones,
    every_record_verifies,
    nobody_lost_on_time_to_an_outage,
)


def breaches(evidence):
    return {check.__name__: lines for check in CHECKS if (lines := list(check(evidence)))}

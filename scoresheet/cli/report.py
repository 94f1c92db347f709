"""An audit in words. It claims no more than the record proves."""

from collections.abc import Collection

from domain.match.state import Match, Seat
from domain.record.verify import Audit


def report(audit: Audit, player_keys: Collection[str], pinned: int) -> str:
    match = audit.match
    decided = sum(audit.commands.values()) - len(audit.undecided)
    checked = [
        _count(len(audit.hashes), "event"),
        f"{_count(max(decided, 0), 'command')} decided again",
    ]
    if audit.rolls:
        checked.append(f"{_count(audit.rolls, 'roll')} derived again")
    rows = [
        ("Result", _result(match)),
        ("Checked", ", ".join(checked)),
        ("Signed by", ", ".join(sorted(audit.server_keys))),
        *((f"Seat {n}", _seat(audit, seat, player_keys)) for n, seat in enumerate(match.seats)),
    ]
    if match.terms.inheritance and (origin := match.terms.origin):
        source = f"version {origin.get('version')} of match {origin.get('match')}"
        rows.append(("Fork", f"it starts from {source}; that position is the server's word"))
    if pinned:
        rows.append(("Receipt", f"nothing up to version {pinned} has changed since it was given"))
    if not audit.whole:
        rows.append(("Unchecked", gaps(audit)))
    rows.append(
        ("On trust", "times, timeouts, given facts and unsigned commands are the server's word")
    )
    verdict = "VALID" if audit.whole else "VALID SO FAR"
    lines = [f"{verdict}: {match.rules.name} match {match.id}"]
    lines += (f"  {label:<10} {text}" for label, text in rows)
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines)


def gaps(audit: Audit) -> str:
    """What a record that is not whole leaves unchecked."""
    found = []
    if not audit.ended:
        found.append(f"it stops at version {len(audit.hashes)}, before the match has ended")
    if audit.sealed_parts:
        found.append(f"it has {_count(audit.sealed_parts, 'part')} still sealed")
    if audit.undecided:
        commands = _count(len(audit.undecided), "command")
        found.append(
            f"{commands} could not be decided again, the first at version {audit.undecided[0]}"
        )
    return "; ".join(found)


def _result(match: Match) -> str:
    outcome = match.outcome
    if outcome is None:
        return "none yet"
    if match.status != "finished":
        return f"{match.status} ({outcome.reason})"
    who = " and ".join(f"seat {seat}" for seat in outcome.winners)
    score = f", {'-'.join(map(str, outcome.score))}" if outcome.score else ""
    return f"{f'won by {who}' if who else 'no winner'} ({outcome.reason}){score}"


def _seat(audit: Audit, seat: Seat, player_keys: Collection[str]) -> str:
    if seat.player is None:
        return "empty"
    sent, signed = audit.commands[seat.player], audit.signed_commands[seat.player]
    text = f"{seat.bot or seat.player} signed {signed} of {_count(sent, 'command')}"
    if signed and seat.key in player_keys:
        text += " with the given player key"
    elif signed:
        text += " with a key that only the record vouches for"
    if audit.rolls:
        text += (
            "; held their own dice links"
            if seat.custody == "player"
            else "; the server held its dice links"
        )
    return text


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"

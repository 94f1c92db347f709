"""The stateless referee: a game's rules with no match around them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from domain.events import Event
from domain.refusals import Refused
from domain.rules import AnyRules, Custody, Legal, Outcome, Table
from scoresheet.record.canonical import Json

NO_SEED = bytes(32)
_NO_MATCH = "00000000-0000-4000-8000-000000000000"


@dataclass(frozen=True, slots=True)
class Position:
    state: Any
    turn: tuple[int, ...]
    legal: Legal
    outcome: Outcome | None
    notices: Sequence[str]


def referee(
    rules: AnyRules,
    settings: Json | None = None,
    start: str | None = None,
    moves: Iterable[str] = (),
    *,
    seats: int | None = None,
    seed: bytes = NO_SEED,
) -> Position:
    """Play moves from a start position, or from the beginning, and say how things then stand."""
    rules.check_no_secrets()
    seats = rules.seat_counts[0] if seats is None else seats
    rules.check_seats(seats)
    settled, notices = rules.settle(settings or {})
    settled, _ = rules.fit(settled, one_device=False)
    # With every link in a player's hands, the rules have nothing to roll dice with.
    custody: Custody = "player"
    table = Table(_NO_MATCH, (custody,) * seats, seed)
    if start is None:
        state = played_on(rules, rules.first_position(settled, seats), (), table)
    else:
        state = rules.position(settled, seats, start)
        if rules.follows_up_a_start:
            state = played_on(rules, state, (), table)
    for index, move in enumerate(moves):
        try:
            if rules.outcome(state) is not None:
                raise Refused("game_over", "The game is already over.")
            events = rules.refereed(state, min(rules.duties(state)), move, table)
        except Refused as refusal:
            refusal.detail = f"Move {index + 1}: {refusal.detail}"
            refusal.facts["index"] = index
            raise
        state = played_on(rules, state, events, table)
    outcome = rules.outcome(state)
    turn = () if outcome else tuple(sorted(rules.duties(state)))
    return Position(state, turn, rules.legal(state, turn[0]) if turn else Legal(), outcome, notices)


def played_on(rules: AnyRules, state: Any, events: Iterable[Event], table: Table) -> Any:
    """The state after these events and all that follows from them with nobody acting."""
    while True:
        for event in events:
            state = rules.evolve(state, event)
        if rules.outcome(state) is not None or not (events := rules.follow_up(state, table)):
            return state

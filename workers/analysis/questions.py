"""What there is to judge in a backgammon match: each roll, play and cube action, in its place."""

from collections.abc import Iterable, Iterator

from domain.dice import DiceRolled
from domain.events import Event, MovePlayed
from domain.games.backgammon import events as happened
from domain.games.backgammon.cube import why_no_beaver, why_no_double
from domain.games.backgammon.state import Backgammon
from domain.match.inheritance import starting_state
from domain.match.state import Match
from domain.record.entry import Entry
from domain.record.history import game_events
from scoresheet.record.canonical import Json

_ANSWERS = {
    happened.DoubleTaken: "take",
    happened.DoublePassed: "pass",
    happened.BeaverOffered: "beaver",
}


def questions_in(match: Match, entries: Iterable[Entry]) -> Iterator[Json]:
    """Each has the `state` before the act. A fork is judged from its own first move."""
    before: Backgammon = starting_state(match.terms, len(match.seats))
    for version, event in game_events(match.terms, entries):
        after = match.rules.evolve(before, event)
        if act := _act(event, before, after):
            where = {"id": match.id, "version": version, "game": len(before.games) + 1}
            yield where | act | {"state": match.rules.view(before, ())}
        before = after


def _act(event: Event, before: Backgammon, after: Backgammon) -> Json | None:
    match event:
        case DiceRolled() | happened.DiceNamed() if (seat := after.game.turn) is not None:
            opening = event.seat is None or (
                isinstance(event, happened.DiceNamed) and event.opening
            )
            # An imported turn names its dice twice.
            if before.game.dice is None:
                may_double = not opening and why_no_double(before, seat) is None
                roll = {"dice": event.dice, "opening": opening, "may_double": may_double}
                return {"act": "roll", "seat": seat, **roll}
        case MovePlayed(move=move) if move:
            return {"act": "play", "seat": event.seat, "played": move}
        case happened.DoubleOffered():
            return {"act": "double", "seat": event.seat}
        case _ if answer := _ANSWERS.get(type(event)):
            may_beaver = why_no_beaver(before) is None
            return {"act": "answer", "seat": event.seat, "played": answer, "may_beaver": may_beaver}
    return None

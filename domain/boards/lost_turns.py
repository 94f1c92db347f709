"""What a turn lost on time does. No opening can be held up, or escaped from, by being late."""

from domain.boards.events import ChoiceMade, TurnPassed
from domain.boards.opening_play import after_choice, decide_in_opening, opening_moves
from domain.boards.openings import Choose, Pick
from domain.boards.plies import moved
from domain.boards.state import Play
from domain.events import Event, MovePlayed


def lost_turn(play: Play, seat: int) -> list[Event]:
    board = play.stage.board
    events: list[Event] = []
    while (opening := play.opening) is not None:
        # An opening counts its stones, so one that is owed is laid and never left out.
        step = opening.steps[0]
        chooses = isinstance(step, Choose)
        move = board.colours[play.position.turn] if chooses else opening_moves(play, opening)[0]
        event = decide_in_opening(play, opening, seat, move, forced=True)
        events.append(event)
        if isinstance(event, ChoiceMade):
            play = after_choice(play, opening, event)
        else:
            play = moved(play, event)
        if play.verdict or play.mover != seat or isinstance(step, Pick):
            return events
    if (instead := board.move_when_late(play.position)) is not None:
        return [*events, MovePlayed(seat=seat, move=board.write(instead), forced=True)]
    return [*events, TurnPassed(seat=seat, reason="forfeit")]

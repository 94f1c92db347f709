"""Who is waited for, what they may send, and the events that it gives."""

from collections.abc import Mapping, Sequence

from domain import dice
from domain.commands import Command, Move
from domain.events import Event, MovePlayed
from domain.games.backgammon import commands as sent
from domain.games.backgammon import cube
from domain.games.backgammon import events as happened
from domain.games.backgammon.board import CHECKERS, OFF
from domain.games.backgammon.meaning import meant
from domain.games.backgammon.notation import listed, steps_of
from domain.games.backgammon.scoring import game_ended, result_against
from domain.games.backgammon.state import Backgammon, Phase, Resignation
from domain.refusals import Refused
from domain.rules import MOVE, Duty, Legal, Table
from scoresheet.record.canonical import Json

ROLL = Duty("roll")
ANSWER_DOUBLE = Duty("answer_double")
ANSWER_RESIGNATION = Duty("answer_resignation")

_REVEAL_OWED = "reveal_owed", "A link is owed for the dice. Nothing else can come before `reveal`."
_WHAT_COMES_FIRST: Mapping[Phase, tuple[str, str]] = {
    "sign": ("header_unsigned", "Play begins once both seats have sent `sign`."),
    "opening": _REVEAL_OWED,
    "reveal": _REVEAL_OWED,
    "roll": ("not_rolled", "The dice have not been rolled yet. Send `roll` first."),
    "move": ("already_rolled", "The dice have been rolled. Send your `move`."),
    "double": ("double_unanswered", "The double needs its answer first: `take` or `pass`."),
    "resignation": (
        "resignation_unanswered",
        "The resignation needs its answer first: `accept_resignation` or `decline_resignation`.",
    ),
    "over": ("game_over", "The match is already over."),
}


def duties(state: Backgammon) -> Mapping[int, Duty]:
    game = state.game
    if state.over:
        return {}
    if state.links and (owed := dice.duties(state.links, opening=game.turn is None)):
        return owed
    if game.resignation:
        return {1 - game.resignation.seat: ANSWER_RESIGNATION}
    if game.doubler is not None:
        return {1 - game.doubler: ANSWER_DOUBLE}
    assert game.turn is not None
    return {game.turn: MOVE if game.dice else ROLL}


def legal(state: Backgammon, seat: int) -> Legal:
    game, phase = state.game, state.phase
    offers: list[Json] = [
        {"type": "offer_resignation", "value": value}
        for value in happened.RESULTS
        if phase in ("roll", "move") and (seat, value) not in game.declined
    ]
    if seat not in duties(state):
        return Legal(options=offers)
    if phase == "move" and game.dice:
        return Legal(list(listed(game.seen_by(seat), game.dice)), options=offers)
    return Legal(decisions=[{"type": name} for name in _decisions(state, seat)], options=offers)


def _decisions(state: Backgammon, seat: int) -> Sequence[str]:
    match state.phase:
        case "roll":
            return ["roll"] if cube.why_no_double(state, seat) else ["roll", "double"]
        case "double":
            return ["take", "pass"] if cube.why_no_beaver(state) else ["take", "pass", "beaver"]
        case "resignation":
            return ["accept_resignation", "decline_resignation"]
        case "sign":
            return ["sign"]
    return ["reveal"]


def decide(state: Backgammon, seat: int, command: Command, table: Table) -> Sequence[Event]:
    game, links, phase = state.game, state.links, state.phase
    match command, phase:
        case Move(move=text), "move" if game.dice:
            return played(state, seat, meant(game.seen_by(seat), game.dice, text))
        case dice.Roll() as roll, "roll" if links:
            return dice.roll(links, seat, roll, table)
        case dice.Reveal() as reveal, _ if links:
            events = dice.reveal(links, seat, reveal, table, opening=game.turn is None)
            return cube.with_automatic_doubles(state, events)
        case dice.Sign() as sign, _ if links:
            return dice.sign(links, seat, sign)
        case sent.Double(), "roll":
            return cube.double(state, seat)
        case sent.Take(), "double":
            return [happened.DoubleTaken(seat=seat, value=game.cube.value * 2)]
        case sent.Pass(), "double":
            return [happened.DoublePassed(seat=seat), game_ended(state, 1 - seat, "passed")]
        case sent.Beaver(), "double":
            return cube.beaver(state, seat)
        case sent.OfferResignation(value=value), "roll" | "move":
            if Resignation(seat, value) in game.declined:
                detail = f"Your offer of a {value} was declined. It cannot be repeated this turn."
                raise Refused("already_declined", detail)
            return [happened.ResignationOffered(seat=seat, value=value)]
        case sent.AcceptResignation(), "resignation" if game.resignation:
            ended = game_ended(state, seat, "resigned", game.resignation.value)
            return [happened.ResignationAccepted(seat=seat), ended]
        case sent.DeclineResignation(), "resignation":
            return [happened.ResignationDeclined(seat=seat)]
        case sent.Take() | sent.Pass() | sent.Beaver(), "roll" | "move":
            raise Refused("no_double", "There is no double to answer.")
        case sent.AcceptResignation() | sent.DeclineResignation(), "roll" | "move":
            raise Refused("no_resignation", "There is no resignation to answer.")
    raise out_of_place(phase)


def out_of_place(phase: Phase) -> Refused:
    return Refused(*_WHAT_COMES_FIRST[phase])


def follow_up(state: Backgammon, table: Table) -> Sequence[Event]:
    game = state.game
    if state.links is None:
        return ()
    if owed := dice.follow_up(state.links, table, opening=game.turn is None):
        return cube.with_automatic_doubles(state, owed)
    if game.turn is None or game.dice is None:
        return ()
    moves = listed(game.seen_by(game.turn), game.dice)
    return () if len(moves) > 1 else played(state, game.turn, next(iter(moves), ""), forced=True)


def played(state: Backgammon, seat: int, move: str, *, forced: bool = False) -> Sequence[Event]:
    """A legal play in its canonical spelling, and the end of the game if it wins."""
    event = MovePlayed(seat=seat, move=move, forced=forced)
    board = state.game.seen_by(seat).after(steps_of(move))
    if board.mover[OFF] < CHECKERS:
        return [event]
    return [event, game_ended(state, seat, "borne_off", result_against(board.opponent))]

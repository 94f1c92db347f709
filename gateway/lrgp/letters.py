"""To the mesh: an event of a match, as the envelope that tells a player of it.

A letter is made from the record alone, so it is the same whenever and wherever it is read.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.events import MovePlayed
from domain.games.chess.rules import DrawClaimed
from domain.match import events as happened
from domain.rules import Outcome
from domain.streams import Logged
from gateway.lrgp.apps import APPS, App, Turn
from gateway.lrgp.envelope import NONCE_BYTES, Envelope, Payload, wire_id
from gateway.lrgp.errors import SESSION_EXPIRED
from gateway.lrgp.sessions import Session
from scoresheet.record.hashing import hash_json

_OUT_OF_EVENTS = "length"
_PLAIN = {
    happened.MatchCreated.name: ("challenge", "Will you play?"),
    happened.SeatDeclined.name: ("decline", "Declines the challenge"),
    happened.DrawOffered.name: ("draw_offer", "Offers a draw"),
    happened.DrawAccepted.name: ("draw_accept", "Agrees to the draw"),
    happened.DrawDeclined.name: ("draw_decline", "Declines the draw"),
    happened.Resigned.name: ("resign", "Resigns"),
    # With no clock, only `abandon` forfeits.
    happened.Forfeited.name: ("resign", "Resigns"),
}
TOLD = (
    *_PLAIN,
    *(happened.MatchStarted.name, MovePlayed.name, DrawClaimed.name, happened.MatchEnded.name),
)
"""The types of event that may give a letter."""

_Saying = tuple[str, Payload, str]
"""A command, its payload, and the same in words."""


@dataclass(frozen=True, slots=True)
class Letter:
    sender: str
    envelope: Envelope
    text: str
    """For a client with no board."""

    @classmethod
    def of_error(cls, sender: str, error: Envelope) -> "Letter":
        return cls(sender, error, f"[LRGP] Action rejected: {error.payload['msg']}")


def letter_for(
    reader: str, session: Session, story: Sequence[Logged], version: int
) -> Letter | None:
    """`story` is the match's events, at least to the end of the command that holds `version`."""
    app, logged = APPS[session.app], story[version - 1]
    actor = next(each.event["by"] for each in story[version - 1 :: -1] if "by" in each.event)
    if logged.type == happened.MatchStarted.name:
        actor = session.challenged  # A bot is seated by its challenger's own command.
    if _ran_out_of_events(logged):
        saying: _Saying | None = _broken_off()
    else:
        saying = None if actor == reader else _saying(app, story, logged)
    if saying is None:
        return None
    command, payload, words = saying
    # The chain starts from a sealed random seed, so this is as fresh as any nonce.
    nonce = bytes.fromhex(hash_json(logged.event))[:NONCE_BYTES]
    envelope = Envelope(app.name, command, session.id, payload, nonce)
    sender = session.other_than(reader)
    if command == "error":
        return Letter.of_error(sender, envelope)
    return Letter(sender, envelope, f"[LRGP {app.title}] {words}")


def moves_in(story: Sequence[Logged]) -> list[str]:
    return [logged.event["data"]["move"] for logged in story if logged.type == MovePlayed.name]


def _saying(app: App, story: Sequence[Logged], logged: Logged) -> _Saying | None:
    data = logged.event["data"]
    match logged.type:
        case happened.MatchStarted.name:
            players = _players(story)
            first = "I move" if players[0] != wire_id(story[0].event["by"]) else "You move"
            return "accept", app.accept(players[0]), f"Accepts. {first} first"
        case MovePlayed.name:
            turn = _turn(story, logged)
            return "move", app.write(turn), _in_words(turn)
        case DrawClaimed.name:
            claim = next(r for r, reason in app.claims.items() if reason == data["reason"])
            return "draw_offer", {"r": claim}, f"Claims a draw: {_spaced(data['reason'])}"
        case happened.MatchEnded.name:
            # An expiry is never sent, and the other endings were told by the event before.
            withdrawn = data["reason"] == "cancelled"
            return ("decline", {}, "Withdraws the challenge") if withdrawn else None
    command, words = _PLAIN[logged.type]
    return command, {}, words


def _broken_off() -> _Saying:
    """The protocol cannot impose a draw, and a false `resign` would contradict the record."""
    message = "The match has reached the server's limit of events, and is drawn."
    return "error", {"code": SESSION_EXPIRED, "msg": message, "ref": "move"}, message


def _turn(story: Sequence[Logged], move: Logged) -> Turn:
    last = next(logged for logged in story[move.version - 1 :] if "next" in logged.event)
    outcome = None
    if last.type == happened.MatchEnded.name and not _ran_out_of_events(last):
        ended = last.read(happened.MatchEnded)
        outcome = Outcome(ended.winners, ended.reason)
    return Turn(moves_in(story[: move.version]), move.event["seat"], _players(story), outcome)


def _players(story: Sequence[Logged]) -> list[str]:
    taken = (logged.event for logged in story if logged.type == happened.SeatTaken.name)
    seated = {event["seat"]: wire_id(event["data"]["player"]) for event in taken}
    return [seated[0], seated[1]]


def _ran_out_of_events(logged: Logged) -> bool:
    ended = logged.type == happened.MatchEnded.name
    return ended and logged.event["data"]["reason"] == _OUT_OF_EVENTS


def _in_words(turn: Turn) -> str:
    played = f"Move {len(turn.moves)}: {turn.moves[-1]}"
    if turn.outcome is None:
        return played
    winners = turn.outcome.winners
    result = "Drawn" if not winners else "I win" if turn.seat in winners else "You win"
    return f"{played}. {result}: {_spaced(turn.outcome.reason)}"


def _spaced(reason: str) -> str:
    return reason.replace("-", " ")

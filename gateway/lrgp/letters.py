"""To the mesh: an event of a match, as the envelope that tells a player of it.

A letter is made from the record alone, so it is the same whenever and wherever it is read.
"""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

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


class Story:
    """A match's events, to the end of a command. They are searched once for a page of letters."""

    def __init__(self, events: Sequence[Logged]) -> None:
        self.events = events
        self._played = [logged for logged in events if logged.type == MovePlayed.name]

    @cached_property
    def moves(self) -> list[str]:
        return [logged.event["data"]["move"] for logged in self._played]

    @cached_property
    def players(self) -> list[str]:
        taken = (logged.event for logged in self.events if logged.type == happened.SeatTaken.name)
        seated = {event["seat"]: wire_id(event["data"]["player"]) for event in taken}
        return [seated[0], seated[1]]

    def actor_of(self, version: int) -> str | None:
        """Whose command gave this event."""
        back = (self.events[index].event for index in reversed(range(version)))
        actor: str | None = next(event["by"] for event in back if "by" in event)
        return actor

    def turn(self, move: Logged) -> Turn:
        onward = (self.events[index] for index in range(move.version - 1, len(self.events)))
        last, outcome = next(logged for logged in onward if "next" in logged.event), None
        if last.type == happened.MatchEnded.name and not _ran_out_of_events(last):
            ended = last.read(happened.MatchEnded)
            outcome = Outcome(ended.winners, ended.reason)
        count = bisect_right(self._played, move.version, key=lambda logged: logged.version)
        return Turn(self.moves[:count], move.event["seat"], self.players, outcome)


def letter_for(reader: str, session: Session, story: Story, version: int) -> Letter | None:
    app, logged, actor = APPS[session.app], story.events[version - 1], story.actor_of(version)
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


def _saying(app: App, story: Story, logged: Logged) -> _Saying | None:
    data = logged.event["data"]
    match logged.type:
        case happened.MatchStarted.name:
            players = story.players
            first = "I move" if players[0] != wire_id(story.events[0].event["by"]) else "You move"
            return "accept", app.accept(players[0]), f"Accepts. {first} first"
        case MovePlayed.name:
            turn = story.turn(logged)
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

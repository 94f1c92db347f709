"""What the seats say during a match. It has a stream of its own, and is no part of the record."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.events import Event
from domain.match.state import Match
from domain.opinions import check_played_in
from domain.refusals import Conflict, Refused, not_your_seat
from domain.streams import Aggregate

SHOWN = 30
FLOAT_MS = 6000
"""How long a client shows one over the board."""
MAX_REMARK_LENGTH = 140

Emoji = Literal["👏", "🔥", "😮", "🤔", "😅", "😂", "😱", "🙇", "🍵", "👋"]
PhraseName = Literal["greeting", "no_hurry", "thinking", "slip", "stepping_away", "thanks"]


class Phrase(NamedTuple):
    emoji: Emoji
    text: str


PHRASES: Mapping[PhraseName, Phrase] = {
    "greeting": Phrase("👋", "Hello, and have a good game."),
    "no_hurry": Phrase("🍵", "No hurry."),
    "thinking": Phrase("🤔", "Still thinking."),
    "slip": Phrase("😅", "My finger slipped."),
    "stepping_away": Phrase("👋", "I have to step away for a while."),
    "thanks": Phrase("🙇", "Thanks for the game."),
}
BOTS_PHRASES: tuple[PhraseName, ...] = ("greeting", "thanks")


@dataclass(frozen=True, slots=True)
class Reaction:
    """What somebody would like to say."""

    emoji: Emoji | None = None
    phrase: PhraseName | None = None
    message: str | None = None
    move: int | None = None
    seat: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class ReactionSent(Event):
    name = "reaction_sent"

    reaction: str
    """Also the id of its message's text, if it has one."""
    match: str
    player: str
    from_seat: int
    move: int
    """How many moves had been made, the one that it answers included."""
    emoji: Emoji
    phrase: PhraseName | None = None


@dataclass(frozen=True, slots=True)
class Reactions:
    latest: tuple[tuple[ReactionSent, int], ...] = ()
    """Each with its time, the oldest first."""
    said: frozenset[tuple[int, PhraseName]] = frozenset()
    """The phrases that each seat has used."""


def react(so_far: Reactions, match: Match, player: str, id: str, asked: Reaction) -> ReactionSent:
    seat = _seat_of(match, player, asked.seat)
    emoji = _emoji_of(asked)
    if match.seats[seat].bot and (
        asked.phrase not in BOTS_PHRASES or (seat, asked.phrase) in so_far.said
    ):
        raise Refused("bot_is_quiet", "A bot sends a greeting and thanks, once each.")
    if match.status == "waiting":
        raise Conflict("not_started", "The match has not started. React once it has.")
    if match.status != "playing" and not _is_farewell(so_far, match, seat, asked):
        raise Conflict(
            "match_over", "The match is over. A seat that has not sent `thanks` still may."
        )
    move = match.moves if asked.move is None else asked.move
    if move > match.moves:
        raise Refused("unknown_move", f"There is no move {move} yet. The latest is {match.moves}.")
    return ReactionSent(
        reaction=id,
        match=match.id,
        player=player,
        from_seat=seat,
        move=move,
        emoji=emoji,
        phrase=asked.phrase,
    )


def _seat_of(match: Match, player: str, named: int | None) -> int:
    check_played_in(match, player)
    own = match.seats_of(player)
    if named is not None and named not in own:
        raise not_your_seat(named)
    return own[0] if named is None else named


def _emoji_of(asked: Reaction) -> Emoji:
    if asked.phrase is None:
        if asked.emoji is None:
            detail = "Give an `emoji` or a `phrase`. A message never goes without an emoji."
            raise Refused("emoji_needed", detail)
        return asked.emoji
    emoji = PHRASES[asked.phrase].emoji
    if asked.message is not None or asked.emoji not in (None, emoji):
        raise Refused("phrase_is_whole", "A phrase has its own emoji and words. Send it alone.")
    return emoji


def _is_farewell(so_far: Reactions, match: Match, seat: int, asked: Reaction) -> bool:
    # The end can come at any moment, and thanks for the game belong after it.
    first = (seat, "thanks") not in so_far.said
    return match.status == "finished" and asked.phrase == "thanks" and first


def _evolve(so_far: Reactions, event: Event, at: int) -> Reactions:
    assert isinstance(event, ReactionSent)
    said = so_far.said | {(event.from_seat, event.phrase)} if event.phrase else so_far.said
    return Reactions((*so_far.latest, (event, at))[-SHOWN:], said)


REACTIONS = Aggregate("reactions", Reactions(), (ReactionSent,), _evolve)
"""Keyed by the match's id."""

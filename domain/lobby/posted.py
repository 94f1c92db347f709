"""A game that was played at one screen, and is posted whole."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import Field

from domain.commands import MAX_SEATS, MoveText, SeatNumber
from domain.dice import has_dice
from domain.forms import Form, Hex32
from domain.match.state import Match
from domain.refusals import Refused, Unreadable
from domain.rules import AnyRules
from scoresheet.record.canonical import Json

MAX_POSTED_MOVES = 2000
MAX_PROBLEMS = 20


class PostedEnding(Form):
    """How a game ended that its moves do not end."""

    type: Literal["resign", "draw"]
    seat: SeatNumber | None = None
    """Who resigned, or offered the draw. Left out, it is the seat on turn."""


class PostedGame(Form):
    """A finished game, move by move."""

    game: str
    settings: Json = Field(default_factory=dict)
    seats: Annotated[int, Field(ge=1, le=MAX_SEATS)] | None = None
    """How many played, in a game that leaves a choice."""
    moves: Annotated[list[MoveText], Field(max_length=MAX_POSTED_MOVES)]
    ending: PostedEnding | None = None
    seed: Hex32 = "0" * 64
    """For a game that draws lots: the one that the stateless referee was given."""


def creation_of(posted: PostedGame, rules: AnyRules) -> Json:
    """The body that creates its match."""
    if has_dice(rules):
        detail = (
            f"Nobody could check the dice of a posted game of {rules.name}."
            ' Play it here instead, with the seats ["me", "me"].'
        )
        raise Refused("game_has_dice", detail)
    rules.check_no_secrets()
    seats = ["me"] * (posted.seats or rules.seat_counts[0])
    return {"game": posted.game, "settings": posted.settings, "seats": seats, "clock": None}


def play_through(posted: PostedGame, match: Match, send: Callable[[Json], Match]) -> None:
    """Refuses with all that is wrong. `send` carries out a command, and returns the match."""
    for index, move in enumerate(posted.moves):
        try:
            match = send(_command(match, "move", move=move))
        except Refused as refusal:
            later = [] if match.outcome else _unreadable_after(index, posted, match)
            raise _bad_game([_problem(refusal, index, move), *later]) from None
    try:
        if ending := posted.ending:
            kind = "offer_draw" if ending.type == "draw" else "resign"
            command = _command(match, kind, ending.seat)
            match = send(command)
            if ending.type == "draw":
                match = send(_command(match, "accept_draw", 1 - command["seat"]))
        if match.outcome is None:
            raise Refused("unfinished", "The game is not over. Give every move, or an `ending`.")
    except Refused as refusal:
        raise _bad_game([_problem(refusal)]) from None


def _command(match: Match, kind: str, seat: int | None = None, **fields: str) -> Json:
    seat = min(match.turn, default=0) if seat is None else seat
    return {"type": kind, "expect": match.version, "seat": seat, **fields}


def _unreadable_after(fault: int, posted: PostedGame, match: Match) -> list[Json]:
    """Past a bad move there is no position to judge by, but what is no move at all still shows."""
    problems = []
    for index, move in enumerate(posted.moves[fault + 1 :], fault + 1):
        try:
            match.rules.refereed(match.state, match.turn[0], move, match.table(match.at, {}))
        except Unreadable as refusal:
            problems.append(_problem(refusal, index, move))
        except Refused:
            continue
    return problems[: MAX_PROBLEMS - 1]


def _problem(refusal: Refused, index: int | None = None, move: str | None = None) -> Json:
    return {"index": index, "move": move, "code": refusal.code, "detail": refusal.detail}


def _bad_game(problems: list[Json]) -> Refused:
    first = problems[0]
    where = "The ending" if first["index"] is None else f"Move {first['index'] + 1}"
    return Refused("bad_game", f"{where}: {first['detail']} Nothing was stored.", problems=problems)

"""How the club's members choose. It has to be quick and to tell strong from weak, not be good."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache, reduce
from random import Random

from domain.bots import Bot
from domain.commands import Move
from domain.games.backgammon.state import Backgammon
from domain.match.state import Match
from domain.progress.ratings import FIRST_RATING, expected_score
from schemas.presenting import match_view
from scoresheet.demo.fixtures import Member
from scoresheet.record.canonical import Json
from workers.bots.backgammon.levels import LEVELS, BuiltIn
from workers.bots.backgammon.turns import command_of
from workers.bots.lineup import THINKERS
from workers.bots.thinking import made

_CANDIDATES = 8
_POINT = re.compile(r"([a-z])(\d+)")


def choose(
    match: Match, seat: int, side: Member | Bot, last: str | None, alert: bool, chance: Random
) -> Json:
    """A command for a seat on turn, whose own move before was `last`."""
    if isinstance(side, Bot):
        command = made(THINKERS[side.slug])(_view(match, seat), chance)
        assert command is not None
        return command
    if isinstance(match.state, Backgammon):
        weakness = expected_score(FIRST_RATING, side.strength)
        level = replace(LEVELS["easy"], slips=0.7 * weakness, patience=0.7 - 0.5 * weakness)
        return command_of(BuiltIn(level, chance), _view(match, seat))
    legal = match.rules.legal(match.state, seat)
    if not legal.moves:
        return chance.choice(legal.decisions)
    candidates = _candidates(legal.moves, last, chance)
    winning = (move for move in candidates if alert and _wins(match, seat, move))
    return {"type": "move", "move": next(winning, chance.choice(candidates))}


def _view(match: Match, seat: int) -> Json:
    return match_view(match, "", match.seats[seat].player or "", {}, match.at)


def _candidates(moves: Sequence[str], last: str | None, chance: Random) -> list[str]:
    """A few moves. Where they are points, those beside the last, so that stones make shapes."""
    shuffled = chance.sample(moves, len(moves))
    if last and (near := _point(last)) is not None:
        shuffled.sort(key=lambda move: abs((_point(move) or 0) - near))
    return shuffled[:_CANDIDATES]


@lru_cache(4096)
def _point(move: str) -> complex | None:
    found = _POINT.fullmatch(move)
    return complex(ord(found[1]), int(found[2])) if found else None


def _wins(match: Match, seat: int, move: str) -> bool:
    rules = match.rules
    events = rules.decide(match.state, seat, Move(move=move), match.table(match.at, {}))
    outcome = rules.outcome(reduce(rules.evolve, events, match.state))
    return outcome is not None and seat in outcome.winners

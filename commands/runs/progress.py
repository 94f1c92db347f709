"""A member's way through the fixed levels, kept in the same commits as their runs."""

from collections.abc import Awaitable, Callable
from typing import Any

from commands.streams import Stream, Streams
from domain.events import Event
from domain.match.state import Match
from domain.refusals import Conflict
from domain.runs.keeping import ATTEMPTS, AttemptNoted, attempts_key
from domain.runs.levelled import PROGRESS, Levelled, LevelSolved, cleared_in, level_in, progress_key
from domain.runs.levels import BLOCK
from domain.runs.rules import RunRules

LookAt = Callable[[str], Awaitable[Match | None]]
Note = tuple[Stream[Any], Event]


async def check_level_is_open(streams: Streams, rules: RunRules, wanted: Match) -> None:
    """To its host. Whoever joins a race plays the host's level."""
    puzzle = rules.puzzle
    level = level_in(puzzle, wanted.terms.settings)
    if isinstance(puzzle, Levelled) and level and level.number > BLOCK:
        key = progress_key(wanted.terms.host, rules.slug, level.size)
        puzzle.book.check_is_open(level, cleared_in((await streams.load(PROGRESS, key)).state))


def is_still_at(match: Match, player: str) -> bool:
    """Whether that player's own run goes on. A race may outlast it."""
    runs = (match.state.by_seat[seat] for seat in match.seats_of(player))
    return match.outcome is None and any(not run.ended for run in runs)


async def progress_notes(
    streams: Streams, look_at: LookAt, before: Match | None, after: Match
) -> list[Note]:
    """What goes with a command that takes a match at a level from `before` to `after`."""
    rules = after.rules
    if not (isinstance(rules, RunRules) and isinstance(rules.puzzle, Levelled)):
        return []
    if not (level := rules.puzzle.level(after.terms.settings)):
        return []
    notes: list[Note] = []
    for number, (seat, run) in enumerate(zip(after.seats, after.state.by_seat, strict=True)):
        if not seat.player:
            continue
        if after.state.is_race and not (before and before.seats_of(seat.player)):
            notes.append(await _entering(streams, look_at, after, seat.player))
        if before and run.ended and run.ended.solved and not before.state.by_seat[number].ended:
            stream = await streams.load(PROGRESS, progress_key(seat.player, rules.slug, level.size))
            solve = LevelSolved(
                level=level.id,
                match=after.id,
                elapsed_ms=run.ended.elapsed_ms,
                assisted=run.ended.assisted,
                clears=rules.puzzle.clears(run.ended.assisted),
            )
            if solve.betters(stream.state.get(level.id)):
                notes.append((stream, solve))
    return notes


async def _entering(streams: Streams, look_at: LookAt, race: Match, player: str) -> Note:
    """Even a race that is called off opens its answer, so a seat in one is a try like any other."""
    tries = await streams.load(ATTEMPTS, attempts_key(player, race.rules.slug, race.state.edition))
    for match_id in tries.state:
        if (other := await look_at(match_id)) and is_still_at(other, player):
            detail = "You are playing this level already. Finish that match or give it up first."
            raise Conflict("level_in_play", detail, match=match_id)
    return tries, AttemptNoted(matches=(race.id,))

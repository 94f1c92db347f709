"""A member's way through the fixed levels, kept in the same commits as their runs."""

from commands.streams import Changes, Streams
from domain.match.state import Match
from domain.runs.keeping import ATTEMPTS, AttemptNoted, attempts_key
from domain.runs.levelled import PROGRESS, Levelled, LevelSolved, cleared_in, level_in, progress_key
from domain.runs.levels import BLOCK
from domain.runs.rules import RunRules


async def check_level_is_open(streams: Streams, rules: RunRules, wanted: Match) -> None:
    """To its host. Whoever joins a race plays the host's level."""
    puzzle = rules.puzzle
    level = level_in(puzzle, wanted.terms.settings)
    if isinstance(puzzle, Levelled) and level and level.number > BLOCK:
        key = progress_key(wanted.terms.host, rules.slug, level.size)
        puzzle.book.check_is_open(level, cleared_in((await streams.load(PROGRESS, key)).state))


async def note_progress(streams: Streams, changes: Changes, before: Match, after: Match) -> None:
    """Of a run or a race that a command has taken from `before` to `after`."""
    rules = after.rules
    if not (isinstance(rules, RunRules) and isinstance(rules.puzzle, Levelled)):
        return
    if not (level := rules.puzzle.level(after.terms.settings)):
        return
    for seat, was, run in zip(after.seats, before.state.by_seat, after.state.by_seat, strict=True):
        if not seat.player or was.stage == run.stage:
            continue
        if was.stage == "waiting":
            # A race ends by showing its answer, so no later run at this level is a first try.
            key = attempts_key(seat.player, rules.slug, after.state.edition)
            tries = await streams.load(ATTEMPTS, key)
            changes.add(tries, AttemptNoted(matches=tries.state))
        if (ended := run.ended) and ended.solved:
            stream = await streams.load(PROGRESS, progress_key(seat.player, rules.slug, level.size))
            solve = LevelSolved(
                level=level.id,
                match=after.id,
                elapsed_ms=ended.elapsed_ms,
                assisted=ended.assisted,
                clears=rules.puzzle.clears(ended.assisted),
            )
            if solve.betters(stream.state.get(level.id)):
                changes.add(stream, solve)

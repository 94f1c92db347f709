"""The club's runs, races and daily words: who plays which and when, and the playing of one."""

from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from itertools import cycle, islice
from random import Random

from domain.members import Player
from domain.runs.editions import day_at
from domain.runs.levelled import level_in
from domain.runs.levels import BLOCK
from domain.runs.rules import RunRules
from domain.time_controls import DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS
from gateway.services import Services
from scoresheet.demo.fixtures import DAYS, Member
from scoresheet.record.canonical import Json
from scoresheet.record.chance import Chance

_SETTINGS: Mapping[str, Sequence[Json]] = {
    "hidden-word": [
        {},
        *({"list": name} for name in ("fr", "de", "ja", "pop")),
        {"countdown": "tortoise"},
        {"mode": "two-words"},
        {"length": 4, "level": "hard"},
    ],
    "tile-crossword": [{}, {"language": "ja"}],
}
_MATCHES_PER_RUN, _RACE_ONE_IN = 12, 5
_REGULARS, _DAYS_OF_WORDS = 5, 7
_USUAL_MS = 9 * SECOND_MS


@dataclass(frozen=True, slots=True)
class Solo:
    at: int
    terms: Json
    members: Sequence[Member]
    """Two make a race."""
    seed: int
    left_after: int | None = None
    """So many entries, in a run that is kept for later."""


def solos_for(
    puzzles: Sequence[RunRules],
    members: Sequence[Member],
    *,
    matches: int,
    launch: date,
    until: int,
    chance: Random,
) -> Iterator[Solo]:
    """Every puzzle in each of its settings, and a race at it, however small the club."""

    # A member has one match at a time at a fixed level, so the first block's are taken in turn.
    numbers = {
        r.slug: cycle(range(1, BLOCK + 1)) for r in puzzles if level_in(r.puzzle, r.settle({})[0])
    }

    def solo(at: int, slug: str, settings: Json, *who: Member, left: int | None = None) -> Solo:
        if slug in numbers:
            settings = settings | {"number": next(numbers[slug])}
        return Solo(at, {"game": slug, "settings": settings}, who, chance.getrandbits(64), left)

    def some_time() -> int:
        return until - chance.randrange(HOUR_MS, DAYS * DAY_MS)

    kinds = [(r.slug, settings) for r in puzzles for settings in _SETTINGS.get(r.slug, [{}])]
    for slug, settings in islice(cycle(kinds), len(kinds) + matches // _MATCHES_PER_RUN):
        seats = 1 + (chance.randrange(_RACE_ONE_IN) == 0)
        yield solo(some_time(), slug, settings, *chance.sample(members, seats))
    for rules in puzzles:
        # The first member is the one whose token the demo prints.
        yield solo(some_time(), rules.slug, {}, *members[:2])
        yield solo(until - HOUR_MS, rules.slug, {}, members[0], left=1)
    midnight = until - until % DAY_MS
    for rules in (rules for rules in puzzles if rules.puzzle.daily_words()):
        for dawn in range(midnight, midnight - _DAYS_OF_WORDS * DAY_MS, -DAY_MS):
            hours_ms = max(1, min(DAY_MS, until - dawn) - 10 * MINUTE_MS)
            for number, member in enumerate(members[:_REGULARS]):
                if day_at(dawn) >= launch and chance.random() > number / 10:
                    yield solo(
                        dawn + chance.randrange(hours_ms), rules.slug, {"daily": True}, member
                    )


async def play_solo(
    services: Services, solo: Solo, players: Mapping[Member, Player], until: int
) -> AsyncIterator[int]:
    """It yields each wait, and expects that much time to have passed when it is resumed."""
    pace, choice = Random(solo.seed), Chance(solo.seed.to_bytes(32), "demo")
    host, *guests = seated = [players[member] for member in solo.members]
    terms = solo.terms | {"seats": ["me", *["open"] * len(guests)]}
    match = (await services.matches.create(host, terms)).update.match
    for guest in guests:
        match = (await services.matches.send(match.id, guest, {"type": "join"})).update.match
    rules = match.rules
    assert isinstance(rules, RunRules)
    while match.status == "playing" and match.moves != solo.left_after:
        seat = pace.choice(match.turn)
        run, command = match.state.by_seat[seat], {"type": "start"}
        if run.stage != "waiting":
            command = {"type": "move", "move": rules.puzzle.next_move(run.board, choice)}
        thought_ms = _USUAL_MS * solo.members[seat].pace * pace.lognormvariate(0, 0.6)
        left_ms = rules.time_left_ms(match.state, seat) or until
        yield int(min(thought_ms, (until - services.now()) / 20, left_ms / 4))
        sent = services.matches.send(match.id, seated[seat], command | {"expect": match.version})
        match = (await sent).update.match

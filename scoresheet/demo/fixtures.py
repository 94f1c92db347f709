"""Who is in the club, and who plays what and when. All of it follows from the seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, count, islice, product
from random import Random
from typing import Literal

from domain.bots import Bot, bots_for
from domain.catalogue import Catalogue
from domain.progress.ratings import FIRST_RATING, expected_score
from domain.rules import AnyRules
from domain.time_controls import DAY_MS, HOUR_MS, MINUTE_MS
from scoresheet.record.canonical import Json

DAYS = 35
_FEWEST_MEMBERS, _MATCHES_PER_MEMBER = 16, 200
_COLOURS = ("amber", "cobalt", "indigo", "ochre", "russet", "silver", "teal", "umber")
_PIECES = ("pawn", "cube", "domino", "marble", "meeple", "pebble", "spinner", "tile")

_FAVOURITES = {"backgammon": 4, "chess": 4, "gomoku": 4, "drop-four": 3, "reversi": 1, "hex": 1}
_SETTINGS: dict[str, Sequence[Json]] = {
    # A length for each ladder, the commonest first.
    "backgammon": [{"length": 1}, {"length": 3}, {"length": 0}, {"length": 7}, {"length": 11}],
    "go": [{"size": 9}],
}
_USUAL_PATIENCE, _PATIENCE = (16, 70), {"backgammon": (100, 160), "reversi": (40, 90)}
_BY_POST = {"kind": "deadline", "limit_ms": 7 * DAY_MS}

Ending = Literal["gives_up", "runs_out_of_time", "agrees_a_draw", "still_playing", "still_seeking"]
_ENDINGS: dict[Ending, int] = {"gives_up": 15, "runs_out_of_time": 3, "agrees_a_draw": 2}


@dataclass(frozen=True, slots=True)
class Member:
    handle: str
    strength: int
    """The rating that their results would come to in the long run."""
    pace: float
    """How long they think, against the usual."""


@dataclass(frozen=True, slots=True)
class Fixture:
    at: int
    terms: Json
    sides: Sequence[Member | Bot]
    """In seat order."""
    underdog: int
    """The seat that is having the worse day."""
    patience: int
    """If the rules have not ended it after this many moves, `ending` does."""
    ending: Ending
    seed: int


def members_for(matches: int, chance: Random) -> list[Member]:
    pairs = [f"{colour}-{piece}" for colour, piece in product(_COLOURS, _PIECES)]
    chance.shuffle(pairs)
    handles = chain(pairs, (f"{pair}-{number}" for number in count(2) for pair in pairs))
    return [
        Member(handle, round(chance.gauss(FIRST_RATING, 250)), chance.lognormvariate(0, 0.3))
        for handle in islice(handles, max(_FEWEST_MEMBERS, matches // _MATCHES_PER_MEMBER))
    ]


class Planner:
    def __init__(
        self, catalogue: Catalogue, members: Sequence[Member], until: int, chance: Random
    ) -> None:
        self._catalogue = catalogue
        self._members = members
        self._until = until
        self._chance = chance

    def fixtures(self, matches: int) -> list[Fixture]:
        """That many that end, and then a few that are still going on, in the order they begin."""
        planned = [
            self._played(number, *choice)
            for number, choice in enumerate(islice(self._choices(), matches))
        ]
        unfinished: list[tuple[str, Ending]] = [(slug, "still_playing") for slug in _FAVOURITES]
        unfinished += [(slug, "still_seeking") for slug in islice(_FAVOURITES, 4)]
        for slug, ending in unfinished:
            at = self._until - self._chance.randrange(HOUR_MS, 12 * HOUR_MS)
            terms = {"game": slug, "clock": _BY_POST}
            planned.append(self._fixture(at, terms, self._table(2), 6, ending))
        return sorted(planned, key=lambda fixture: fixture.at)

    def _choices(self) -> Iterator[tuple[AnyRules, Json, Bot | None]]:
        """Every ladder and each quick bot first, so that a small club shows as much as it can."""
        games = [rules for rules in self._catalogue if rules.seat_counts[0] > 1]
        games.sort(key=lambda rules: (-_FAVOURITES.get(rules.slug, 0), not rules.customs.rated))
        unmet = {bot for rules in games for bot in bots_for(rules) if (bot.grade or 0) < 3}
        for rules in games:
            usual = _SETTINGS.get(rules.slug, [{}])
            yield from ((rules, settings, None) for settings in usual)
            yield from ((rules, usual[0], bot) for bot in bots_for(rules) if bot in unmet)
            unmet -= set(bots_for(rules))
        weights = [_FAVOURITES.get(rules.slug, 0.25) for rules in games]
        while True:
            (rules,) = self._chance.choices(games, weights)
            usual, bots = _SETTINGS.get(rules.slug, [{}]), bots_for(rules)
            settings = usual[min(int(self._chance.expovariate(1.2)), len(usual) - 1)]
            yield rules, settings, bots[0] if bots and self._chance.random() < 0.15 else None

    def _played(self, number: int, rules: AnyRules, settings: Json, bot: Bot | None) -> Fixture:
        chance = self._chance
        # Two were just now, so that today and this month have results whatever the date.
        at = self._until - 20 * MINUTE_MS if number < 2 else self._some_evening()
        sides: list[Member | Bot] = [*self._table(max(2, rules.seat_counts[0]))]
        if bot:
            sides[chance.randrange(len(sides))] = bot
        presets = rules.clock_presets(rules.settle(settings)[0])
        clock = chance.choice([name for name, control in presets.items() if control])
        terms = {"game": rules.slug, "settings": settings, "clock": clock}
        (ending,) = chance.choices(list(_ENDINGS), list(_ENDINGS.values()))
        patience = chance.randint(*_PATIENCE.get(rules.slug, _USUAL_PATIENCE))
        if bot and bot != bots_for(rules)[0]:
            patience = 10  # The stronger bots really think, which would make the demo slow.
        return self._fixture(at, terms, sides, patience, ending)

    def _some_evening(self) -> int:
        midnight = (self._until // DAY_MS - self._chance.randrange(DAYS)) * DAY_MS
        at = midnight + round(self._chance.triangular(7, 24, 20) * HOUR_MS)
        return at if at < self._until - HOUR_MS else self._some_evening()

    def _table(self, seats: int) -> list[Member]:
        return self._chance.sample(self._members, seats)

    def _fixture(
        self, at: int, terms: Json, sides: Sequence[Member | Bot], patience: int, ending: Ending
    ) -> Fixture:
        people = {seat: side for seat, side in enumerate(sides) if isinstance(side, Member)}
        first, last = min(people), max(people)
        upper_hand = expected_score(people[first].strength, people[last].strength)
        underdog = last if self._chance.random() < upper_hand else first
        return Fixture(at, terms, sides, underdog, patience, ending, self._chance.getrandbits(64))

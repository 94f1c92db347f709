"""XP for results: playing, exploring and milestones."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Literal

from domain.bots import BOTS, GRADES, Bot
from domain.offering import Offering
from domain.progress import awards
from domain.progress.awards import Award, Claim
from domain.progress.ratings import Rating
from domain.results import Result

LONG_GAME_PLIES = 60
GIANT_RATING = 1700
_SATURDAY = 6

Fate = Literal["won", "lost", "drew", "split"]
"""`split` is for a player who held both a winning and a losing seat at a larger table."""

_FATES: Sequence[Fate] = ("won", "lost", "drew", "split")
_MILESTONES: Mapping[Fate, Mapping[int, Award]] = {
    "won": awards.WINS,
    "lost": awards.LOSSES,
    "drew": awards.DRAWS,
    "split": {},
}


@dataclass(frozen=True, slots=True)
class Outing:
    """One player's part in a result."""

    match: str
    game: str
    family: str
    fate: Fate
    plies: int
    day: int
    people_beaten: Sequence[str] = ()
    buddy_beaten: bool = False
    avenged: Sequence[str] = ()
    """Those of the people beaten who have beaten this player at this game."""
    upset: Award | None = None
    bots_beaten: Sequence[Bot] = ()
    is_contest: bool = True
    """Otherwise it earns for finishing and for first plays alone, and breaks no streak."""


@dataclass(frozen=True, slots=True)
class Career:
    tallies: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """For each game played, how often it came to each fate."""
    streak: int = 0
    puzzles: Sequence[str] = ()
    """The solo games played. A run is no game, so it is in no tally and breaks no streak."""
    grades_beaten: Sequence[str] = ()

    @property
    def games(self) -> int:
        return sum(map(sum, self.tallies.values()))

    def count(self, game: str, fate: Fate) -> int:
        return self.tallies[game][_FATES.index(fate)] if game in self.tallies else 0

    def after(self, outing: Outing) -> "Career":
        tally = list(self.tallies.get(outing.game) or [0] * len(_FATES))
        tally[_FATES.index(outing.fate)] += 1
        streak = self.streak
        if outing.is_contest:
            streak = streak + 1 if outing.fate == "won" else 0
        beaten = {*self.grades_beaten, *(bot.slug for bot in outing.bots_beaten if bot in GRADES)}
        return Career({**self.tallies, outing.game: tally}, streak, self.puzzles, sorted(beaten))

    def after_run(self, puzzle: str) -> "Career":
        return replace(self, puzzles=sorted({*self.puzzles, puzzle}))


def fates_in(result: Result) -> dict[str, Fate]:
    """By player. It is empty with no result, with nobody else playing, and for a race."""
    players, winners = result.players, result.ending.winners
    if result.status != "finished" or result.edition or len(set(players)) < 2:
        return {}
    fates: dict[str, Fate] = {}
    for seat, player in enumerate(players):
        fate: Fate = "won" if seat in winners else "lost" if winners else "drew"
        fates[player] = fate if fates.get(player, fate) == fate else "split"
    return fates


def bots_beaten_in(result: Result, fates: Mapping[str, Fate]) -> list[Bot]:
    """On level terms: a fork can begin from a won position."""
    lost = {seat.bot for seat in result.seats if seat.bot and fates[seat.player] == "lost"}
    if not lost or result.origin == "fork" or any(map(result.favoured, result.ending.winners)):
        return []
    return [bot for bot in BOTS if bot.slug in lost]


def upset_by(winner: Rating, loser: Rating) -> Award | None:
    """The highest band that fits, from the overall ratings among people before the game."""
    if winner.tier == "unrated" or loser.tier != "established":
        return None
    gap = loser.rating - winner.rating
    if gap >= 300 and loser.rating >= GIANT_RATING:
        return awards.GIANT_KILLED
    return awards.BIG_UPSET if gap >= 200 else awards.UPSET if gap >= 100 else None


def claims_for(outing: Outing, career: Career, offering: Offering) -> list[Claim]:
    """`career` already includes this outing."""
    exploring = _exploring(outing, career, offering)
    if not outing.is_contest:
        return [Claim(awards.GAME_FINISHED, outing.match), *exploring]
    return [*_playing(outing, career), *exploring, *_against_bots(outing, career)]


def _playing(outing: Outing, career: Career) -> Iterator[Claim]:
    for_the_match = (
        awards.GAME_FINISHED,
        awards.GAME_WON if outing.fate == "won" else None,
        awards.PERSON_BEATEN if outing.people_beaten else None,
        awards.BUDDY_BEATEN if outing.buddy_beaten else None,
        awards.LONG_GAME if outing.plies >= LONG_GAME_PLIES else None,
        awards.WIN_STREAKS.get(career.streak),
        outing.upset,
    )
    yield from (Claim(award, outing.match) for award in for_the_match if award)
    year, week, weekday = date.fromordinal(outing.day).isocalendar()
    if weekday >= _SATURDAY:
        yield Claim(awards.WEEKEND_GAME, f"{year}-W{week:02}")
    for rival in outing.avenged:
        yield Claim(awards.REVENGE, f"{rival}/{outing.game}")
    if milestone := _MILESTONES[outing.fate].get(career.count(outing.game, outing.fate)):
        yield Claim(milestone, outing.game)


def _exploring(outing: Outing, career: Career, offering: Offering) -> Iterator[Claim]:
    game, family, played = outing.game, outing.family, career.tallies.keys()
    if sum(career.tallies[game]) == 1:
        if len(played) == 1:
            yield Claim(awards.FIRST_GAME)
        yield Claim(awards.FIRST_PLAY, game)
        yield Claim(awards.FIRST_IN_FAMILY, family)
    if outing.fate == "won" and outing.is_contest:
        if career.count(game, "won") == 1:
            yield Claim(awards.FIRST_WIN, game)
        to_win = offering.contests.get(family, ())
        if len(to_win) > 1 and all(career.count(other, "won") for other in to_win):
            yield Claim(awards.FAMILY_WON, family)
    yield from sets_completed(career, offering)


def _against_bots(outing: Outing, career: Career) -> Iterator[Claim]:
    for bot in outing.bots_beaten:
        if bot.role == "specialist":  # It is offered at no game but its own.
            yield Claim(awards.SPECIALIST_BEATEN, bot.slug)
        elif bot.role == "grade":
            yield Claim(awards.GRADE_BEATEN, bot.slug)
    if outing.bots_beaten and len(career.grades_beaten) == len(GRADES):
        yield Claim(awards.EVERY_GRADE)


def sets_completed(career: Career, offering: Offering) -> Iterator[Claim]:
    """It is asked at every result, since a game that is withdrawn can complete a set too."""
    played, families = {*career.tallies, *career.puzzles}, offering.families.values()
    if families and not any(played.isdisjoint(games) for games in families):
        yield Claim(awards.EVERY_FAMILY)
        if played >= offering.family_of.keys():
            yield Claim(awards.EVERY_GAME)

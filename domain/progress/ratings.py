"""Elo ratings."""

import math
from dataclasses import dataclass
from typing import Literal

from domain.progress.rounding import half_up
from domain.results import Result
from domain.rules import AnyRules

FIRST_RATING = 1600
OVERALL = "overall"
_OUT_OF_REACH = 400

Tier = Literal["unrated", "provisional", "established"]
Pool = Literal["people", "computer"]


@dataclass(frozen=True, slots=True)
class Rating:
    """One player's standing on one ladder."""

    rating: int = FIRST_RATING
    wins: int = 0
    losses: int = 0
    draws: int = 0
    streak: int = 0
    """Wins in a row, or losses in a row below zero. A draw ends either."""

    @property
    def games(self) -> int:
        return self.wins + self.losses + self.draws

    @property
    def tier(self) -> Tier:
        return "unrated" if self.games < 4 else "provisional" if self.games < 20 else "established"

    def after(self, opponent: int, score: float) -> "Rating":
        """`score` is 1, ½ or 0, against an opponent with that rating before the game."""
        k = 20 if self.tier == "established" else 40
        rating = half_up(self.rating + k * (score - expected_score(self.rating, opponent)))
        if self.rating - opponent > _OUT_OF_REACH:
            rating = min(rating, self.rating)
        won, lost = score == 1, score == 0
        streak = max(self.streak, 0) + 1 if won else min(self.streak, 0) - 1 if lost else 0
        drew = not (won or lost)
        return Rating(rating, self.wins + won, self.losses + lost, self.draws + drew, streak)


def expected_score(mine: int, theirs: int) -> float:
    return 1 / (1 + math.pow(10, (theirs - mine) / 400))


def rated(first: Rating, second: Rating, winner: int | None) -> tuple[Rating, Rating]:
    """Each uses their own K, so the two changes need not cancel."""
    score = 0.5 if winner is None else 1 - winner
    return first.after(second.rating, score), second.after(first.rating, 1 - score)


def pool_of(result: Result) -> Pool:
    return "computer" if any(seat.bot for seat in result.seats) else "people"


def ladder_name(slug: str, speed: str | None) -> str:
    return f"{slug}/{speed}" if speed else slug


def ladder_of(rules: AnyRules, result: Result) -> str:
    """The game's own ladder, on which all its board sizes stand together."""
    return ladder_name(rules.slug, rules.speed_of(result.settings))

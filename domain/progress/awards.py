"""Everything that earns XP. The rules beside this table say when each award is claimed."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

Subject = Literal[
    "ever",
    "result",
    "match",
    "grid",
    "game",
    "family",
    "rival",
    "bot",
    "buddy",
    "day",
    "week",
    "year",
    "away",
    "record",
]
"""What an award is paid once for. A `result` is a match's ending, and so cannot come twice."""


@dataclass(frozen=True, slots=True)
class Award:
    name: str
    points: int
    once_per: Subject = "ever"
    cap: int | None = None
    """How many are paid in one of the member's own days."""
    needs_finish: bool = False
    """Paid only if the same match's `game_finished` was within its cap."""
    people_only: bool = False
    private: bool = False
    """Its match or its moment would give away a buddy, a time zone or a member's habits."""


class Claim(NamedTuple):
    """An award that has been earned, unless it was paid before or its cap is reached."""

    award: Award
    subject: str = ""


def _at_each(points: Mapping[int, int], like: Award) -> Mapping[int, Award]:
    """An award for each count that is worth one, named after it."""
    return {n: replace(like, name=like.name.format(n), points=xp) for n, xp in points.items()}


# Playing

GAME_FINISHED = Award("game_finished", 25, "result", cap=6)
GAME_WON = Award("game_won", 50, "result", cap=6, needs_finish=True)
PERSON_BEATEN = Award("person_beaten", 25, "result", cap=6, needs_finish=True)
BUDDY_BEATEN = Award(
    "buddy_beaten", 40, "result", cap=6, needs_finish=True, people_only=True, private=True
)
LONG_GAME = Award("long_game", 25, "result", cap=6, needs_finish=True)
FIRST_GAME = Award("first_game", 250)
WEEKEND_GAME = Award("weekend_game", 25, "week", private=True)
REVENGE = Award("revenge", 150, "rival")
WIN_STREAKS = _at_each({3: 75, 5: 200, 10: 600}, Award("win_streak_{}", 0, "result"))
UPSET = Award("upset", 100, "result", cap=3, needs_finish=True)
BIG_UPSET = Award("big_upset", 250, "result", cap=2, needs_finish=True)
GIANT_KILLED = Award("giant_killed", 750, "result", cap=1, needs_finish=True)

# Exploring

FIRST_PLAY = Award("first_play", 50, "game")
FIRST_WIN = Award("first_win", 10, "game")
FIRST_IN_FAMILY = Award("first_in_family", 150, "family")
FAMILY_WON = Award("family_won", 300, "family")
EVERY_FAMILY = Award("every_family", 2000)
EVERY_GAME = Award("every_game", 5000)

# Puzzles

PUZZLE_SOLVED = Award("puzzle_solved", 25, "grid", cap=6)
PUZZLE_PLAYED_OUT = Award("puzzle_played_out", 5, "grid", cap=6)
RACE_WON = Award("race_won", 50, "result")

# Milestones at one game

WINS = _at_each(
    {10: 250, 100: 2500, 250: 6000, 500: 12_500, 1000: 25_000}, Award("wins_{}", 0, "game")
)
LOSSES = _at_each(
    {10: 50, 50: 150, 100: 300, 250: 750, 500: 1500, 1000: 3000}, Award("losses_{}", 0, "game")
)
DRAWS = _at_each({10: 250}, Award("draws_{}", 0, "game"))

# Bots

GRADE_BEATEN = Award("grade_beaten", 500, "bot")
EVERY_GRADE = Award("every_grade_beaten", 5000)
SPECIALIST_BEATEN = Award("specialist_beaten", 1000, "bot")

# Coming back

JOINED = Award("joined", 50, people_only=True)
DAILY_VISIT = Award("daily_visit", 10, "day", people_only=True, private=True)
DAYS_RUNNING = _at_each(
    {7: 150, 30: 750, 100: 3000, 365: 15_000}, replace(DAILY_VISIT, name="days_running_{}")
)
BACK_FROM_AWAY = Award("back_from_away", 100, "away", people_only=True, private=True)
ANNIVERSARY = Award("anniversary", 1000, "year", people_only=True, private=True)
YEARS = _at_each({5: 10_000, 10: 25_000}, Award("years_{}", 0, people_only=True, private=True))

# Company

FIRST_BUDDY = Award("first_buddy", 100, people_only=True, private=True)
BUDDY_ADDED = Award("buddy_added", 25, "buddy", cap=3, people_only=True, private=True)
GAME_OFFERED = Award("game_offered", 10, "match", cap=3, people_only=True, private=True)
OFFER_ANSWERED = Award("offer_answered", 25, "match", cap=6, people_only=True)
REMATCH = Award("rematch", 25, "match", cap=6, people_only=True)
FORK = Award("fork", 40, "match", cap=6, people_only=True)
TIME_GIVEN = Award("time_given", 25, "match", cap=3, people_only=True)
APPLAUSE_GIVEN = Award("applause_given", 10, "match", cap=3, people_only=True)
NAME_SET = Award("name_set", 25, people_only=True)
COUNTRY_SET = Award("country_set", 25, people_only=True)
BIO_SET = Award("bio_set", 50, people_only=True)
FOUR_WORDS_SET = Award("four_words_set", 50, people_only=True, private=True)
SEAT_ELSEWHERE = Award("seat_on_another_device", 50, "match", people_only=True, private=True)

# A full load

FULL_HOUSE = Award("full_house", 500)
CLEAN_SWEEP = Award("clean_sweep", 100, "day", private=True)
FIRST_SWEEP = Award("first_clean_sweep", 900, private=True)
SWEEPS_RUNNING = _at_each(
    {7: 1000, 15: 2000, 30: 4000, 60: 8000, 120: 15_000, 250: 30_000, 500: 60_000, 1000: 100_000},
    replace(CLEAN_SWEEP, name="sweeps_running_{}"),
)

# Records from other sites

IMPORTED = Award("imported", 0, "record")
"""Its points are whatever a record is worth beyond all that was imported before."""

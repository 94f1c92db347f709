"""Makes a puzzle into a game that a match can hold."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from typing import Any

from domain.commands import Command, Move
from domain.customs import Customs
from domain.events import Event, MovePlayed
from domain.refusals import Refused
from domain.rules import MOVE, Duty, Forfeit, Legal, Outcome, Rules, RulesText, Table, bad_settings
from domain.runs import decide, views
from domain.runs.commands import Cheat, Check, Hint, Pause, Resume, Show, Start
from domain.runs.editions import Edition, day_at
from domain.runs.events import HelpGiven, RunEnded, RunPaused, RunResumed, RunStarted
from domain.runs.levelled import level_in
from domain.runs.puzzle import AnyPuzzle, Commission, Effort, Setting
from domain.runs.settings import Checked, Hinted, countdown_ms, is_daily
from domain.runs.state import Run, Runs, Stage, elapse, evolve
from domain.time_controls import TimeControl
from scoresheet.record.canonical import Json

_DUTIES = {
    "waiting": Duty("start"),
    "untouched": MOVE,
    "inspecting": MOVE,
    "ticking": MOVE,
    "paused": Duty("resume"),
}


class RunRules(Rules[Any, Runs]):
    seat_counts = (1, 2)
    customs = Customs(rated=False, keeps_own_time=True)
    has_secrets = True
    events = (MovePlayed, RunStarted, RunPaused, RunResumed, HelpGiven, RunEnded)

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self.puzzle = puzzle
        self.slug, self.name, self.family = puzzle.slug, puzzle.name, puzzle.family
        self.version = puzzle.version
        self.settings_form, self.state_view = puzzle.settings_form, puzzle.state_view
        hints = (Hint,) if issubclass(puzzle.settings_form, Hinted) else ()
        checks = (Check, Show) if issubclass(puzzle.settings_form, Checked) else ()
        free = (kind for kind in (Check, Cheat) if kind.type_name() in puzzle.free_help)
        self.commands = (Move, Start, Pause, Resume, *hints, *checks, *free)

    def text(self) -> RulesText:
        return self.puzzle.text()

    def settle(self, asked: Json) -> tuple[Any, Sequence[str]]:
        settings, notices = self.puzzle.settle(asked)
        if is_daily(settings):
            settings = settings.model_copy(update={"daily": True})
        return settings, notices

    def seated(self, settings: Any, kinds: Sequence[str]) -> tuple[Any, Sequence[str]]:
        if kinds.count("me") != 1:
            detail = 'A run has the seats ["me"], and a race has one more, as in ["me", "link"].'
            raise Refused("bad_seats", detail)
        if len(kinds) == 1:
            return settings, ()
        if is_daily(settings):
            detail = "A race gets a puzzle of its own, since either player may know a daily one."
            raise bad_settings("settings.daily", detail)
        if self.puzzle.hints_at_start(settings):
            raise bad_settings("settings", "A race has no hints, and these settings amount to one.")
        settings, changes = self.puzzle.for_a_race(settings)
        notices = [*changes]
        if countdown_ms(settings):
            settings = settings.model_copy(update={"countdown": "none"})
            notices.append("A race has no countdown.")
        if isinstance(settings, Hinted) and settings.hints:
            settings = settings.model_copy(update={"hints": False})
            notices.append("A race has no hints.")
        return settings, notices

    def clock_presets(self, settings: Any) -> Mapping[str, TimeControl | None]:
        return {"none": None}

    def is_endless(self, settings: Any) -> bool:
        return True

    def edition(self, settings: Any, now: int) -> Edition:
        variety = self.puzzle.variety(settings)
        if level := level_in(self.puzzle, settings):
            return Edition(variety, level=level.number)
        if not is_daily(settings):
            return Edition(variety)
        return Edition(variety, date.fromisoformat(settings.day) if settings.day else day_at(now))

    def set_puzzle(self, settings: Any, edition: Edition, commission: Commission) -> Json:
        """The facts that a new match is given, and that `provided` reads. It may take a while."""
        return self.facts_of(edition, self.puzzle.make(settings, commission))

    def facts_of(self, edition: Edition, made: Setting) -> Json:
        return {"edition": replace(edition, made_with=made.public).as_fact(), "puzzle": made.sealed}

    def start(self, settings: Any, seats: int) -> Runs:
        effort = Effort(hints=self.puzzle.hints_at_start(settings))
        inspection_ms = self.puzzle.inspection_ms
        alone: Stage = "inspecting" if inspection_ms else "untouched"
        run = Run(alone if seats == 1 else "waiting", effort=effort, inspection_ms=inspection_ms)
        return Runs(settings, (run,) * seats)

    def provided(self, state: Runs, given: Json) -> Runs:
        if "edition" not in given:
            return state
        edition = Edition.from_fact(given["edition"])
        state = replace(state, edition=edition)
        if "puzzle" not in given:
            return state
        board = self.puzzle.board(state.settings, Setting(given["puzzle"], edition.made_with))
        return replace(state, by_seat=tuple(replace(run, board=board) for run in state.by_seat))

    def duties(self, state: Runs) -> Mapping[int, Duty]:
        return {n: _DUTIES[run.stage] for n, run in enumerate(state.by_seat) if not run.ended}

    def legal(self, state: Runs, seat: int) -> Legal:
        return decide.legal(self.puzzle, state, seat)

    def decide(self, state: Runs, seat: int, command: Command, table: Table) -> Sequence[Event]:
        return decide.decide(self.puzzle, state, seat, command)

    def follow_up(self, state: Runs, table: Table) -> Sequence[Event]:
        return decide.endings(self.puzzle, state)

    def evolve(self, state: Runs, event: Event) -> Runs:
        return evolve(self.puzzle, state, event)

    def elapse(self, state: Runs, passed_ms: int) -> Runs:
        return elapse(state, passed_ms)

    def time_left_ms(self, state: Runs, seat: int) -> int | None:
        return state.time_left_ms(state.by_seat[seat])

    def audience(self, state: Runs, seat: int, command: Command) -> tuple[int, ...] | None:
        return (seat,) if isinstance(command, Move) else None

    def sealed_until(self, state: Runs) -> int:
        return state.edition.sealed_until if state.edition else 0

    def outcome(self, state: Runs) -> Outcome | None:
        return decide.outcome(state)

    def objection_to_giving_up(self, state: Runs, seat: int) -> Refused | None:
        ended = state.by_seat[seat].ended
        return decide.run_over(ended) if ended else None

    def forfeit(self, state: Runs, seat: int, seats: int, reason: str) -> Forfeit:
        return Forfeit(None, [decide.ended(self.puzzle, state.by_seat[seat], seat, reason)])

    def view(self, state: Runs, seats: Sequence[int]) -> Mapping[str, Any]:
        return views.view(self.puzzle, state, seats, opened=False)

    def objection_to_looking_back(self, state: Runs, seats: Sequence[int]) -> Refused | None:
        paused = any(state.by_seat[seat].stage == "paused" for seat in seats)
        return decide.run_paused() if paused else None

    def opened_view(self, state: Runs, seats: Sequence[int]) -> Mapping[str, Any]:
        return views.view(self.puzzle, state, seats, opened=True)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return views.draw(self.puzzle, view)

    def notation(self) -> str | None:
        return self.puzzle.notation

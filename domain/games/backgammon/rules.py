"""Backgammon as the catalogue and the match see it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, cast, get_args

from domain import dice
from domain.commands import Command, Move
from domain.customs import Customs
from domain.events import Event, MovePlayed
from domain.games.backgammon import commands as sent
from domain.games.backgammon import decide, drawing, evolve, positions, scoring, transcribing
from domain.games.backgammon import events as happened
from domain.games.backgammon.partial_plays import partial_plays
from domain.games.backgammon.settings import (
    LONGEST,
    MONEY,
    Pool,
    Settings,
    clock_label,
    clock_presets,
    settle,
    speed_pool,
)
from domain.games.backgammon.state import Backgammon, new_match
from domain.games.backgammon.view import BackgammonView, view_of
from domain.rules import Duty, Forfeit, Legal, Outcome, Rules, RulesText, Table
from domain.time_controls import MINUTE_MS, SECOND_MS, TimeControl
from scoresheet.record.canonical import Json

_TEXT = RulesText(
    object=(
        "Bring your fifteen checkers round to your home board and bear them all off first. A game "
        "scores the cube's value: doubled for a gammon, when the loser has none off, and tripled "
        "for a backgammon, when one of those is also on the bar or in your home board. A match "
        "goes to whoever reaches its length; a money session lasts until somebody leaves."
    ),
    board=(
        "There are 24 points, which each player numbers from their own side and travels from 24 "
        "down to 1. Points 1 to 6 are home. You start with two checkers on your 24 point, five on "
        "the 13, three on the 8 and five on the 6."
    ),
    play=(
        "Each player throws one die, and the higher plays both numbers. After that you roll two, "
        "and move a checker by each; a double is played four times. You may not land where two or "
        "more opposing checkers stand. Landing on a lone one sends it to the bar, and its owner "
        "must enter it before moving any other. Play as much of the roll as you can, and the "
        "higher die if either fits but not both. With all your checkers home you may bear off, "
        "using a larger number for the rearmost. Before rolling you may double, unless your "
        "opponent owns the cube: they take it and play for twice the stake, or pass and lose."
    ),
    house_rules=(
        "Matches use the Crawford rule: no doubling in the first game that somebody starts one "
        "point from winning. Money sessions use the Jacoby rule: gammons count only once a player "
        "has doubled. They may also have beavers and automatic doubles. A roll that leaves no "
        "choice is played for you. A resignation is an offer, which your opponent may decline."
    ),
)


class BackgammonRules(Rules[Settings, Backgammon]):
    slug = "backgammon"
    name = "Backgammon"
    family = "Backgammon"
    customs = Customs(
        giving_up="abandon",
        default_clock="standard",
        clock_at_one_device=False,
        rated_against_bots=False,
        rated_with_custom_clock=False,
        claim_after_ms=10 * MINUTE_MS,
        abandoned_after_ms=30 * MINUTE_MS,
        away_grace_ms=90 * SECOND_MS,
    )

    speeds = get_args(Pool)
    aids = ("analysis",)

    settings_form = Settings
    state_view = BackgammonView
    commands = (
        dice.Sign,
        dice.Roll,
        dice.Reveal,
        Move,
        sent.Double,
        sent.Take,
        sent.Pass,
        sent.Beaver,
        sent.OfferResignation,
        sent.AcceptResignation,
        sent.DeclineResignation,
    )
    events = (
        dice.HeaderSigned,
        dice.LinkGiven,
        dice.DiceRolled,
        MovePlayed,
        happened.DoubleOffered,
        happened.BeaverOffered,
        happened.DoubleTaken,
        happened.DoublePassed,
        happened.CubeTurned,
        happened.ResignationOffered,
        happened.ResignationAccepted,
        happened.ResignationDeclined,
        happened.GameEnded,
        happened.DiceNamed,
    )

    def text(self) -> RulesText:
        return _TEXT

    def settle(self, asked: Json) -> tuple[Settings, Sequence[str]]:
        return settle(asked)

    def settle_as_played(self, asked: Json) -> tuple[Settings, Sequence[str]]:
        return settle(asked, lengths=range(LONGEST + 1))

    def clock_presets(self, settings: Settings) -> Mapping[str, TimeControl | None]:
        return clock_presets(settings.length)

    def speed_of(self, settings: Json) -> str:
        return speed_pool(settings["length"])

    def is_endless(self, settings: Settings) -> bool:
        return settings.length == MONEY

    def start(self, settings: Settings, seats: int) -> Backgammon:
        return new_match(settings, dice.Links())

    def timed(self, state: Backgammon, clock: TimeControl) -> Backgammon:
        return replace(state, clock_label=clock_label(clock))

    def resumed(self, state: Backgammon, settings: Settings) -> Backgammon:
        return replace(transcribing.resumed_opening(state), links=dice.Links())

    def first_position(self, settings: Settings, seats: int) -> Backgammon:
        return new_match(settings, None)

    def position(self, settings: Settings, seats: int, start: str) -> Backgammon:
        return positions.read_position(settings, start)

    def duties(self, state: Backgammon) -> Mapping[int, Duty]:
        return decide.duties(state)

    def legal(self, state: Backgammon, seat: int) -> Legal:
        return decide.legal(state, seat)

    def decide(
        self, state: Backgammon, seat: int, command: Command, table: Table
    ) -> Sequence[Event]:
        return decide.decide(state, seat, command, table)

    def follow_up(self, state: Backgammon, table: Table) -> Sequence[Event]:
        return decide.follow_up(state, table)

    def evolve(self, state: Backgammon, event: Event) -> Backgammon:
        return evolve.evolve(state, event)

    def refereed(self, state: Backgammon, seat: int, move: str, table: Table) -> Sequence[Event]:
        return positions.refereed(state, seat, move, table)

    def partial_plays(self, state: Backgammon) -> Sequence[Json]:
        game = state.game
        if state.phase != "move" or game.turn is None or game.dice is None:
            return ()
        return partial_plays(game.seen_by(game.turn), game.dice)

    def transcribed(self, state: Backgammon, seat: int, move: str, table: Table) -> Sequence[Event]:
        return transcribing.transcribed(state, seat, move, table)

    def outcome(self, state: Backgammon) -> Outcome | None:
        return scoring.outcome(state)

    def forfeit(self, state: Backgammon, seat: int, seats: int, reason: str) -> Forfeit:
        return scoring.forfeit(state, seat, reason)

    def as_it_stands(self, state: Backgammon, reason: str) -> Outcome:
        return scoring.by_score(state, reason)

    def view(self, state: Backgammon, seats: Sequence[int]) -> BackgammonView:
        return view_of(state)

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return drawing.draw(cast(BackgammonView, view), seat)

    def side(self, view: Mapping[str, Any], seat: int) -> str:
        return drawing.MARKS[seat]

"""Any board game as a match sees it: seats, commands and events around a family's board."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from domain.boards import commands as sent
from domain.boards import events as happened
from domain.boards import giving_up, options, plies, resizing
from domain.boards.board import AnyBoard
from domain.boards.colours import BLACK_AND_WHITE
from domain.boards.game import BoardGame, Setup
from domain.boards.lost_turns import lost_turn
from domain.boards.opening_play import after_choice, decide_in_opening, opening_moves
from domain.boards.openings import OPENINGS
from domain.boards.settings import settings_form, settled, setup_of
from domain.boards.showing import drawing, side_of, view_of
from domain.boards.state import Play, Progress, Resizing, Seating, Stage
from domain.boards.wording import rules_text
from domain.commands import Command, Move
from domain.events import Event, MovePlayed
from domain.forms import Form
from domain.refusals import Refused, bad_start
from domain.rules import Duty, Forfeit, Legal, Outcome, Rules, RulesText, Table
from scoresheet.record.canonical import Json

_STAGES_KEPT = 64


class BoardRules(Rules[Form, Play]):
    commands = sent.BOARD_COMMANDS
    follows_up_a_start = True

    def __init__(self, game: BoardGame) -> None:
        self.game = game
        self.slug, self.name, self.family = game.slug, game.name, game.family
        self.version, self.seat_counts, self.customs = game.version, game.seat_counts, game.customs
        self.settings_form = settings_form(game)
        self.state_view, self.aids = game.view, game.aids
        self.events = (*happened.BOARD_EVENTS, *game.events)
        self._stage = lru_cache(_STAGES_KEPT)(self._new_stage)

    def text(self) -> RulesText:
        return rules_text(self.game)

    def board(self, asked: Json | None = None, seats: int | None = None) -> AnyBoard:
        """The bare board for some settings, to count or search positions on."""
        return self.start(self.settle(asked or {})[0], seats or self.seat_counts[0]).stage.board

    # Before play

    def settle(self, asked: Json) -> tuple[Form, Sequence[str]]:
        return settled(self.game, super().settle(asked)[0])

    def fit(self, settings: Form, *, one_device: bool) -> tuple[Form, Sequence[str]]:
        if one_device or not vars(settings)["take_back"]:
            return settings, ()
        asked = "take_back" in settings.model_fields_set
        notices = ["Moves can be taken back only at one device."] if asked else []
        return settings.model_copy(update={"take_back": False}), notices

    def why_unrated(self, settings: Form) -> str | None:
        uneven = (name for name in ("handicap", "head_start") if vars(settings).get(name))
        return next((name.replace("_", " ") for name in uneven), None)

    def start(self, settings: Form, seats: int) -> Play:
        play = self._begun(setup_of(self.game, settings, seats))
        if vars(settings).get("opener") == "lot":
            return replace(play, seating=replace(play.seating, drawn=False))
        return play

    def resumed(self, state: Play, settings: Form) -> Play:
        setup = replace(state.stage.setup, settings=settings, take_back=vars(settings)["take_back"])
        return replace(state, stage=self._stage(setup), earlier=None)

    def position(self, settings: Form, seats: int, start: str) -> Play:
        play = self._begun(setup_of(self.game, settings, seats))
        if play.opening:
            raise bad_start("An opening begins on the empty board. With a start, use `free`.")
        board = play.stage.board
        position = board.read_start(start)
        if play.resizing:
            stones = (cell for cells in board.diagram(position).layers.values() for cell in cells)
            margins = (resizing.margin_of(board.grid, cell) for cell in stones)
            play = replace(play, resizing=Resizing(min(margins, default=play.resizing.margin)))
        return replace(play, position=position, verdict=position.verdict)

    def _new_stage(self, setup: Setup) -> Stage:
        return Stage(self.game, setup)

    def _begun(self, setup: Setup) -> Play:
        stage, steps = self._stage(setup), OPENINGS[setup.opening].steps
        return Play(
            stage=stage,
            position=stage.board.start(),
            seating=Seating.of(setup.seats, len(stage.board.colours), setup.opener),
            opening=Progress(steps) if steps else None,
            resizing=Resizing(setup.size // 2) if setup.resizing else None,
            free_turns=setup.free_turns,
        )

    # Play

    def duties(self, state: Play) -> Mapping[int, Duty]:
        return {} if state.verdict else state.stage.duties[state.mover]

    def legal(self, state: Play, seat: int) -> Legal:
        if state.verdict:
            return Legal()
        offers = resizing.resize_options(state, seat)
        if seat != state.mover:
            return Legal(options=offers)
        if state.opening:
            moves = opening_moves(state, state.opening)
        else:
            moves = state.stage.board.listed(state.position)
        return Legal(moves, (), options.turn_options(state, seat) + offers)

    def decide(self, state: Play, seat: int, command: Command, table: Table) -> Sequence[Event]:
        match command:
            case Move():
                if state.opening:
                    return [decide_in_opening(state, state.opening, seat, command.move)]
                board = state.stage.board
                move = board.parse(state.position, command.move)
                board.check(state.position, move)
                return [MovePlayed(seat=seat, move=board.write(move))]
            case sent.TakeBack():
                return [options.take_back(state, seat)]
            case sent.SkipTurn():
                return [options.skip_turn(state, seat, table.chance)]
            case sent.SwapSeats():
                return [options.swap_seats(state, seat)]
            case sent.OfferResize():
                return [resizing.offer_resize(state, seat, command.size)]
        assert isinstance(command, sent.AcceptResize | sent.DeclineResize)
        return [resizing.answer_resize(state, seat, command)]

    def follow_up(self, state: Play, table: Table) -> Sequence[Event]:
        if not state.seating.drawn:
            return [happened.OpenerDrawn(colour=table.chance("opener").choice(BLACK_AND_WHITE))]
        event = state.stage.board.due(state.position, table.chance) or plies.pass_due(state)
        return () if event is None else (event,)

    def evolve(self, state: Play, event: Event) -> Play:
        if type(event) is MovePlayed:
            return plies.moved(state, event)
        setup = state.stage.setup
        match event:
            case happened.OpenerDrawn(colour=colour):
                return self._begun(replace(setup, opener=BLACK_AND_WHITE.index(colour)))
            case happened.ChoiceMade() if state.opening:
                return after_choice(state, state.opening, event)
            case happened.TurnPassed():
                return plies.gone_by(state, event.seat, event.reason)
            case happened.TurnSkipped():
                return plies.gone_by(state, event.seat, "no-move", is_ply=False)
            case happened.ColourRetired():
                return giving_up.retired(state, event.seat)
            case happened.TakenBack():
                return options.taken_back(state)
            case happened.SeatsSwapped():
                return options.seats_swapped(state, event.seat)
            case happened.ResizeOffered() | happened.ResizeDeclined():
                return resizing.after_offer(state, event)
            case happened.BoardResized(size=size):
                onto = self._stage(replace(setup, grid=self.game.layout.grid(size)))
                return resizing.resized(state, onto)
        position = state.stage.board.dealt(state.position, event)
        return replace(state, position=position, verdict=position.verdict)

    def lose_turn(self, state: Play, seat: int, table: Table) -> Sequence[Event]:
        return lost_turn(state, seat)

    def refereed(self, state: Play, seat: int, move: str, table: Table) -> Sequence[Event]:
        if move.strip().lower() == "forfeit":
            return lost_turn(state, seat)
        return super().refereed(state, seat, move, table)

    # Endings

    def outcome(self, state: Play) -> Outcome | None:
        verdict = state.verdict
        if verdict is None:
            return None
        colours = state.seating.colours
        winners = tuple(seat for seat, colour in enumerate(colours) if colour in verdict.winners)
        score = verdict.score and tuple(verdict.score[colour] for colour in colours)
        return Outcome(winners, verdict.reason, score)

    def objection_to_giving_up(self, state: Play, seat: int) -> Refused | None:
        return giving_up.objection(state, seat)

    def forfeit(self, state: Play, seat: int, seats: int, reason: str) -> Forfeit:
        return giving_up.forfeit(state, seat, reason)

    # Showing

    def view(self, state: Play, seats: Sequence[int]) -> Mapping[str, Any]:
        return {**view_of(state), **state.stage.board.view(state.position)}

    def draw(self, view: Mapping[str, Any], seat: int) -> str:
        return drawing(self.game, view)

    def side(self, view: Mapping[str, Any], seat: int) -> str:
        return side_of(self.game, view, seat)

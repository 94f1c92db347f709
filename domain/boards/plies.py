"""What a ply does to a game, and the passes that happen by themselves."""

from dataclasses import replace

from domain.boards.colours import LENGTH, Verdict
from domain.boards.events import TurnPassed, TurnSkipped
from domain.boards.opening_play import after_stone
from domain.boards.resizing import after_move
from domain.boards.state import Play, Stage
from domain.boards.views import PassReason
from domain.events import Event, MovePlayed


def moved(play: Play, event: MovePlayed) -> Play:
    stage, before = play.stage, play.position
    board = stage.board
    position = board.play(before, board.parse(before, event.move))
    plies = play.plies + 1
    # Every move of every match comes through here, and `replace` would double its cost.
    return Play(
        stage,
        position,
        play.seating if position.turn == before.turn else play.seating.after_turn(before.turn),
        play.opening and after_stone(play.opening),
        play.resizing and after_move(play.resizing, board.grid, event),
        play.free_turns,
        plies,
        event.move,
        (),
        position.verdict or _at_a_limit(stage, position, plies),
        play.kept(),
    )


def gone_by(play: Play, seat: int, reason: PassReason, *, is_ply: bool = True) -> Play:
    stage, board, colour = play.stage, play.stage.board, play.position.turn
    position, plies = board.passed(play.position), play.plies + is_ply
    passes = (*play.passes, (seat, reason))[-len(board.colours) :]
    all_stuck = [why for _, why in passes] == ["no-move"] * len(board.colours)
    verdict = position.verdict or (board.stalemate(position) if all_stuck else None)
    # A favoured colour that does not move gives its opponent a real turn, ending the head start.
    free_turns = 0 if colour == stage.setup.favoured else play.free_turns - (reason == "free-turn")
    return replace(
        play,
        position=position,
        seating=play.seating.after_turn(colour),
        free_turns=free_turns,
        plies=plies,
        passes=passes,
        verdict=verdict or _at_a_limit(stage, position, plies),
        earlier=play.kept() if reason == "forfeit" else play.earlier,
    )


def pass_due(play: Play) -> Event | None:
    board, position = play.stage.board, play.position
    just_moved = play.last_move is not None and not play.passes
    if play.free_turns and just_moved and position.turn != play.stage.setup.favoured:
        return TurnPassed(seat=play.mover, reason="free-turn")
    if play.opening or board.can_move(position):
        return None
    if board.when_stuck == "skip":
        return TurnSkipped(seat=play.mover)
    return TurnPassed(seat=play.mover, reason="no-move")


def _at_a_limit(stage: Stage, position: object, plies: int) -> Verdict | None:
    board = stage.board
    if board.max_plies is not None and plies >= board.max_plies:
        return board.at_max_plies(position)
    return LENGTH if stage.length_limit is not None and plies >= stage.length_limit else None

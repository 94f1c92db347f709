"""Playing through an opening's steps. Every choice is a move, so any client can make it."""

from collections.abc import Sequence
from dataclasses import replace

from domain.boards.colours import BLACK_AND_WHITE
from domain.boards.events import ChoiceMade
from domain.boards.grids import Cell, Grid
from domain.boards.openings import Choose, Declare, Lay, Offer, Pick, Step
from domain.boards.state import Play, Progress
from domain.boards.symmetry import equivalents
from domain.boards.views import Asked
from domain.events import MovePlayed
from domain.refusals import illegal_move, quoted

ASKS: dict[type[Step], Asked] = {
    Lay: "stone",
    Choose: "colour",
    Declare: "declaration",
    Offer: "candidate",
    Pick: "pick",
}


def opening_moves(play: Play, opening: Progress) -> Sequence[str]:
    """Numbers from the lowest, and points in reading order."""
    step, board = opening.steps[0], play.stage.board
    grid = board.grid
    match step:
        case Choose(instead=instead):
            return [*BLACK_AND_WHITE, *filter(None, [instead])]
        case Declare(most=most):
            return [f"declare {count}" for count in range(1, most + 1)]
        case Pick():
            return [grid.names[cell] for cell in sorted(opening.candidates)]
    cells = sorted(grid.points[name] for name in board.listed(play.position))
    if isinstance(step, Lay):
        return [grid.names[cell] for cell in cells if _in_zone(grid, step, cell)]
    taken = _like_a_candidate(play, opening)
    return [grid.names[cell] for cell in cells if cell not in taken]


def decide_in_opening(
    play: Play, opening: Progress, seat: int, text: str, *, forced: bool = False
) -> MovePlayed:
    step, board = opening.steps[0], play.stage.board
    if isinstance(step, Choose | Declare):
        return ChoiceMade(seat=seat, move=_word(opening_moves(play, opening), text), forced=forced)
    cell = board.grid.read(text)
    name = board.grid.names[cell]
    board.check(play.position, board.parse(play.position, name))
    if isinstance(step, Offer):
        if cell in _like_a_candidate(play, opening):
            detail = f"{name} is a candidate already, or the mirror image of one. Name another."
            raise illegal_move("equivalent_candidate", detail)
        return ChoiceMade(seat=seat, move=name, forced=forced)
    if isinstance(step, Pick) and cell not in opening.candidates:
        offered = ", ".join(opening_moves(play, opening))
        raise illegal_move("not_a_candidate", f"Pick one of the candidates: {offered}.")
    if isinstance(step, Lay) and not _in_zone(board.grid, step, cell):
        raise illegal_move("opening_zone", f"This stone must go {_zone(board.grid, step)}.")
    return MovePlayed(seat=seat, move=name, forced=forced)


def after_stone(opening: Progress) -> Progress | None:
    return _going_on(opening, opening.steps[1:])


def after_choice(play: Play, opening: Progress, event: ChoiceMade) -> Play:
    step, rest = opening.steps[0], opening.steps[1:]
    seating = play.seating
    if isinstance(step, Choose):
        if event.move == step.instead:
            rest = step.branch
        elif event.seat not in seating.holders[BLACK_AND_WHITE.index(event.move)]:
            seating = seating.exchanged()
    elif isinstance(step, Declare):
        opening = replace(opening, declared=int(event.move.split()[1]))
    else:
        candidates = (*opening.candidates, play.stage.board.grid.points[event.move])
        opening = replace(opening, candidates=candidates)
        if len(candidates) != opening.declared:
            rest = opening.steps
    return replace(play, seating=seating, opening=_going_on(opening, rest), earlier=play.kept())


def _going_on(opening: Progress, steps: tuple[Step, ...]) -> Progress | None:
    if not steps:
        return None
    fixed = steps[0].count if isinstance(steps[0], Offer) else None
    return Progress(steps, fixed or opening.declared, opening.candidates)


def _word(choices: Sequence[str], text: str) -> str:
    said = "".join(text.split()).lower()
    for choice in choices:
        if said in (choice.replace(" ", ""), choice.split()[-1]):
            return choice
    detail = f"The opening needs a choice now, and not {quoted(text)}. Play: {', '.join(choices)}."
    raise illegal_move("choice_owed", detail)


def _in_zone(grid: Grid, step: Lay, cell: Cell) -> bool:
    side = 2 * grid.ring(cell) + 1
    return (step.outside or 0) < side <= (step.within or side)


def _zone(grid: Grid, step: Lay) -> str:
    if step.within == 1:
        return f"on the centre, {grid.names[grid.centre]}"
    side = step.within or step.outside
    return f"{'within' if step.within else 'outside'} the central {side}×{side}"


def _like_a_candidate(play: Play, opening: Progress) -> set[Cell]:
    board = play.stage.board
    layers = board.diagram(play.position).layers
    return equivalents(board.grid, [layers[name] for name in board.colours], opening.candidates)

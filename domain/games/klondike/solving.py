"""Looks for a win, with every card known. It shares nothing with the checker in `table.py`.

The search is best-first. Drawing is no move of its own: any card that draws could bring to the top
of the waste is played at once, which leaves far fewer positions.
"""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count

from domain.cards.deck import DECK, Card

BUDGET = 4000
_PATIENCE, _PATIENCE_IN_ONE_PASS = 1000, 150
"""Positions with no progress. Most wins come at once, so another deal is a better bet."""

# A card is its place in `DECK`: 13 to a suit, and the middle two suits are red.
_RANK = [card % 13 for card in range(52)]
_SUIT = [card // 13 for card in range(52)]
_KIND = [2 * _RANK[card] + (_SUIT[card] in (1, 2)) for card in range(52)]
_TAKES = [(kind ^ 1) - 2 for kind in _KIND]
"""The kind, by rank and colour, that may be put on each card."""
_KINGS = (24, 25)
_OTHER_COLOUR = ((1, 2), (0, 3), (0, 3), (1, 2))
_HOME = _TALON = -1

Position = tuple[tuple[bytes, ...], tuple[int, ...], tuple[int, ...], bytes, int, int]
"""The face-up runs; how many cards lie under each; the foundations' heights; the waste and then the
stock, as one talon; how much of that is waste; and the recycles left, or -1 for any number."""
Play = tuple[int, int, int, int, int, int]
"""The card; its column, and its index there or in the talon; its destination; the draws that it
takes; and the recycles then left."""


def winning_line(
    deck: Sequence[Card], draw: int, passes: int | None, budget: int = BUDGET
) -> list[str] | None:
    """None if it finds no win among so many positions, or stops getting nearer to one."""
    cards = bytes(map(DECK.index, deck))
    piles = [cards[n * (n + 1) // 2 :][: n + 1] for n in range(7)]
    runs, recycles = tuple(pile[-1:] for pile in piles), (passes or 0) - 1
    start: Position = (runs, tuple(range(7)), (0, 0, 0, 0), cards[28:], 0, recycles)
    came: dict[Position, tuple[Position, Play] | None] = {start: None}
    newest_first = count(0, -1)
    frontier = [(_burden(start), next(newest_first), start)]
    patience = _PATIENCE_IN_ONE_PASS if passes == 1 else _PATIENCE
    lightest, limit = _burden(start), patience
    while frontier and len(came) < min(budget, limit):
        burden, _, position = heappop(frontier)
        if burden < lightest:
            lightest, limit = burden, len(came) + patience
        if sum(position[2]) == len(DECK):
            return _line_to(position, came)
        # Of equals, the one pushed last goes first: that with the fewest draws.
        for play in reversed(_plays(position, draw)):
            if (after := _after(position, play, piles)) not in came:
                came[after] = position, play
                heappush(frontier, (_burden(after), next(newest_first), after))
    return None


def _burden(position: Position) -> int:
    _, under, heights, talon, waste, recycles = position
    burden = 6 * sum(under) + 3 * len(talon) - sum(heights)
    if recycles < 0:
        return burden
    # A card that is passed over in the last pass can only be dug out again.
    return burden + (waste - 12 * recycles if recycles else 4 * waste)


def _plays(position: Position, draw: int) -> list[Play]:
    runs, under, heights, talon, waste, recycles = position
    plays: list[Play] = []
    wanted: dict[int, int] = {}
    for column, run in enumerate(runs):
        if not run:
            wanted |= dict.fromkeys(_KINGS, column)
            continue
        top = run[-1]
        wanted[_TAKES[top]] = column
        if heights[_SUIT[top]] == _RANK[top]:
            plays.append((top, column, len(run) - 1, _HOME, 0, recycles))
            one, other = _OTHER_COLOUR[_SUIT[top]]
            if _RANK[top] <= max(1, min(heights[one], heights[other])):
                return plays[-1:]  # Nothing is left that could need to lie on it.
    for column, run in enumerate(runs):
        for index, card in enumerate(run):
            if _KIND[card] not in wanted:
                continue
            if index:
                gains = heights[_SUIT[run[index - 1]]] == _RANK[run[index - 1]]
            else:
                gains = bool(under[column]) or _KIND[card] not in _KINGS
            if gains:
                plays.append((card, column, index, wanted[_KIND[card]], 0, recycles))
    for index, draws, left in _within_reach(len(talon), waste, draw, recycles):
        card = talon[index]
        if heights[_SUIT[card]] == _RANK[card]:
            plays.append((card, _TALON, index, _HOME, draws, left))
        if _KIND[card] in wanted:
            plays.append((card, _TALON, index, wanted[_KIND[card]], draws, left))
    return plays


def _within_reach(
    size: int, waste: int, draw: int, recycles: int
) -> Iterator[tuple[int, int, int]]:
    """Each index of the talon that can be brought to the top, with its draws and recycles left."""
    ahead = [*range(waste, size, draw), size]
    for draws, turned in enumerate(ahead):
        if turned:
            yield turned - 1, draws, recycles
    if recycles:
        for draws, turned in enumerate(range(draw, size, draw), len(ahead) + 1):
            if turned < waste or (turned - waste) % draw:
                yield turned - 1, draws, max(-1, recycles - 1)


def _after(position: Position, play: Play, piles: Sequence[bytes]) -> Position:
    runs, under, heights, talon, waste, _ = position
    card, source, index, target, _, recycles = play
    moved = list(runs)
    if source == _TALON:
        run, talon, waste = talon[index : index + 1], talon[:index] + talon[index + 1 :], index
    else:
        run, moved[source] = runs[source][index:], runs[source][:index]
        if not index and (depth := under[source]):
            moved[source] = piles[source][depth - 1 : depth]
            under = (*under[:source], depth - 1, *under[source + 1 :])
    if target == _HOME:
        suit = _SUIT[card]
        heights = (*heights[:suit], heights[suit] + 1, *heights[suit + 1 :])
    else:
        moved[target] += run
    return tuple(moved), under, heights, talon, waste, recycles


def _line_to(position: Position, came: dict[Position, tuple[Position, Play] | None]) -> list[str]:
    line: list[str] = []
    while step := came[position]:
        position, (card, _, _, target, draws, _) = step
        line += [f"{DECK[card]}-{'F' if target == _HOME else target + 1}", *["draw"] * draws]
    return line[::-1]

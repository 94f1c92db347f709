"""What a seat sees of Mexican Train."""

from collections.abc import Mapping, Sequence
from typing import Any

from typing_extensions import TypedDict

from domain.games.mexican_train.tiles import ends, far_end, tile_of
from domain.games.mexican_train.yard import RoundScored, Yard
from domain.tables.hands import HandsView, hands_view, seat_lines

_DRAWN_OF_A_TRAIN = 8
"""How many tiles fit on a terminal's line."""


class TrainView(TypedDict):
    seat: int | None
    """Null for the public train."""
    tiles: list[list[int]]
    """From the hub outwards, each as its near end and then its far end."""
    end: int
    """The number to match."""
    marked: bool
    """Its seat has passed, so anybody may lay on it."""


class TrainMoveView(TypedDict):
    seat: int
    move: str


class TrainRoundView(TypedDict):
    deal: int
    points: list[int]
    """By seat: what it added to its score."""
    shown: list[list[str]]
    """By seat: the tiles that it was left with."""


class MexicanTrainView(HandsView):
    """Mexican Train as it stands. A deal is a round, and the stock is the boneyard."""

    rounds: int
    hub: str
    """The double in the middle."""
    trains: list[TrainView]
    """By seat, and then the public one."""
    doubles: list[int]
    """The places in `trains` of those that end in a double. The last must be covered first."""
    has_drawn: bool
    """The seat on turn has drawn, and must now lay that tile or pass."""
    drawn: str | None
    """That tile, if it is yours."""
    recent: list[TrainMoveView]
    """The last 24 moves of this round, oldest first."""
    last_round: TrainRoundView | None
    """The latest to be scored."""


def yard_view(yard: Yard, seats: Sequence[int]) -> MexicanTrainView:
    return {
        **hands_view(yard, seats, ends),
        "rounds": yard.settings.rounds,
        "hub": tile_of(yard.hub, yard.hub),
        "trains": [_train_view(yard, number) for number in range(len(yard.trains))],
        "doubles": list(yard.doubles),
        "has_drawn": yard.step == "drawn",
        "drawn": yard.drawn if yard.turn in seats else None,
        "recent": [{"seat": seat, "move": move} for seat, move in yard.recent],
        "last_round": _round_view(yard.last_round) if yard.last_round else None,
    }


def as_text(view: Mapping[str, Any]) -> str:
    title = f"Round {view['deal']} of {view['rounds']}. Hub: {view['hub']}."
    lines = [f"{title} Stock: {view['stock_size']}.", *seat_lines(view)]
    for number, train in enumerate(view["trains"]):
        tiles = [f"{near}-{far}" for near, far in train["tiles"][-_DRAWN_OF_A_TRAIN:]]
        more = ["..."] * (len(tiles) < len(train["tiles"]))
        notes = ["(marked)"] * train["marked"] + ["(to cover)"] * (number in view["doubles"][-1:])
        name = "Public: " if train["seat"] is None else f"Train {number}:"
        lines.append(" ".join([name, *more, *(tiles or ["empty"]), *notes]))
    if view["drawn"]:
        lines.append(f"You drew {view['drawn']}.")
    return "\n".join(lines)


def _train_view(yard: Yard, number: int) -> TrainView:
    train, near, tiles = yard.trains[number], yard.hub, []
    for tile in train.tiles:
        tiles.append([near, near := far_end(tile, near)])
    seat = None if number == yard.public else number
    return {"seat": seat, "tiles": tiles, "end": train.end, "marked": train.marked}


def _round_view(scored: RoundScored) -> TrainRoundView:
    shown = list(map(list, scored.shown))
    return {"deal": scored.deal, "points": list(scored.points), "shown": shown}

"""The openings, each a list of steps. Stones alternate in colour, whoever lays them."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True, kw_only=True)
class Step:
    by_waiter: bool = False
    """Owed by the seat whose colour is not the one to move."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Lay(Step):
    """Lay the next stone, within or outside the central square of a given side."""

    within: int | None = None
    outside: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Choose(Step):
    """Take black or white, or say the word `instead`, which leads to the steps of `branch`."""

    instead: str | None = None
    branch: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class Declare(Step):
    """Say how many candidates the offer will have."""

    most: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Offer(Step):
    """Name candidates for the next stone, one at a time: `count`, or as many as were declared."""

    count: int | None = None


@dataclass(frozen=True, slots=True, kw_only=True)
class Pick(Step):
    """Choose the candidate that becomes the next stone."""


@dataclass(frozen=True, slots=True)
class Opening:
    steps: tuple[Step, ...]
    description: str

    @property
    def exchanges_colours(self) -> bool:
        return any(isinstance(step, Choose) for step in self.steps)


def _by_waiter(step: Step) -> Step:
    return replace(step, by_waiter=True)


def _offer(count: int | None = None) -> tuple[Step, ...]:
    return Offer(count=count), _by_waiter(Pick())


_ANYWHERE, _SWAP = Lay(), Choose()
_CENTRE, _IN_3, _IN_5, _IN_7, _IN_9 = (Lay(within=side) for side in (1, 3, 5, 7, 9))
_ANY_THREE = (_ANYWHERE, _by_waiter(_ANYWHERE), _ANYWHERE)
_STANDARD_THREE = (_CENTRE, _by_waiter(_IN_3), _IN_5)
_FOUR_WITH_SWAPS = (_CENTRE, _SWAP, _IN_3, _SWAP, _IN_5, _SWAP, _IN_7)
_TWO_MORE = (_ANYWHERE, _by_waiter(_ANYWHERE), _by_waiter(_SWAP))

_WIDENING = "in the central 1×1, 3×3 and 5×5"

OPENINGS = {
    "free": Opening((), "no restriction"),
    "pro": Opening(
        (_CENTRE, _ANYWHERE, Lay(outside=5)),
        "black starts in the centre and lays its second stone outside the central 5×5",
    ),
    "long-pro": Opening(
        (_CENTRE, _ANYWHERE, Lay(outside=7)),
        "black starts in the centre and lays its second stone outside the central 7×7",
    ),
    "swap": Opening(
        (*_ANY_THREE, _SWAP), "the first player lays three stones and the second chooses a colour"
    ),
    "swap2": Opening(
        (*_ANY_THREE, Choose(instead="extend", branch=_TWO_MORE)),
        "the first player lays three stones; the second chooses a colour, or adds two stones and "
        "leaves the choice to the first",
    ),
    "rif": Opening(
        (_CENTRE, _IN_3, _IN_5, _SWAP),
        f"the first three stones go {_WIDENING}, and then white's player chooses a colour",
    ),
    "sakata": Opening(
        (_CENTRE, _IN_3, _IN_5, _SWAP, _ANYWHERE, _IN_7),
        "rif, with the fifth stone kept to the central 7×7",
    ),
    "tarannikov": Opening(
        (*_FOUR_WITH_SWAPS, _SWAP, _IN_9, _SWAP),
        "five stones go in central squares that widen from 1×1 to 9×9, and after each the other "
        "player chooses a colour",
    ),
    "rif-pair": Opening(
        (*_STANDARD_THREE, _SWAP, _ANYWHERE, *_offer(2)),
        f"the first player lays three stones {_WIDENING}, the second chooses a colour, white "
        "plays, and black offers two fifth stones for white to pick from",
    ),
    "yamaguchi": Opening(
        (*_STANDARD_THREE, _by_waiter(Declare(most=12)), _SWAP, _ANYWHERE, *_offer()),
        "rif-pair, but before the choice of colour the first player declares how many fifth "
        "stones will be offered, up to 12",
    ),
    "soosyrv-8": Opening(
        (*_STANDARD_THREE, _SWAP, _ANYWHERE, _by_waiter(Declare(most=8)), _SWAP, *_offer()),
        "rif-pair, but with the fourth stone white declares how many fifth stones will be "
        "offered, up to 8, and the other player then chooses a colour",
    ),
    "taraguchi-10": Opening(
        (*_FOUR_WITH_SWAPS, Choose(instead="offer", branch=_offer(10)), _IN_9, _SWAP),
        "tarannikov, but after the fourth stone black may keep its colour and offer ten fifth "
        "stones for white to pick from",
    ),
}

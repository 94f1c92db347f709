"""A line game's rules in words, from the same switches that referee it."""

from collections.abc import Iterator, Sequence

from domain.boards.colours import BLACK
from domain.boards.grids import Layout
from domain.games.lines.codes import Code, Strictness
from domain.games.lines.drops import CLEARING_PLIES_PER_CELL
from domain.games.lines.variant import Variant
from domain.rules import RulesText
from domain.wording import either, sentences

_TURNS = {
    "placed": "The players take turns to place a stone on an empty point.",
    "dropped": "The players take turns to name a column, and the stone falls to its lowest empty "
    "cell.",
    "attached": "The players take turns to place a stone on an empty cell that is on the edge, or "
    "side by side with a stone of either colour.",
    "either-colour": "The players take turns to place a stone of either colour on an empty cell.",
    "slid": "The players take turns to place a piece on an empty point.",
}
_FEATURES = {
    "rocks": ("rock", "No line crosses a rock."),
    "hotspots": ("hotspot", "A hotspot counts as a stone in a line of either colour."),
    "mouths": ("wormhole mouth", "A line that enters one mouth goes on from beyond the other."),
}


def described(
    variant: Variant,
    layout: Layout,
    widest: int,
    lines: Sequence[int],
    rows: int | None,
    handicaps: bool,
) -> RulesText:
    offers = [
        f"The line can be set to {either(lines)} stones." if lines else "",
        f"The classic board of {rows} rows is on offer too." if rows else "",
        "A handicap can put extra restrictions on one colour." if handicaps else "",
    ]
    return {
        "object": sentences(_object(variant, widest)),
        "board": sentences([*_shape(layout), *_features(variant)]),
        "play": sentences(_play(variant)),
        "house_rules": sentences([*_endings(variant), *offers]),
    }


def _object(variant: Variant, widest: int) -> Iterator[str]:
    black, white = (_line(code, widest) for code in variant.codes)
    if variant.line_wins_for == "opponent":
        yield f"Avoid making {white}: whoever does so loses."
    elif variant.line_wins_for == "black":
        yield f"Black, the Maker, wins with {white} of one colour, whoever lays the last stone."
    elif variant.stones == "either-colour":
        yield f"Be the one to complete {white} of one colour."
    elif black != white:
        yield f"Black wins with {black}, and white with {white}."
    else:
        yield f"Be the first to make {white}."
    if variant.code.strictness is Strictness.EXACT_OPEN:
        yield "An enemy stone or a rock shuts an end, but the edge of the board does not."
    if variant.squares_win:
        yield "A solid 2×2 square wins too."
    if variant.trap:
        yield f"A stone that makes exactly {variant.trap} in a row loses, unless it also wins."
    if variant.captures_to_win:
        yield f"Capturing {variant.captures_to_win} stones wins too."


def _line(code: Code, widest: int) -> str:
    if code.line == widest:
        return f"{code.line} in a row"
    if code.strictness is Strictness.AT_LEAST:
        return f"{code.line} or more in a row"
    unshut = ", not shut at both ends" * (code.strictness is Strictness.EXACT_OPEN)
    return f"exactly {code.line} in a row{unshut}"


def _shape(layout: Layout) -> Iterator[str]:
    if layout.shape == "hexagon":
        yield "The board is a hexagon of hexagonal cells, with lines along its three axes."
    else:
        where = "on its crossings" if layout.crossings else "in its cells"
        yield f"The board is a square grid, with stones {where} and lines straight or diagonal."
    if layout.wraps_columns:
        sides = "Each edge joins the opposite one" if layout.wraps_rows else "The two sides join"
        yield f"{sides}, and lines run across the join."


def _features(variant: Variant) -> Iterator[str]:
    if (features := variant.features) is None:
        return
    counts = features.counts
    things = " and ".join(f"{n} {_FEATURES[name][0]}{'s' * (n > 1)}" for name, n in counts.items())
    spare = f"{'on' if features.spare == 'centre' else 'in'} the {features.spare}"
    when = f"After stone {features.after_stones}" if features.after_stones else "At the start"
    yield f"{when}, chance puts {things} anywhere but {spare}."
    if features.after_stones:
        yield "One that is aimed at a stone is lost, as is a hotspot that would complete a line."
    yield from (_FEATURES[name][1] for name in counts)
    if variant.stones == "dropped":
        yield "Falling stones pass through whatever chance has put there."


def _play(variant: Variant) -> Iterator[str]:
    code = variant.code
    yield _TURNS[variant.stones]
    if variant.all_black:
        yield "Every stone is black, whoever lays it."
    if variant.pieces:
        yield f"With all {variant.pieces} placed, a turn slides one to an empty neighbouring point."
    if code.stones_per_turn > 1:
        yield f"The first turn is one stone, and every later turn is {code.stones_per_turn} stones."
    if code.captures:
        yield (
            f"A stone captures every run of exactly {either(code.captures)} enemy stones that it "
            "shuts in against another of its own colour."
        )
    if variant.clears_bottom_row:
        yield "A full bottom row is removed, unless the move has won, and the rest moves down."
    if variant.no_stacking:
        yield "A stone may not land on the one just played while another column has room."
    black, white = map(_forbidden, variant.codes)
    if black:
        who = "Neither colour may" if black == white else "Black may not"
        yield f"{who} make {black}, except with a winning stone."
        yield from _shapes_explained(variant.codes[BLACK])
        yield "A player who has only forbidden points left passes."


def _forbidden(code: Code) -> str:
    banned = {
        "an overline": code.no_overline,
        "a double four": code.no_double_four,
        "a double three": code.no_double_three,
    }
    return either(shape for shape in banned if banned[shape]) if code.forbids_shapes else ""


def _shapes_explained(code: Code) -> Iterator[str]:
    if code.no_overline:
        yield f"An overline is more than {code.line} in a row."
    if code.no_double_four:
        yield "A four is one stone short of a win."
    yield "A three is one stone short of a four that is open at both ends."


def _endings(variant: Variant) -> Iterator[str]:
    if variant.max_slides:
        yield f"The game is drawn after {variant.max_slides:,} plies of sliding."
    elif variant.clears_bottom_row:
        yield f"The game is drawn after {CLEARING_PLIES_PER_CELL} plies for each cell of the board."
    elif variant.full_board_wins_for:
        winner = "the opener" if variant.full_board_wins_for == "opener" else "white, the Breaker"
        yield f"A full board with no line is won by {winner}."
    elif variant.all_black:
        yield "The game is never drawn."
    else:
        yield "A full board with no line is a draw."

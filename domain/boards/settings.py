"""Each game's settings form, made from its row, and the rules for which settings go together."""

from collections.abc import Mapping, Sequence
from functools import partial
from operator import eq
from typing import Annotated, Any, get_args

from pydantic import Field, create_model

from domain.boards.colours import BLACK, BLACK_AND_WHITE, WHITE
from domain.boards.game import BoardGame, HintPolicy, Setting, Setup, one_of
from domain.boards.openings import OPENINGS
from domain.forms import Form
from domain.rules import bad_settings

LENGTH_LIMITS = {"half": 2, "three-quarters": 3}
"""In quarters of the board's area."""
SMALLEST_LIMITED_SIZE = 9


def settings_form(game: BoardGame) -> type[Form]:
    offered = {"size": Setting(one_of(*game.sizes), game.size, "The width of the board.")}
    offered |= {**game.own_settings(), **_before_play(game), **_options(game)}
    return form_of(game, "Settings", offered)


def form_of(game: BoardGame, title: str, settings: Mapping[str, Setting]) -> type[Form]:
    """A form of one game's own. A default of `...` makes a field required."""
    fields: dict[str, Any] = {name: (each.kind, _field(each)) for name, each in settings.items()}
    prefix = game.slug.title().replace("-", "")
    return create_model(f"{prefix}{title}", __base__=Form, **fields)


def setup_of(game: BoardGame, settings: Form, seats: int) -> Setup:
    chosen = vars(settings)
    head_start = vars(chosen["head_start"]) if chosen.get("head_start") else {}
    return Setup(
        settings=settings,
        seats=seats,
        grid=game.layout.grid(chosen["size"], chosen.get("rows")),
        opener=WHITE if chosen.get("opener") == "white" else BLACK,
        opening=chosen.get("opening", "free"),
        favoured=BLACK_AND_WHITE.index(head_start["colour"]) if head_start else None,
        free_turns=head_start.get("free_turns", 0),
        odds=head_start.get("odds", 0),
        star_blocks=chosen.get("star_blocks", False),
        length_limit=chosen.get("length_limit"),
        take_back=chosen["take_back"],
        skip=chosen.get("skip", False),
        seat_swap=chosen.get("seat_swap", False),
        resizing=chosen.get("resizing", False),
    )


def settled(game: BoardGame, settings: Form) -> tuple[Form, Sequence[str]]:
    setup, notices = setup_of(game, settings, game.seat_counts[0]), []
    _check_together(setup)
    if setup.opening != "free" and setup.option("opener") != "black":
        notices.append(f"Black opens, as always in the {setup.opening} opening.")
        settings = settings.model_copy(update={"opener": "black"})
    settings, own_notices = game.settle(setup_of(game, settings, setup.seats))
    return settings, [*notices, *own_notices]


def limits_length(game: BoardGame) -> bool:
    return game.length_limits and max(game.sizes) >= SMALLEST_LIMITED_SIZE


def swaps_seats(game: BoardGame) -> bool:
    return game.seat_counts == (2,)


def _field(setting: Setting) -> Any:
    left_out = partial(eq, setting.default) if setting.quiet else None
    return Field(setting.default, description=setting.description, exclude_if=left_out)


def _before_play(game: BoardGame) -> dict[str, Setting]:
    offered = {}
    if game.openers:
        about = "The colour that seat 0 holds and opens with."
        offered["opener"] = Setting(one_of(*game.openers), game.openers[0], about)
        offered["opening"] = Setting(one_of(*game.openings), "free", "How the game begins.")
    if game.free_turns or game.odds:
        about = "Help for one colour. It needs the free opening, and the match is not rated."
        offered["head_start"] = Setting(_head_start_form(game) | None, None, about)
    if game.star_blocks:
        about = "Rocks stand on the star points, other than the centre."
        offered["star_blocks"] = Setting(bool, False, about)
    return offered


def _head_start_form(game: BoardGame) -> type[Form]:
    parts = {"colour": Setting(one_of(*BLACK_AND_WHITE), ..., "The colour that is helped.")}
    if game.free_turns:
        about = "How many of its first turns the opponent answers with a pass."
        parts["free_turns"] = Setting(Annotated[int, Field(ge=0, le=game.free_turns)], 0, about)
    if game.odds:
        parts["odds"] = Setting(one_of(0, *game.odds.amounts), 0, game.odds.description)
    return form_of(game, "HeadStart", parts)


def _options(game: BoardGame) -> dict[str, Setting]:
    offered = {"take_back": Setting(bool, True, "At one device, a move can be taken back.")}
    if limits_length(game):
        about = "The game is drawn after as many plies as this share of the board has points."
        offered["length_limit"] = Setting(one_of(*LENGTH_LIMITS) | None, None, about)
    if game.skips:
        offered["skip"] = Setting(bool, False, "A turn can be spent on a stone in a corner.")
    if swaps_seats(game):
        about = "Once each, a player can exchange colours instead of moving."
        offered["seat_swap"] = Setting(bool, False, about)
    if game.resizes != "never":
        offered["resizing"] = Setting(bool, False, "The players can agree to resize the board.")
    if game.gives_aids:
        about = "Unless the match is rated: no hints, three for each seat, or any number."
        offered["hint_policy"] = Setting(
            one_of(*get_args(HintPolicy)), "limited", about, quiet=True
        )
        about = "Unless the match is rated, both players are warned before an open three is made."
        offered["early_warning"] = Setting(bool, False, about, quiet=True)
    return offered


def _check_together(setup: Setup) -> None:
    helped, handicapped = setup.favoured is not None, setup.option("handicap") is not None
    clashes = (
        (
            "head_start",
            helped and not (setup.free_turns or setup.odds),
            "This head start gives nothing. Say how much it gives, or leave it out.",
        ),
        ("opening", helped and setup.opening != "free", "A head start needs the free opening."),
        (
            "opening",
            handicapped and OPENINGS[setup.opening].exchanges_colours,
            f"A handicap stays with its colour, so it cannot go with the {setup.opening} opening.",
        ),
        (
            "seat_swap",
            setup.seat_swap and (helped or handicapped),
            "Seats cannot be swapped in a game with a handicap or a head start.",
        ),
        (
            "length_limit",
            setup.length_limit and setup.size < SMALLEST_LIMITED_SIZE,
            f"A length limit needs a size of {SMALLEST_LIMITED_SIZE} or more.",
        ),
        (
            "resizing",
            setup.resizing and (setup.star_blocks or setup.odds),
            "A board with star blocks or odds on it cannot be resized.",
        ),
    )
    for name, clash, detail in clashes:
        if clash:
            raise bad_settings(f"settings.{name}", detail)

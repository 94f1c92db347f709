"""The parts of a game's rules text that follow from what its row offers."""

from collections.abc import Iterator

from domain.boards.game import BoardGame
from domain.boards.openings import OPENINGS
from domain.boards.settings import limits_length, swaps_seats
from domain.rules import RulesText
from domain.wording import either as either
from domain.wording import sentences as sentences


def rules_text(game: BoardGame) -> RulesText:
    own = game.text()
    return {
        "object": own["object"],
        "board": sentences([own["board"], _sizes(game)]),
        "play": sentences([_opener(game), own["play"]]),
        "house_rules": sentences([own["house_rules"], *_before_play(game), *_options(game)]),
    }


def _sizes(game: BoardGame) -> str:
    others = [size for size in game.sizes if size != game.size]
    usual = f"{game.size}×{game.size}" if game.layout.shape == "square" else f"{game.size} across"
    return f"The size is {usual}" + (f", or by choice {either(others)} across." if others else ".")


def _opener(game: BoardGame) -> str:
    if not game.openers:
        return ""
    choice = ", unless the host picks the other colour or a lot" if len(game.openers) > 1 else ""
    return f"{game.openers[0].capitalize()} opens{choice}."


def _before_play(game: BoardGame) -> Iterator[str]:
    for name in game.openings:
        if name != "free":
            yield f"The {name} opening: {OPENINGS[name].description}."
    if game.free_turns:
        turns = "one free turn" if game.free_turns == 1 else f"up to {game.free_turns} free turns"
        yield f"A head start can give one colour {turns}."
    if game.odds:
        yield game.odds.description
    if game.star_blocks:
        yield "Star blocks put rocks on the star points around the centre."


def _options(game: BoardGame) -> Iterator[str]:
    if limits_length(game):
        yield (
            "A length limit draws the game once the moves number half, or three quarters, of the "
            "board's width squared."
        )
    if game.skips:
        yield "With skips on, a turn can be spent on the empty point nearest a random corner."
    if swaps_seats(game):
        yield "With seat swaps on, each player can once exchange colours instead of moving."
    if game.resizes != "never":
        change = "grow" if game.resizes == "grow" else "grow or shrink"
        yield f"With resizing on, the players can agree to {change} the board during play."
    if game.customs.draw_offers:
        yield "The players can agree a draw."
    yield "At one device, moves can be taken back."

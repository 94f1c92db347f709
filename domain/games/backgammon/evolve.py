"""Folds events into a backgammon match. Nothing here refuses, and no moves are generated."""

from dataclasses import replace

from domain import dice
from domain.events import Event, MovePlayed
from domain.games.backgammon import events as happened
from domain.games.backgammon.board import Dice
from domain.games.backgammon.notation import steps_of
from domain.games.backgammon.state import Backgammon, Cube, Game, LastPlay, Resignation, new_game


def evolve(state: Backgammon, event: Event) -> Backgammon:
    links = state.links
    if links and isinstance(event, dice.DiceEvent):
        links = dice.evolve(links, event)
    match event:
        case dice.DiceRolled(seat=None, dice=(first, second)):
            game = replace(state.game, turn=0 if first > second else 1, dice=(first, second))
            return replace(state, links=links, game=game)
        case happened.DiceNamed(opening=True):
            return replace(state, game=replace(state.game, turn=event.seat, dice=event.dice))
        case dice.DiceRolled(seat=int(seat)) | happened.DiceNamed(seat=seat):
            return _after_roll(state, seat, event.dice, links)
        case dice.LinkGiven(seat=seat) if seat == state.game.turn:
            game = replace(state.game, acted=state.game.acted | {seat})
            return replace(state, links=links, game=game)
        case dice.HeaderSigned() | dice.LinkGiven():
            return replace(state, links=links)
        case happened.GameEnded():
            over = event.reason == "forfeit" or max(event.score) == state.stakes.length
            # The last game stays on the board, less any offer that a forfeit cut short.
            cleared = replace(state.game.cube, offers=0)
            last = replace(state.game, cube=cleared, resignation=None)
            game = last if over else new_game(crawford=event.crawford, links=links)
            games = (*state.games, event)
            return replace(state, game=game, score=event.score, games=games, over=over)
    game = _after_play(state.game, event)
    if event.seat is not None and event.seat not in game.acted:
        game = replace(game, acted=game.acted | {event.seat})
    return replace(state, game=game)


def _after_roll(state: Backgammon, seat: int, thrown: Dice, links: dice.Links | None) -> Backgammon:
    return replace(
        state,
        links=links,
        game=replace(state.game, dice=thrown, acted=state.game.acted | {seat}),
        rolls=_plus(state.rolls, seat, 1),
        doubles=_plus(state.doubles, seat, thrown[0] == thrown[1]),
    )


def _after_play(game: Game, event: Event) -> Game:
    cube = game.cube
    match event:
        case MovePlayed(seat=seat) if game.dice:
            before = game.seen_by(seat)
            after = before.after(steps_of(event.move))
            return replace(
                game,
                board=after.turned() if seat else after,
                turn=1 - seat,
                dice=None,
                declined=frozenset(),
                last_play=LastPlay(seat, game.dice, event.move, event.forced, before.hits(after)),
            )
        case happened.DoubleOffered():
            return replace(game, cube=replace(cube, offers=1))
        # Through any beaver and raccoon, the cube stays with the player who was first doubled.
        case happened.BeaverOffered(value=value) if game.turn is not None:
            return replace(game, cube=Cube(value // 2, 1 - game.turn, cube.offers + 1))
        case happened.DoubleTaken(value=value) if game.turn is not None:
            return replace(game, cube=Cube(value, 1 - game.turn))
        case happened.CubeTurned(value=value):
            return replace(game, cube=Cube(value))
        case happened.ResignationOffered(seat=seat, value=value):
            return replace(game, resignation=Resignation(seat, value))
        case happened.ResignationDeclined() if game.resignation:
            return replace(game, resignation=None, declined=game.declined | {game.resignation})
    return game


def _plus(counts: tuple[int, int], seat: int, more: int) -> tuple[int, int]:
    return (counts[0], counts[1] + more) if seat else (counts[0] + more, counts[1])

"""What every table game must pass, at every size of table."""

from copy import copy
from functools import reduce
from itertools import count
from random import Random

import orjson
import pytest

from domain.commands import Move
from domain.events import Secret
from domain.match.state import MAX_EVENTS
from tests.support.playthroughs import table_of
from tests.support.tables import (
    GAMES,
    Seated,
    about,
    disguised,
    everything_in,
    unskilled_move,
    whole_pack,
)
from workers.bots.tables.turns import command

TABLES = [table_of(rules, seats) for rules in GAMES for seats in rules.seat_counts]
SEEDED_GAMES = 60
LOOKED_INTO_EVERY = 37
"""Moves. The count runs on from game to game, so that the looks fall on every stage of play."""


def seeded(rules, seats, number):
    variants = [{}, *about(rules, "VARIANTS", [])]
    settings = about(rules, "SHORTEST", {}) | variants[number % len(variants)]
    return Seated(rules.slug, seats, settings, seed=f"{seats}/{number}")


def next_move(game, chooser):
    seat = chooser.choice(game.turn)
    return seat, unskilled_move(game.rules, game.state, seat, game.moves(seat), chooser)


def as_stored(event):
    """Through JSON and back, which makes lists of tuples."""
    data, parts = orjson.loads(orjson.dumps([event.data(), event.secrets]))
    secrets = tuple(Secret(tuple(part["to"]), part["data"]) for part in parts)
    return type(event).read(data, event.schema, event.seat, secrets)


def told(events, seat):
    """All that a seat learns from events: their public parts, their seals, and what opens to it."""
    return [
        (e.name, e.seat, e.data(), [(s.to, s.data if seat in s.to else None) for s in e.secrets])
        for e in events
    ]


@pytest.mark.parametrize(("rules", "seats"), TABLES)
@pytest.mark.slow
def test_seeded_games_end_conserve_the_pack_replay_and_are_won_by_every_seat(rules, seats):
    winners, moves = set(), count()
    for number in range(SEEDED_GAMES):
        game, chooser = seeded(rules, seats, number), Random(number)
        while not game.outcome:
            assert len(game.events) < MAX_EVENTS
            seat, move = next_move(game, chooser)
            if next(moves) % LOOKED_INTO_EVERY == 0:
                assert everything_in(rules, game.state) == whole_pack(rules, game.state)
                offered = game.moves(seat)
                for each in chooser.sample(offered, min(len(offered), 20)):
                    assert game.refusal(each, seat) is None
                    assert rules.read(f" {each.swapcase()} ") == each
            game.play(move, seat=seat)
        assert everything_in(rules, game.state) == whole_pack(rules, game.state)
        assert {type(event) for event in game.events} <= set(rules.events)
        if number % 10 == 0:
            assert reduce(rules.evolve, map(as_stored, game.events), game.start) == game.state
        winners.update(game.outcome.winners)
    assert winners == set(range(seats))


def check_nothing_shows(game, other, watcher):
    """Between two worlds that differ only in what the watcher cannot see."""
    held = () if watcher is None else (watcher,)
    assert game.view(*held) == other.view(*held)
    assert game.rules.duties(game.state) == game.rules.duties(other.state)
    if watcher is not None:
        assert game.rules.legal(game.state, watcher) == game.rules.legal(other.state, watcher)


def check_its_turn_is_the_same(game, other, seat, tries):
    first, second = (command(world.shown_to_a_bot(seat), Random(0)) for world in (game, other))
    assert first == second
    assert game.refusal(first["move"], seat) is None
    for move in tries:
        first, second = (world.refusal(move, seat) for world in (game, other))
        assert (first and vars(first)) == (second and vars(second))


def check_events_tell_no_more_than_the_view(game, other, watcher, seat, move, chooser):
    witnesses = game.rules.audience(game.state, seat, Move(move=move))
    same = move
    if witnesses is not None and watcher not in witnesses:
        verb = move.split()[0]
        same = chooser.choice([m for m in other.moves(seat) if m.startswith(verb)] or [move])
    if other.refusal(same, seat):
        return
    events = game.play(move, seat=seat), other.play(same, seat=seat)
    held = () if watcher is None else (watcher,)
    if game.view(*held) == other.view(*held) and not game.outcome:
        assert told(events[0], watcher) == told(events[1], watcher)
        assert game.turn == other.turn


def fork(game, state):
    other = copy(game)
    other.state, other.events = state, []
    return other


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_what_a_seat_cannot_see_changes_nothing_that_it_or_its_computer_gets(rules, seats):
    differed = False
    for number in range(1 + len(about(rules, "VARIANTS", []))):
        game, chooser, heard = seeded(rules, seats, number), Random(number), ["pass"]
        for step in count():
            if game.outcome:
                break
            seat, move = next_move(game, chooser)
            heard.append(move)
            # Every move of the first hand or so, and fewer as the game goes on.
            for watcher in {seat, chooser.choice([None, *range(seats)])}:
                if chooser.random() * step > 40:
                    continue
                other = fork(game, disguised(rules, game.state, watcher, chooser))
                differed |= other.state != game.state
                check_nothing_shows(game, other, watcher)
                if watcher == seat:
                    tries = [*chooser.choices(heard, k=4), *whole_pack(rules, game.state)[::9]]
                    check_its_turn_is_the_same(game, other, seat, map(str, tries))
                own = fork(game, game.state)
                check_events_tell_no_more_than_the_view(own, other, watcher, seat, move, chooser)
            game.play(move, seat=seat)
    assert differed == bool(about(rules, "PLACES") or about(rules, "disguised"))

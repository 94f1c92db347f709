"""Playing table games by their rules alone, which is quick enough for thousands of games.

Each game has a module here, named after it, which says what the tests may expect of it:

`PLACES`   The fields of its state that hold cards or tiles, each with who sees them: `OWN` for one
           that is by seat, `ALL`, `NOBODY`, or a function of the state and a seat.
`pack`     A function of the state that gives all its cards, if that is not the usual 52.
`counted`  A function that gives all that a state holds, if `PLACES` does not tell.
`disguised`  A function like the one here, if shuffling `PLACES` is not the way to do it.
`placed`, `placed_in`  Where the secret is which of several like tiles lies where: functions that
           give each place with its face, of a state and of anything that the server sends.
`SHORTEST` Settings for a quick game.
`VARIANTS` More settings, which the seeded games take in turns on top of those.
`playing`  A function of the state, seat, moves and a `Random`, if random moves finish nothing.
`CONTEST`  The `seats`, `games` and `settings` in which the computer meets random players, or
           None for a game with no choices.
"""

from dataclasses import replace
from functools import cache, lru_cache
from hashlib import sha256
from importlib import import_module

import orjson

from domain.cards.deck import DECK
from domain.catalogue import standard_catalogue
from domain.commands import Move
from domain.refusals import Refused
from domain.rules import Table
from domain.tables.rules import TableRules

OWN, ALL, NOBODY = "own", "all", "nobody"

GAMES = [rules for rules in standard_catalogue() if isinstance(rules, TableRules)]


def about(rules, name, default=None):
    return getattr(_module_of(rules.slug), name, default)


@cache
def _module_of(slug):
    return import_module(f"{__name__}.{slug.replace('-', '_')}")


@lru_cache(maxsize=4096)
def _move(text):
    return Move(move=text)


class Seated:
    """A game with no match around it. Keywords replace fields of the state after the first deal."""

    def __init__(self, game, seats=None, settings=None, *, seed=0, **fields):
        self.rules = rules = standard_catalogue().game(game)
        self.settings, _ = rules.settle(settings or {})
        seats = seats or rules.seat_counts[0]
        self.table = Table("match", ("server",) * seats, sha256(str(seed).encode()).digest())
        self.state = self.start = rules.start(self.settings, seats)
        self.events = []
        self._follow()
        self.state = replace(self.state, **fields)

    @property
    def turn(self):
        return list(self.rules.duties(self.state))

    @property
    def outcome(self):
        return self.rules.outcome(self.state)

    def moves(self, seat=None):
        return list(self.rules.legal(self.state, self.turn[0] if seat is None else seat).moves)

    def play(self, *moves, seat=None):
        """The events of these moves, each made by `seat` or else by the first seat on turn."""
        before = len(self.events)
        for move in moves:
            self.send(self.turn[0] if seat is None else seat, _move(move))
        return self.events[before:]

    def send(self, seat, command):
        before = len(self.events)
        self._add(self.rules.decide(self.state, seat, command, self.table))
        self._follow()
        return self.events[before:]

    def refusal(self, move, seat=None):
        """None if the move would stand."""
        seat = self.turn[0] if seat is None else seat
        try:
            self.rules.decide(self.state, seat, _move(move), self.table)
        except Refused as refusal:
            return refusal
        return None

    def why_not(self, move, seat=None):
        return self.refusal(move, seat).facts["reason"]

    def view(self, *seats):
        return orjson.loads(orjson.dumps(self.rules.view(self.state, seats)))

    def shown_to_a_bot(self, seat):
        return {
            "game": self.rules.slug,
            "settings": self.settings.model_dump(mode="json"),
            "you": [seat],
            "state": self.view(seat),
            "legal": {"moves": self.moves(seat)},
        }

    def _follow(self):
        while not self.outcome and (events := self.rules.follow_up(self.state, self.table)):
            self._add(events)

    def _add(self, events):
        for event in events:
            self.state = self.rules.evolve(self.state, event)
            self.events.append(event)


def cards(text):
    return tuple(text.split())


def hands(*texts):
    return tuple(map(cards, texts))


def unskilled_move(rules, state, seat, moves, chooser):
    playing = about(rules, "playing")
    return playing(state, seat, moves, chooser) if playing else chooser.choice(moves)


def whole_pack(rules, state):
    return sorted(about(rules, "pack", lambda _: DECK)(state))


def everything_in(rules, state):
    if counted := about(rules, "counted"):
        return sorted(counted(state))
    return sorted(card for name in about(rules, "PLACES") for card in _in(getattr(state, name)))


def hidden_from(rules, state, seat):
    """`seat` is None for an onlooker."""
    return [card for _, _, pile in _hidden_piles(rules, state, seat) for card in _in(pile)]


def disguised(rules, state, seat, chooser):
    """The state with all that a seat cannot see dealt afresh."""
    if own_way := about(rules, "disguised"):
        return own_way(state, seat, chooser)
    hidden = hidden_from(rules, state, seat)
    chooser.shuffle(hidden)
    for name, owner, pile in _hidden_piles(rules, state, seat):
        value = _refilled(pile, hidden)
        if owner is not None:
            value = tuple(value if n == owner else p for n, p in enumerate(getattr(state, name)))
        state = replace(state, **{name: value})
    return state


def _hidden_piles(rules, state, seat):
    for name, seen in about(rules, "PLACES").items():
        value = getattr(state, name)
        if seen == OWN:
            yield from ((name, owner, pile) for owner, pile in enumerate(value) if owner != seat)
        elif seen == NOBODY or (callable(seen) and not seen(state, seat)):
            yield name, None, value


def _in(value):
    if isinstance(value, tuple):
        return [card for part in value for card in _in(part)]
    return [value] if isinstance(value, str) else []


def _refilled(value, supply):
    if isinstance(value, tuple):
        return tuple(_refilled(part, supply) for part in value)
    return supply.pop() if isinstance(value, str) else value

"""Games between bots under the real rules, with no match or server around them."""

from dataclasses import replace
from functools import partial
from hashlib import sha256
from math import inf
from random import Random

import orjson

from domain.catalogue import standard_catalogue
from domain.commands import Move
from domain.referee import played_on
from domain.rules import Table
from workers.bots.boards.levels import LEVELS
from workers.bots.boards.turns import command


def bot(slug, haste=1, **changes):
    """Its built-in search, with its steps divided by `haste`. Only steps end it, never the time."""
    level = LEVELS[slug]
    level = replace(
        level, steps=level.steps // haste if level.depth > 1 else level.steps, **changes
    )
    return partial(command, level, hard_stop_s=inf)


def at_random(view, chance):
    return {"type": "move", "move": chance.choice(view["legal"]["moves"])}


class Sparring:
    def __init__(self, game, settings=None, seed=0, seats=None, start=None):
        self.rules = rules = standard_catalogue().game(game)
        self.seats, self.moves = seats or rules.seat_counts[0], 0
        self.chance = Random(f"{game}/{seed}")
        self._table = Table("", ("server",) * self.seats, sha256(str(seed).encode()).digest())
        settled, _ = rules.fit(rules.settle(settings or {})[0], one_device=False)
        self._settings = settled.model_dump(mode="json")
        first = rules.position(settled, self.seats, start) if start else None
        self.state = played_on(rules, first or rules.start(settled, self.seats), (), self._table)

    @property
    def outcome(self):
        return self.rules.outcome(self.state)

    @property
    def mover(self):
        return min(self.rules.duties(self.state))

    def view(self, seat=None, offers=()):
        """Those parts of a seat's view of a match that a bot reads."""
        seat = self.mover if seat is None else seat
        legal = self.rules.legal(self.state, seat)
        view = {
            "game": self.rules.slug,
            "settings": self._settings,
            "seats": [{}] * self.seats,
            "you": [seat],
            "moves": self.moves,
            "state": self.rules.view(self.state, [seat]),
            "legal": {"moves": legal.moves, "options": [*legal.options, *offers]},
        }
        return orjson.loads(orjson.dumps(view))

    def play(self, *moves):
        """The referee refuses any that is illegal."""
        for move in moves:
            events = self.rules.decide(self.state, self.mover, Move(move=move), self._table)
            self.state = played_on(self.rules, self.state, events, self._table)
            self.moves += 1
        return self

    def answer(self, think):
        return think(self.view(), self.chance)["move"]

    def play_on(self, thinkers, until):
        """`thinkers` are by seat. It stops at the end, or after `until` moves in all."""
        while self.outcome is None and self.moves < until:
            self.play(self.answer(thinkers[self.mover]))
        return self

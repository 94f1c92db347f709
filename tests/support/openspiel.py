"""A game, played here and in OpenSpiel at once."""

from domain.catalogue import standard_catalogue
from domain.referee import NO_SEED, played_on, referee
from domain.rules import Table

TABLE = Table("00000000-0000-4000-8000-000000000000", ("player", "player"), NO_SEED)


class Twins:
    """One game in both programs."""

    def __init__(self, their_game, slug, start=None, seats=None, players=range(6), **settings):
        """`players` is OpenSpiel's number for each of our seats."""
        self.rules, self.players = standard_catalogue().game(slug), players
        self.ours = referee(self.rules, settings, start, seats=seats).state
        self.theirs = their_game.new_initial_state()

    @property
    def outcome(self):
        return self.rules.outcome(self.ours)

    @property
    def going_on(self):
        return self.outcome is None and not self.theirs.is_terminal()

    @property
    def grid(self):
        return self.ours.stage.board.grid

    @property
    def mover(self):
        (seat,) = self.rules.duties(self.ours)
        assert self.players[seat] == self.theirs.current_player(), self.theirs
        return seat

    def legal(self):
        return self.rules.legal(self.ours, self.mover)

    def after(self, move):
        events = self.rules.refereed(self.ours, self.mover, move, TABLE)
        return played_on(self.rules, self.ours, events, TABLE)

    def play_one(self, choose, turns):
        """`turns` holds all that OpenSpiel allows: its actions, by our spelling of the move."""
        assert sorted(self.legal().moves) == sorted(turns), self.theirs
        move = choose(sorted(turns))
        self.play(move, turns[move])
        return move

    def play(self, move, actions):
        self.ours = self.after(move)
        for action in actions:
            self.theirs.apply_action(action)

    def play_out(self, chooser, spelt):
        """For a game in which a move is one action."""
        while self.going_on:
            self.play_one(chooser.choice, {spelt(a): [a] for a in self.theirs.legal_actions()})

    def agreed_ending(self):
        assert self.outcome is not None, self.theirs
        assert self.theirs.is_terminal(), self.theirs
        winners = [player for player, gain in enumerate(self.theirs.returns()) if gain > 0]
        assert [self.players[seat] for seat in self.outcome.winners] == winners, self.theirs
        return self.outcome.reason

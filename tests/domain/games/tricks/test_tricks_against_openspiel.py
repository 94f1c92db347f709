"""Our deals, played at random here and in OpenSpiel at once.

It plays one deal at a time. At every turn both must name the same seat and the same moves, which
also settles who won each trick, and at the end the points must agree.
"""

from random import Random

import pytest

from tests.support.tables import Seated


class Twins:
    """One deal in both programs. Their player 0 sits in our seat `first`."""

    def __init__(self, ours, their_game, first, spelt=lambda name: name):
        self.ours, self.theirs = ours, their_game.new_initial_state()
        self.seats, self.spelt = list(ours.state.round_from(first)), spelt

    def actions(self):
        return {self.spelt(self.theirs.action_to_string(a)): a for a in self.theirs.legal_actions()}

    def do(self, *names):
        for name in names:
            self.theirs.apply_action(self.actions()[name])

    def deal(self):
        for cards in zip(*(self.ours.state.hands[seat] for seat in self.seats), strict=True):
            self.do(*cards)

    def shared_moves(self):
        return self.ours.moves()

    def pick(self, moves, chooser):
        return chooser.choice(moves)

    def play_one(self, chooser, in_their_words=lambda move: move):
        assert self.ours.turn == [self.seats[self.theirs.current_player()]], self.theirs
        moves = self.shared_moves()
        assert sorted(map(in_their_words, moves)) == sorted(self.actions()), self.theirs
        move = self.pick(moves, chooser)
        self.do(in_their_words(move))
        self.ours.play(move)

    def play_out(self, chooser, in_their_words=lambda move: move):
        """Our row of the score sheet, and their returns by our seats."""
        rows = len(self.ours.state.sheet)
        while not self.theirs.is_terminal():
            self.play_one(chooser, in_their_words)
        returns = dict(zip(self.seats, self.theirs.returns(), strict=True))
        return self.ours.state.sheet[rows], [returns[seat] for seat in sorted(returns)]


class SpadesTwins(Twins):
    def pick(self, moves, chooser):
        """Cards at random would hardly ever keep a nil."""
        deal = self.ours.state
        return (
            chooser.choice(moves) if deal.bids[deal.turn] else min(moves, key=deal.ranking.height)
        )

    def shared_moves(self):
        """Its spades never count as broken: they are led only from a hand of nothing else."""
        moves, deal = self.ours.moves(), self.ours.state
        if deal.trick or not any(card[1] == "S" for trick in deal.tricks for card in trick.cards):
            return moves
        assert sorted(moves) == sorted(deal.hands[deal.turn])
        return [card for card in moves if card[1] != "S"] or moves


def suit_second(name):
    """It writes `DT` in every game but Hearts."""
    return name[::-1] if len(name) == 2 and name[0] in "SHDC" else name


def bid_in_their_words(move):
    return move.removeprefix("bid ").replace("nil", "Nil")


def test_hearts_agrees_on_passes_legal_cards_tricks_and_points(pyspiel):
    theirs, chooser = pyspiel.load_game("hearts", {"qs_breaks_hearts": False}), Random("hearts")
    game = Seated("hearts", 4, length=10_000)
    for _ in range(100):
        twins, direction = Twins(game, theirs, 0), game.state.direction
        twins.do("No Pass" if direction == "none" else direction.title())
        twins.deal()
        for seat in game.turn if direction != "none" else ():
            cards = chooser.sample(game.state.hands[seat], 3)
            twins.do(*cards)
            game.play(" ".join(cards), seat=seat)
        row, returns = twins.play_out(chooser)
        assert [26 - points for points in row.points] == returns

    assert any(sum(row.points) == 78 for row in game.state.sheet), "somebody shot the moon"


def test_spades_agrees_on_legal_cards_tricks_and_deals_with_no_failed_nil(pyspiel):
    """There a failed nil's tricks count for the contract, and a pair bids at most 13."""
    theirs, chooser, signs = pyspiel.load_game("spades"), Random("spades"), set()
    for seed in range(100):
        twins = SpadesTwins(game := Seated("spades", seed=seed), theirs, 1, suit_second)
        twins.deal()
        for _ in range(4):
            move = chooser.choice(game.moves()[:5])
            twins.do(bid_in_their_words(move))
            game.play(move)
        row, returns = twins.play_out(chooser)
        for pair in (0, 1):
            if all(row.bids[seat] or not row.tricks_won[seat] for seat in (pair, pair + 2)):
                assert row.points[pair] == returns[pair], twins.theirs
                signs.add((row.points[pair] > 0, 0 in row.bids[pair::2]))

    assert signs >= {(True, False), (False, False), (True, True)}


def test_euchre_agrees_except_that_here_the_dealer_may_discard_the_turned_card(pyspiel):
    theirs, chooser, results = pyspiel.load_game("euchre"), Random("euchre"), set()
    words = {"call C": "Clubs", "call D": "Diamonds", "call H": "Hearts", "call S": "Spades"}
    for seed in range(120):
        twins = Twins(game := Seated("euchre", seed=seed), theirs, 0, suit_second)
        twins.do("N")
        twins.deal()
        twins.do(game.state.turned)
        while game.state.phase == "bid":
            twins.play_one(chooser, lambda move: words.get(move, "Pass"))
        if game.state.phase == "discard":
            assert {move[-2:] for move in game.moves()} == {*twins.actions(), game.state.turned}
            twins.do(card := chooser.choice(sorted(twins.actions())))
            game.play(f"discard {card}")
        twins.do("Partner")
        maker = game.state.maker
        row, returns = twins.play_out(chooser)
        assert list(row.points) == [max(0, points) for points in returns]
        results.add(returns[maker])

    assert results == {1, 2, -2}


@pytest.mark.parametrize("seats", [3, 4])
def test_oh_hell_agrees_except_that_there_a_missed_bid_still_scores_its_tricks(pyspiel, seats):
    theirs, chooser = pyspiel.load_game("oh_hell", {"players": seats}), Random(seats)
    for seed in range(8):
        game = Seated("oh-hell", seats, seed=seed)
        while not game.outcome:
            twins = Twins(game, theirs, game.state.eldest, suit_second)
            twins.do(str(len(game.state.hands[0])), str(seats - 1))
            twins.deal()
            twins.do(game.state.turned)
            row, returns = twins.play_out(chooser, bid_in_their_words)
            scored = zip(row.points, row.tricks_won, strict=True)
            assert [points or won for points, won in scored] == returns

"""A tiny game with all that is hard: secret hands, secret moves, and many seats acting at once.

Each seat is dealt a secret purse. All bid at once, in secret, and the highest bid wins.
"""

from dataclasses import dataclass, replace

from typing_extensions import TypedDict

from domain.catalogue import Catalogue, standard_catalogue
from domain.events import Event, MovePlayed, Secret
from domain.forms import Form
from domain.refusals import illegal_move
from domain.rules import MOVE, Legal, Outcome, Rules


@dataclass(frozen=True, slots=True, kw_only=True)
class PursesDealt(Event):
    name = "purses_dealt"


@dataclass(frozen=True)
class Auction:
    purses: tuple
    bids: tuple


class AuctionView(TypedDict):
    has_bid: list[bool]
    purses: list[int]


class AuctionRules(Rules):
    slug, name, family = "auction", "Auction", "Tests"
    seat_counts = (1, 2, 4)
    has_secrets = True
    settings_form = Form
    state_view = AuctionView
    events = (MovePlayed, PursesDealt)

    def text(self):
        return dict.fromkeys(("object", "board", "play", "house_rules"), "Bid the most.")

    def start(self, settings, seats):
        return Auction((), (None,) * seats)

    def follow_up(self, state, table):
        if state.purses:
            return []
        deck = table.chance("deal/1").shuffled(range(7100, 7110))
        hands = (Secret((seat,), {"purse": deck[seat]}) for seat in range(len(state.bids)))
        return [PursesDealt(secrets=tuple(hands))]

    def duties(self, state):
        return {seat: MOVE for seat, bid in enumerate(state.bids) if bid is None}

    def legal(self, state, seat):
        if state.bids[seat] is not None:
            return Legal()
        return Legal([str(state.purses[seat] - less) for less in range(3)])

    def audience(self, state, seat, command):
        return (seat,) if command.type == "move" else None

    def decide(self, state, seat, command, table):
        if command.move not in self.legal(state, seat).moves:
            raise illegal_move("bad_bid", "Bid your purse, or one or two less.")
        bid = Secret((seat,), {"bid": int(command.move)})
        return [MovePlayed(seat=seat, move="?", secrets=(bid,))]

    def evolve(self, state, event):
        if isinstance(event, PursesDealt):
            return replace(state, purses=tuple(secret.data["purse"] for secret in event.secrets))
        bids = list(state.bids)
        bids[event.seat] = event.secrets[0].data["bid"]
        return replace(state, bids=tuple(bids))

    def outcome(self, state):
        if None in state.bids:
            return None
        winners = tuple(seat for seat, bid in enumerate(state.bids) if bid == max(state.bids))
        return Outcome(winners, "highest-bid", state.bids)

    def view(self, state, seats):
        purses = [state.purses[seat] for seat in seats if state.purses]
        return {"has_bid": [bid is not None for bid in state.bids], "purses": purses}

    def draw(self, view, seat):
        return f"Purses: {view['purses']}"


WITH_AUCTION = Catalogue([*standard_catalogue(), AuctionRules()])

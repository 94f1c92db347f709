"""The games in which each seat, once and in turn, bids the tricks that it means to take."""

import re
from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace

from domain.games.tricks.deal import DealT
from domain.games.tricks.ranking import Ranking
from domain.games.tricks.rules import TrickRules, to_lead
from domain.refusals import Refused, illegal_move
from domain.rules import SettingsT
from domain.tables.sitting import at_seat

_BID = re.compile(r"\s*bid\s+(nil|[0-9]{1,2})\s*")


def tricks_bid(move: str) -> int:
    word = move.split()[-1]
    return 0 if word == "nil" else int(word)


class BiddingRules(TrickRules[SettingsT, DealT]):
    advice = "Write a bid, as in `bid 3`, or a card, as in `QS`."
    no_tricks = "0"
    """What a bid of none is called."""

    @abstractmethod
    def trumps(self, state: DealT) -> str: ...

    def opening(self, state: DealT) -> DealT:
        return replace(state, phase="bid", turn=state.eldest, ranking=Ranking(self.trumps(state)))

    def calls(self, state: DealT, seat: int) -> Sequence[str]:
        return [self._bid(tricks) for tricks in range(len(state.hands[seat]) + 1)]

    def read_call(self, text: str) -> str | None:
        bid = _BID.fullmatch(text.lower())
        return self._bid(tricks_bid(bid[1])) if bid else None

    def objection(self, state: DealT, seat: int, move: str) -> Refused:
        if not move.startswith("bid"):
            return illegal_move("bid_expected", "No card is played until all have bid. Bid first.")
        return illegal_move("bid_too_high", f"Bid at most {len(state.hands[seat])}.")

    def after_call(self, state: DealT, seat: int, move: str) -> DealT:
        bids = at_seat(state.bids, seat, tricks_bid(move))
        state = replace(state, bids=bids, turn=state.left_of(seat))
        return to_lead(state, state.eldest) if seat == state.dealer else state

    def _bid(self, tricks: int) -> str:
        return f"bid {tricks or self.no_tricks}"

"""IP: points for results. A game pays its price, times a share, times some multipliers."""

from dataclasses import dataclass

from domain.progress.prices import PRICES, USUAL_PRICE, price_of
from domain.progress.rounding import half_up
from domain.results import Result
from domain.rules import AnyRules

_RESIGNED = ("resign", "resigned")
# Staying away or withholding a link is letting the time run out by other means.
_ON_TIME = ("time", "away", "withheld")
_SHORT_GAME_PLIES = 10
_REPEATS = (1, 0.5, 0.25)


@dataclass(frozen=True, slots=True)
class Pay:
    price: int
    share: float
    multiplier: float

    @property
    def points(self) -> int:
        # The price is the most that a game can pay, so an upset only makes up for a smaller share.
        return min(self.price, half_up(self.price * self.share * self.multiplier))


def pays(rules: AnyRules, result: Result) -> bool:
    return result.is_duel and rules.customs.rated


def pay(
    rules: AnyRules, result: Result, earlier_today: int, winners_chance: float | None
) -> tuple[Pay, Pay]:
    """By seat. `earlier_today` counts these two's games; the chance is None in an unrated one."""
    price, repeat = price_of(rules, result), _REPEATS[min(earlier_today, len(_REPEATS) - 1)]
    winner = result.winner
    if winner is None:
        return Pay(price, 0.5, repeat), Pay(price, 0.5, repeat)
    upset = 1 if winners_chance is None else 1.5 - winners_chance
    favoured = 0.75 if result.favoured(winner) else 1
    winners_share, losers_share = _shares(result, winner)
    won, lost = (
        Pay(price, winners_share, repeat * upset * favoured),
        Pay(price, losers_share, repeat),
    )
    return (lost, won) if winner else (won, lost)


def _shares(result: Result, winner: int) -> tuple[float, float]:
    reason, score = result.ending.reason, result.ending.score
    if reason in _RESIGNED:
        return (1 if result.plies >= _SHORT_GAME_PLIES else 0.5), 0
    if reason in _ON_TIME:
        return 0.8, 0
    way = PRICES.get(result.game, USUAL_PRICE).close_loss
    if way is None or score is None:
        return 1, 0
    part, whole = (
        (score[1 - winner], score[winner]) if way == "more" else (score[winner], score[1 - winner])
    )
    return 1, 0.2 * min(1, part / whole) if whole else 0

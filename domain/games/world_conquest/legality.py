"""Which moves are offered, and the rule that any other breaks.

Every count of armies and every route is accepted, which would make a list of tens of thousands.
So only the least and the most are listed, and fortifying only from a neighbour.
"""

from collections.abc import Iterator

from domain.games.world_conquest.campaign import Campaign, Phase
from domain.games.world_conquest.cards import is_set, sets_in
from domain.games.world_conquest.dice import most_dice
from domain.games.world_conquest.notation import Order
from domain.games.world_conquest.world import NAMES, held_by, linked, neighbours
from domain.refusals import Refused, illegal_move
from domain.tables.hands import check_held

_VERBS: dict[Phase, tuple[str, ...]] = {
    "set-up": ("place",),
    "reinforce": ("place", "trade"),
    "attack": ("attack", "blitz", "stop", "end"),
    "occupy": ("occupy",),
    "fortify": ("fortify", "end"),
}
_OWED: dict[Phase, str] = {
    "set-up": "The starting armies are being placed. Put one down with `place`.",
    "reinforce": "Put down your new armies first, with `place`.",
    "attack": "Now you can `attack` or `blitz`, `stop` in order to fortify, or `end` your turn.",
    "occupy": "First say with `occupy` how many armies hold the territory that you took.",
    "fortify": "You have stopped attacking. Now you can `fortify`, or `end` your turn.",
}


def listed(state: Campaign) -> Iterator[str]:
    owners, armies, seat = state.owners, state.armies, state.turn
    own = held_by(owners, seat)
    match state.phase:
        case "set-up" | "reinforce":
            if state.may_trade:
                yield from (f"trade {' '.join(cards)}" for cards in sets_in(state.hands[seat]))
            if not state.must_trade:
                counts = _ends(_placeable(state))
                yield from (f"place {NAMES[here]} {count}" for here in own for count in counts)
        case "attack":
            for here, there in _marches(state, own):
                if owners[there] != seat:
                    route = f"{NAMES[here]} {NAMES[there]}"
                    yield from (f"attack {route} {n + 1}" for n in range(most_dice(armies[here])))
                    yield f"blitz {route}"
            yield from ("stop", "end")
        case "occupy":
            yield from (f"occupy {count}" for count in _ends(state.occupying))
        case "fortify":
            for here, there in _marches(state, own):
                if owners[there] == seat:
                    yield f"fortify {NAMES[here]} {NAMES[there]} {armies[here] - 1}"
            yield "end"


def fault(state: Campaign, order: Order) -> Refused | None:
    """What is wrong with an order of the seat on turn, if anything is."""
    try:
        _check(state, order)
    except Refused as refusal:
        return refusal
    return None


def _check(state: Campaign, order: Order) -> None:
    if state.must_trade and order.verb != "trade":
        raise illegal_move("must_trade", "With five cards or more, you must `trade` a set first.")
    if order.verb not in _VERBS[state.phase]:
        raise illegal_move("wrong_phase", _OWED[state.phase])
    if order.territories:
        _check_own(state, order.territories[0])
    match order.verb:
        case "place":
            _check_count(order.number, _placeable(state), "You can place")
        case "trade":
            _check_trade(state, order)
        case "attack" | "blitz":
            _check_attack(state, order)
        case "occupy":
            _check_count(order.number, state.occupying, "You can occupy it with")
        case "fortify":
            _check_fortifying(state, order)


def _check_trade(state: Campaign, order: Order) -> None:
    if not state.may_trade:
        detail = "Under five cards, you can trade again only on your next turn. Place your armies."
        raise illegal_move("trading_over", detail)
    check_held(state.hands[state.turn], order.cards)
    if not is_set(order.cards):
        detail = "Trade three cards of one kind, one of each kind, or any three with a wild."
        raise illegal_move("not_a_set", detail)


def _check_attack(state: Campaign, order: Order) -> None:
    source, target = order.territories
    if state.owners[target] == state.turn:
        raise illegal_move("own_territory", f"You hold {NAMES[target]}. Attack another's land.")
    if target not in neighbours(source):
        near = ", ".join(NAMES[other] for other in neighbours(source))
        raise illegal_move("not_neighbours", f"The neighbours of {NAMES[source]} are {near}.")
    _check_spare(state, source)
    most = most_dice(state.armies[source])
    if order.verb == "attack" and not 1 <= order.number <= most:
        dice = "1 die" if most == 1 else f"1 to {most} dice"
        raise illegal_move("wrong_dice", f"From {NAMES[source]} you can roll {dice}.")


def _check_fortifying(state: Campaign, order: Order) -> None:
    source, target = order.territories
    _check_own(state, target)
    if target not in linked(state.owners, source)[1:]:
        detail = f"Choose another territory, joined to {NAMES[source]} by land of your own."
        raise illegal_move("not_linked", detail)
    _check_spare(state, source)
    _check_count(order.number, range(1, state.armies[source]), "You can move")


def _check_own(state: Campaign, territory: int) -> None:
    if state.owners[territory] != state.turn:
        detail = f"You do not hold {NAMES[territory]}. Choose a territory of your own."
        raise illegal_move("not_your_territory", detail)


def _check_spare(state: Campaign, source: int) -> None:
    if state.armies[source] < 2:
        detail = f"The one army in {NAMES[source]} must stay. Start from where you have more."
        raise illegal_move("lone_army", detail)


def _check_count(count: int, allowed: range, advice: str) -> None:
    if count not in allowed:
        span, noun = " to ".join(map(str, _ends(allowed))), "army" if allowed[-1] == 1 else "armies"
        raise illegal_move("wrong_count", f"{advice} {span} {noun}, not {count}.")


def _placeable(state: Campaign) -> range:
    return range(1, 2 if state.phase == "set-up" else state.reserves[state.turn] + 1)


def _ends(counts: range) -> list[int]:
    return sorted({counts[0], counts[-1]})


def _marches(state: Campaign, own: list[int]) -> Iterator[tuple[int, int]]:
    """From each territory with an army to spare, to each of its neighbours."""
    return ((here, there) for here in own if state.armies[here] > 1 for there in neighbours(here))

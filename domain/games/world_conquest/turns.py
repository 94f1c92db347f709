"""What each move does, and all that then follows with nobody acting."""

from dataclasses import replace

from domain.events import Event, Secret
from domain.games.world_conquest import setting_up
from domain.games.world_conquest.campaign import Battle, Campaign, Due
from domain.games.world_conquest.cards import (
    FULL_HAND,
    PACK,
    SET,
    in_order,
    set_value,
    territories_on,
)
from domain.games.world_conquest.dice import Throw, blitzed, thrown
from domain.games.world_conquest.events import (
    BattleFought,
    SeatConquered,
    SetCashed,
    TerritoriesDealt,
    TerritoryTaken,
    TurnBegan,
)
from domain.games.world_conquest.notation import Order
from domain.games.world_conquest.world import NAMES, NUMBERS, income
from domain.rules import Table
from domain.tables.events import Dealt, Drawn, Restocked, TurnEnded
from domain.tables.hands import after_draw, shuffled_for, without
from domain.tables.sitting import at_seat

_GARRISON = 2


def after_order(state: Campaign, order: Order) -> Campaign:
    seat, number = state.turn, order.number
    match order.verb, order.territories:
        case "place", (territory,):
            return _after_placing(state, territory, number)
        case "trade", _:
            hands = at_seat(state.hands, seat, without(state.hands[seat], order.cards))
            return replace(state, hands=hands, traded=state.traded + order.cards, due="cash")
        case (("attack" | "blitz"), (source, target)):
            battle = Battle(seat, state.owners[target], source, target, number or None)
            return replace(state, battle=battle, battles=state.battles + 1, due="fight")
        case "occupy", _:
            return _after_occupying(state, number)
        case "stop", _:
            return replace(state, phase="fortify")
        case "fortify", (source, target):
            armies = state.armies_with({source: -number, target: number})
            return replace(state, armies=armies, due="end")
    return replace(state, due="end")


def next_event(state: Campaign, table: Table) -> Event | None:
    seat, battle = state.turn, state.battle
    match state.due:
        case "deal" if not state.deal:
            return Dealt.of(1, state.hands, shuffled_for(1, PACK, table))
        case "deal":
            return setting_up.dealt(state, table)
        case "begin":
            return TurnBegan(seat=seat, round=state.round, armies=income(state.owners, seat))
        case "cash":
            shown = territories_on(state.traded[-SET:])
            own = next((NAMES[t] for t in shown if state.owners[t] == seat), None)
            return SetCashed(seat=seat, armies=set_value(state.sets), garrisoned=own)
        case "fight" if battle:
            return _fought(state, battle, table)
        case "take" if battle:
            name = NAMES[battle.target]
            return TerritoryTaken(seat=seat, territory=name, armies=len(battle.last.attack))
        case "conquer" if battle and (loser := battle.defender) is not None:
            cards = in_order(state.hands[loser])
            secret = Secret(tuple(sorted((seat, loser))), {"cards": cards})
            return SeatConquered(seat=loser, by=seat, count=len(cards), secrets=(secret,))
        case "end" if state.has_taken and not state.stock:
            # Six hands cannot hold all 44 cards, so some have been traded.
            label = f"restock/{state.restocks + 1}"
            return Restocked.of(table.chance(label).shuffled(state.traded))
        case "end":
            return Drawn.of(seat, state.stock[:1]) if state.has_taken else TurnEnded(seat=seat)
    return None


def after(state: Campaign, event: Event) -> Campaign:
    match event:
        case Dealt():
            return replace(state, deal=1, stock=event.stock)
        case TerritoriesDealt():
            return setting_up.after_dealing(state, event)
        case TurnBegan(seat=seat, armies=armies):
            reserves = at_seat(state.reserves, seat, armies)
            return replace(state, reserves=reserves, phase="reinforce", due=None)
        case SetCashed():
            return _after_cashing(state, event)
        case BattleFought():
            return _after_fighting(state, event)
        case TerritoryTaken():
            return _after_taking(state, event)
        case SeatConquered(seat=loser, by=seat):
            hands = at_seat(state.hands, seat, state.hands[seat] + state.hands[loser])
            conquered = (*state.conquered, loser)
            return replace(state, hands=at_seat(hands, loser, ()), conquered=conquered, due=None)
        case Restocked():
            return replace(state, stock=event.stock, traded=(), restocks=state.restocks + 1)
        case Drawn(seat=seat, count=count):
            return replace(after_draw(state, seat, count), has_taken=False)
    return _after_the_turn(state)


def _after_placing(state: Campaign, territory: int, count: int) -> Campaign:
    left = state.reserves[state.turn] - count
    reserves = at_seat(state.reserves, state.turn, left)
    state = replace(state, armies=state.armies_with({territory: count}), reserves=reserves)
    if state.phase == "set-up":
        return setting_up.to_next_placer(state, state.left_of(state.turn))
    return state if left else replace(state, phase="attack")


def _after_cashing(state: Campaign, event: SetCashed) -> Campaign:
    garrison = {NUMBERS[event.garrisoned]: _GARRISON} if event.garrisoned else {}
    reserves = at_seat(state.reserves, event.seat, state.reserves[event.seat] + event.armies)
    armies = state.armies_with(garrison)
    return replace(state, armies=armies, reserves=reserves, sets=state.sets + 1, due=None)


def _fought(state: Campaign, battle: Battle, table: Table) -> BattleFought:
    chance = table.chance(f"battle/{state.battles}")
    attackers, defenders = state.armies[battle.source], state.armies[battle.target]
    if battle.dice:
        throws = [thrown(chance, battle.dice, defenders)]
    else:
        throws = list(blitzed(chance, attackers, defenders))
    lost, killed = map(sum, zip(*(throw.losses for throw in throws), strict=True))
    return BattleFought(
        seat=battle.seat,
        source=NAMES[battle.source],
        target=NAMES[battle.target],
        throws=tuple(map(str, throws)),
        losses=(lost, killed),
    )


def _after_fighting(state: Campaign, event: BattleFought) -> Campaign:
    assert state.battle
    last, (lost, killed) = Throw.read(event.throws[-1]), event.losses
    battle = state.battle._replace(throws=len(event.throws), last=last, losses=event.losses)
    armies = state.armies_with({battle.source: -lost, battle.target: -killed})
    due: Due | None = None if armies[battle.target] else "take"
    return replace(state, battle=battle, armies=armies, due=due)


def _after_taking(state: Campaign, event: TerritoryTaken) -> Campaign:
    battle = state.battle
    assert battle
    owners = at_seat(state.owners, battle.target, event.seat)
    is_wiped_out = battle.defender is not None and battle.defender not in owners
    return replace(
        state,
        owners=owners,
        armies=state.armies_with({battle.source: -event.armies, battle.target: event.armies}),
        scores=tuple(map(owners.count, range(state.seats))),
        has_taken=True,
        phase="occupy",
        due="conquer" if is_wiped_out else None,
    )


def _after_occupying(state: Campaign, count: int) -> Campaign:
    assert state.battle
    more = count - state.armies[state.battle.target]
    armies = state.armies_with({state.battle.source: -more, state.battle.target: more})
    # Only the cards of a conquered seat can make a hand so large. Five of them wait a turn.
    overflows = len(state.hands[state.turn]) > FULL_HAND
    return replace(state, armies=armies, phase="reinforce" if overflows else "attack")


def _after_the_turn(state: Campaign) -> Campaign:
    order = list(state.round_from(state.first))
    later = order[order.index(state.turn) + 1 :]
    seat = next(seat for seat in later + order if seat not in state.conquered)
    return replace(state, turn=seat, round=state.round + (seat not in later), due="begin")

"""What happens with nobody acting: dealing, drawing, restocking and scoring."""

from dataclasses import replace

from domain.events import Event
from domain.games.shedding.choices import fits
from domain.games.shedding.effects import penalised
from domain.games.shedding.events import (
    CallMissed,
    ChallengeJudged,
    HandScored,
    HandsMoved,
    JumpedIn,
    Skipped,
)
from domain.games.shedding.shed import Debt, Deed, Shed
from domain.rules import Table
from domain.tables.events import Dealt, Drawn, Restocked
from domain.tables.hands import after_draw, dealt_round, shuffled_for

FOR_FAILED_CHALLENGE = 2
"""Cards, on top of the four."""


def next_event(shed: Shed, table: Table) -> Event | None:
    if not shed.in_play:
        return _dealt(shed, table)
    if not shed.pending:
        return _scored(shed) if shed.is_played_out else None
    due = shed.pending[0]
    if not isinstance(due, Debt):
        return due
    if not shed.stock:
        chance = table.chance(f"restock/{shed.restocks + 1}")
        return Restocked.of(chance.shuffled(shed.discards[:-1]))
    fitting = (n for n, card in enumerate(shed.stock, 1) if fits(shed, due.seat, card))
    taken = shed.stock[: due.cards or next(fitting, None)]
    return Drawn.of(due.seat, sorted(taken, key=shed.house.pack.place))


def after(shed: Shed, event: Event) -> Shed:
    rest = shed.pending[1:]
    match event:
        case Dealt():
            return _after_deal(shed, event)
        case Drawn():
            return _after_drawing(shed, event)
        case Restocked():
            discards, restocks = shed.discards[-1:], shed.restocks + 1
            return replace(shed, stock=event.stock, discards=discards, restocks=restocks)
        case JumpedIn(seat=seat):
            return replace(shed, turn=seat, deeds=shed.noting(Deed(seat, "jumped_in")))
        case CallMissed(seat=seat):
            return replace(shed, pending=rest, deeds=shed.noting(Deed(seat, "missed_call")))
        case Skipped(seat=seat):
            turn, deeds = shed.left_of(seat, shed.direction), shed.noting(Deed(seat, "skipped"))
            return replace(shed, pending=rest, turn=turn, deeds=deeds)
        case HandsMoved(sources=sources):
            return replace(shed, pending=rest, hands=tuple(shed.hands[seat] for seat in sources))
        case ChallengeJudged():
            return _after_verdict(shed, event)
    assert isinstance(event, HandScored)
    scores = shed.scores_with(event.points)
    return replace(shed, scores=scores, in_play=False, last_hand=event)


def less_hopeless_debts(shed: Shed) -> Shed:
    """What cannot be drawn, even by restocking, is forgiven."""
    while shed.pending and isinstance(shed.pending[0], Debt) and not shed.can_draw:
        shed = replace(shed, pending=shed.pending[1:])
    return shed


def _dealt(shed: Shed, table: Table) -> Dealt:
    deal, pack = shed.deal + 1, shed.house.pack
    shuffled = shuffled_for(deal, pack.cards, table)
    first = shed.deal % shed.seats
    hands, rest = dealt_round(shuffled, shed.seats, shed.house.hand * shed.seats, first)
    at = next(n for n, card in enumerate(rest) if pack.kinds[card].starts)
    return Dealt.of(deal, hands, rest[at + 1 :] + rest[:at], face_up=[rest[at]])


def _after_deal(shed: Shed, dealt: Dealt) -> Shed:
    return replace(
        shed,
        deal=dealt.deal,
        in_play=True,
        hands=dealt.hands,
        stock=dealt.stock,
        discards=dealt.face_up,
        suit=str(shed.house.pack.kinds[dealt.face_up[0]].suit),
        turn=shed.deal % shed.seats,
        direction=1,
        passes=0,
        deeds=(),
    )


def _after_drawing(shed: Shed, drawn: Drawn) -> Shed:
    seat, debt = drawn.seat, shed.pending[0]
    assert isinstance(debt, Debt)
    if debt.cards is None:
        left = () if fits(shed, seat, shed.stock[drawn.count - 1]) else (debt,)
    else:
        left = (Debt(seat, debt.cards - drawn.count),) if debt.cards > drawn.count else ()
    deeds = shed.noting(Deed(seat, "drew", cards=drawn.count))
    shed = after_draw(shed, seat, drawn.count)
    return replace(shed, pending=(*left, *shed.pending[1:]), deeds=deeds)


def _after_verdict(shed: Shed, verdict: ChallengeJudged) -> Shed:
    failed = penalised(shed.turn, shed.penalty + FOR_FAILED_CHALLENGE)
    return replace(
        shed,
        pending=(Debt(verdict.seat, shed.penalty),) if verdict.bluffed else failed,
        penalty=0,
        draw_four=None,
        deeds=shed.noting(Deed(verdict.seat, "bluffed" if verdict.bluffed else "was_honest")),
    )


def _scored(shed: Shed) -> HandScored:
    pack = shed.house.pack
    held = [sum(pack.kinds[card].points for card in hand) for hand in shed.hands]
    # A hand of zeros is worth as little as an empty one, but has not gone out.
    out = tuple(seat for seat, hand in enumerate(shed.hands) if not hand)
    winners = out or tuple(seat for seat, points in enumerate(held) if points == min(held))
    return HandScored(
        deal=shed.deal,
        winners=winners,
        points=tuple(sum(held) - own if seat in winners else 0 for seat, own in enumerate(held)),
        shown=tuple(tuple(sorted(hand, key=pack.place)) for hand in shed.hands),
        last_card=shed.discards[-1],
    )

"""What a move does at once, and what it leaves pending."""

from dataclasses import replace

from domain.events import Event, Secret
from domain.games.shedding.choices import holds_suit, owes_call, power_in_play
from domain.games.shedding.events import CallMissed, ChallengeJudged, HandsMoved, Skipped
from domain.games.shedding.notation import CHALLENGE, DRAW, PASS, play_of
from domain.games.shedding.packs import WILD_DRAW_FOUR
from domain.games.shedding.shed import Debt, Deed, DrawFour, Shed
from domain.tables.events import Pile
from domain.tables.hands import without
from domain.tables.sitting import at_seat

FOR_MISSED_CALL = 2


def after_move(shed: Shed, seat: int, move: str) -> Shed:
    if move == PASS:
        return replace(
            shed,
            turn=shed.left_of(seat, shed.direction),
            passes=0 if shed.has_drawn else shed.passes + 1,
            has_drawn=False,
            deeds=shed.noting(Deed(seat, "passed")),
        )
    if move == CHALLENGE:
        assert shed.draw_four
        player, suit, kept = shed.draw_four
        bluffed = holds_suit(shed, shed.hands[player][:kept], suit)
        return replace(shed, pending=(ChallengeJudged(seat=player, bluffed=bluffed),))
    if move != DRAW:
        return _after_play(shed, seat, move)
    if shed.penalty:
        return replace(shed, pending=penalised(seat, shed.penalty), penalty=0, draw_four=None)
    debt = Debt(seat, None if shed.house.draws_until_fit else 1)
    return replace(shed, pending=(debt,), has_drawn=True)


def penalised(seat: int, cards: int) -> tuple[Debt, Skipped]:
    return Debt(seat, cards), Skipped(seat=seat)


def _after_play(shed: Shed, seat: int, move: str) -> Shed:
    house, play = shed.house, play_of(move)
    kind, power = house.pack.kinds[play.card], power_in_play(shed, seat, play.card)
    kept = without(shed.hands[seat], [play.card])
    hands = at_seat(shed.hands, seat, kept)
    direction = -shed.direction if power == "reverse" else shed.direction
    following = shed.left_of(seat, direction)

    pending: list[Event | Debt] = []
    if not play.call and owes_call(shed, seat, play.card):
        pending += CallMissed(seat=seat), Debt(seat, FOR_MISSED_CALL)
    if power == "skip" or (power == "reverse" and shed.seats == 2):
        pending.append(Skipped(seat=following))
    elif power == "rotate":
        sources = tuple(shed.left_of(each, -direction) for each in range(shed.seats))
        pending.append(_hands_moved(shed, hands, seat, sources))
    elif play.swap is not None:
        sources = at_seat(at_seat(range(shed.seats), seat, play.swap), play.swap, seat)
        pending.append(_hands_moved(shed, hands, seat, sources))

    penalty, draw_four = shed.penalty + kind.draws, None
    if play.card == WILD_DRAW_FOUR and kept and not shed.penalty and not house.strict_fours:
        draw_four = DrawFour(seat, shed.suit, len(kept))
    # Where a victim might answer, it is asked whatever it holds, or the wait would tell.
    elif penalty and (not kept or house.stacking == "off"):
        pending += penalised(following, penalty) if kept else [Debt(following, penalty)]
        penalty = 0

    return replace(
        shed,
        hands=hands,
        discards=(*shed.discards, play.card),
        suit=kind.suit or house.pack.suit_letters[str(play.suit)],
        turn=following,
        direction=direction,
        has_drawn=False,
        penalty=penalty,
        draw_four=draw_four,
        passes=0,
        pending=tuple(pending),
        deeds=shed.noting(Deed(seat, "played", move)),
    )


def _hands_moved(
    shed: Shed, hands: tuple[Pile, ...], seat: int, sources: tuple[int, ...]
) -> HandsMoved:
    # Sorted, since the order of a hand tells which cards were drawn when.
    secrets = tuple(
        Secret((taker,), {"hand": tuple(sorted(hands[source], key=shed.house.pack.place))})
        for taker, source in enumerate(sources)
        if taker != source
    )
    return HandsMoved(seat=seat, sources=sources, secrets=secrets)

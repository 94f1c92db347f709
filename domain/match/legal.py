"""Everything that one player may send to a match: the game's part and the match's own."""

from domain.match.claims import claim_options
from domain.match.commands import PLAYER_COMMANDS
from domain.match.draws import draw_options
from domain.match.forfeits import giving_up_options
from domain.match.pauses import pause_options
from domain.match.seating import offered_seat, open_seats
from domain.match.state import Match
from domain.rules import Legal
from scoresheet.record.canonical import Json


def legal_for(match: Match, player: str | None, now: int, given: Json | None = None) -> Legal:
    """`given` has the facts that a command would be decided with just now."""
    if player is None or match.outcome is not None:
        return Legal()
    held = match.seats_of(player)
    if match.status == "waiting":
        return Legal(options=_before_play(match, player, seated=bool(held)))
    # Moves carry no seat, so only those of the first seat on turn are listed.
    mover = next((seat for seat in held if seat in match.duties), None)
    moves = Legal().moves
    decisions: list[Json] = []
    options: list[Json] = []
    for seat in (seat for seat in held if seat not in match.retired):
        own = match.rules.legal(match.state, seat)
        if seat == mover:
            moves = own.moves
        named = {"seat": seat} if len(held) > 1 else {}
        decisions += (decision | named for decision in own.decisions)
        options += (
            option | named
            for option in (
                *pause_options(match, seat, now),
                *giving_up_options(match, seat),
                *draw_options(match, seat),
                *claim_options(match, seat, now, given or {}),
                *own.options,
                *([{"type": "cancel"}] if seat in match.free_to_leave else ()),
            )
        )
    if not match.terms.resigning:
        barred = {k.type_name() for k in (*PLAYER_COMMANDS, *match.rules.commands) if k.gives_up}
        options = [option for option in options if option["type"] not in barred]
    return Legal(moves, decisions, options)


def _before_play(match: Match, player: str, *, seated: bool) -> list[Json]:
    options: list[Json] = []
    if offered_seat(match, player) is not None:
        options += [{"type": "join"}, {"type": "decline"}]
    elif not seated and open_seats(match):
        options.append({"type": "join"})
    if seated or player == match.terms.host:
        options.append({"type": "cancel"})
    return options

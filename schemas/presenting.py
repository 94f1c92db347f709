"""Builds views by naming what a reader may see. A new field is private until it is named here."""

from collections.abc import Mapping, Sequence

from pydantic import TypeAdapter

from domain.bots import bots_for
from domain.guides.shelf import guide_to
from domain.match.amending import terms_are_open
from domain.match.claims import deadlines
from domain.match.conventions import departures
from domain.match.evolve import charged
from domain.match.lapses import has_gone_stale, next_lapse
from domain.match.legal import legal_for
from domain.match.pauses import is_paused
from domain.match.state import Match
from domain.members import Player
from domain.referee import Position
from domain.rules import AnyRules, Legal, Outcome
from scoresheet.record.canonical import Json


def player_view(player: Player) -> Json:
    view = {"id": player.id, "name": player.name}
    return view | {"bot": player.bot} if player.bot else view


def seat_view(kind: str, player: Player | None, *, taken: bool) -> Json:
    if player is None or taken:
        return {"kind": kind, "player": player and player_view(player)}
    return {"kind": kind, "player": None, "offered_to": player_view(player)}


def game_view(rules: AnyRules) -> Json:
    counts = list(rules.seat_counts)
    presets = rules.clock_presets(rules.settle({})[0])
    return {
        "slug": rules.slug,
        "name": rules.name,
        "family": rules.family,
        "version": rules.version,
        "seats": {"min": counts[0], "max": counts[-1], "counts": counts},
        "settings": rules.settings_form.model_json_schema(),
        "state": TypeAdapter(rules.state_view).json_schema(mode="serialization"),
        "commands": [kind.type_name() for kind in rules.commands],
        "clocks": {name: control and control.model_dump() for name, control in presets.items()},
        "default_clock": rules.customs.default_clock,
        "bots": [bot.slug for bot in bots_for(rules)],
        "rated": rules.customs.rated,
        "secrets": rules.has_secrets,
        "rules": rules.text(),
        "speeds": rules.speeds,
        "default_speed": rules.default_speed(),
        "aids": rules.aids,
        "guide": guide_to(rules.slug),
    }


def position_view(rules: AnyRules, position: Position) -> Json:
    return {
        "state": rules.view(position.state, position.turn),
        "turn": position.turn,
        "legal": _legal_view(position.legal),
        "outcome": _outcome_view(position.outcome),
        "notices": position.notices,
    }


def match_view(
    match: Match,
    head: str,
    reader: str,
    players: Mapping[str, Player],
    now: int,
    given: Json | None = None,
    *,
    opened: bool = False,
) -> Json:
    """`given` has the facts that a command would be decided with just now.

    `opened` says that the reader may see every sealed part, of this version and of all later ones.
    """
    rules, you, lapse = match.rules, match.seats_of(reader), next_lapse(match)
    state = charged(match, now).state if rules.customs.keeps_own_time else match.state
    return {
        "id": match.id,
        "game": rules.slug,
        "settings": match.terms.settings.model_dump(mode="json"),
        "status": match.status,
        "version": match.version,
        "head": head,
        "host": match.terms.host,
        "created_at": match.terms.created_at,
        "rated": match.unrated is None,
        "unrated_because": match.unrated,
        "resigning": match.terms.resigning,
        "terms_open": terms_are_open(match),
        "origin": match.terms.origin,
        "seats": [_match_seat_view(match, number, players) for number in range(len(match.seats))],
        "you": you,
        "turn": match.turn,
        "moves": match.moves,
        "state": rules.opened_view(state, you) if opened else rules.view(state, you),
        "legal": _legal_view(legal_for(match, reader, now, given)),
        "draw_offer": match.draw_offer.seat if match.draw_offer else None,
        "clock": _clock_view(match, now, given or {}),
        "due": lapse.at if lapse else None,
        "stale": has_gone_stale(match, now),
        "outcome": _outcome_view(match.outcome),
        "notices": match.terms.notices,
        **departures(match.terms.conventions),
    }


def for_one_seat(view: Json, match: Match, seat: int) -> Json:
    """Narrow the view of a reader who holds several seats. Even a list of moves shows a hand."""
    is_asked = match.status == "playing" and seat in match.duties
    legal = Legal(
        match.rules.legal(match.state, seat).moves if is_asked else Legal().moves,
        open_to(seat, view["legal"]["decisions"]),
        open_to(seat, view["legal"]["options"]),
    )
    return view | {"state": match.rules.view(match.state, [seat]), "legal": _legal_view(legal)}


def open_to(seat: int, bodies: Sequence[Json]) -> list[Json]:
    """Of the commands that a player of several seats may send, those for one."""
    return [body for body in bodies if body.get("seat", seat) == seat]


def _match_seat_view(match: Match, number: int, players: Mapping[str, Player]) -> Json:
    seat = match.seats[number]
    player = players.get(seat.player or seat.kept_for or "")
    view = seat_view(seat.kind, player, taken=seat.player is not None)
    if seat.player:
        view["custody"] = seat.custody
    if (away_since := match.standings[number].away_since) is not None:
        view["away_since"] = away_since
    return view


def _legal_view(legal: Legal) -> Json:
    return {"moves": legal.moves, "decisions": legal.decisions, "options": legal.options}


def _outcome_view(outcome: Outcome | None) -> Json | None:
    if outcome is None:
        return None
    return {"winners": outcome.winners, "reason": outcome.reason, "score": outcome.score}


def _clock_view(match: Match, now: int, given: Json) -> Json | None:
    control = match.terms.clock
    if control is None:
        return None
    running = {} if is_paused(match, now) else deadlines(match, given)
    clocks = [
        None if seat.bot else standing.clock or control.start()
        for seat, standing in zip(match.seats, charged(match, now).standings, strict=True)
    ]
    return {
        "control": control.model_dump(),
        "now": now,
        "deadline": min(running.values(), default=None),
        "remaining_ms": [clock and clock.reserve_ms for clock in clocks],
        "running": list(running),
        **{
            name: [clock and clock.extras()[name] for clock in clocks]
            for name in control.start().extras()
        },
    }

"""A match in words: who did what, the clocks, and the result."""

import json
from collections.abc import Sequence

from domain.record.layout import read_submission
from domain.record.verify import entry_of
from domain.results import is_draw
from domain.rules import AnyRules
from domain.runs.events import SEALED_MOVE
from scoresheet.client import MatchView
from scoresheet.record.canonical import Json

_SENTENCES = {
    "seat_taken": "{who} takes seat {seat}.",
    "terms_accepted": "{who} accepts the new terms.",
    "seat_left": "{who} has lost the connection.",
    "seat_returned": "{who} is back.",
    "draw_offered": "{who} offers a draw.",
    "draw_declined": "{who} declines the draw.",
    "double_offered": "{who} doubles.",
    "beaver_offered": "{who} takes, and redoubles at once.",
    "double_taken": "{who} takes.",
    "double_passed": "{who} passes.",
    "resignation_offered": "{who} offers to resign: {value}.",
    "resignation_declined": "{who} declines the resignation.",
    "resigned": "{who} resigns.",
    "forfeited": "{who} forfeits ({reason}).",
    "run_started": "{who} starts.",
    "run_paused": "{who} pauses.",
    "run_resumed": "{who} resumes.",
    "help_given": "{who} asks for help ({kind}).",
    "run_ended": "{who} is through ({reason}), with {points} points.",
    "dealt": "Deal {deal}.",
    "drawn": "{who} draws {count}.",
    "trick_won": "{who} takes the trick.",
    "seat_retired": "The server plays on for {who}.",
    "clocks_credited": "Time off, or time for which the server was down, has been given back.",
}
_SILENT = ("match_created", "match_started", "match_ended", "header_signed", "link_given")


def names(view: MatchView, rules: AnyRules) -> list[str]:
    """What to call each seat. At one keyboard, the players go by their sides."""
    sides, called = _sides(view, rules), []
    for seat, (held, side) in enumerate(zip(view["seats"], sides, strict=True)):
        if held["player"] and len(view["you"]) <= 1:
            called.append(held["player"]["name"] or f"Guest {seat}")
        else:
            # Partners share a side, so it does not tell them apart.
            called.append(side if side and sides.count(side) == 1 else f"Seat {seat}")
    # One bot may fill several seats, which a game with no sides draws by their numbers.
    return [
        f"{name} ({seat})" if called.count(name) > 1 and sides[seat] is None else name
        for seat, name in enumerate(called)
    ]


def who_is_who(view: MatchView, rules: AnyRules) -> str | None:
    sides = _sides(view, rules)
    if view["status"] == "waiting" or len(view["you"]) > 1 or None in sides:
        return None
    if view["you"]:
        return f"You are {sides[view['you'][0]]}."
    pairs = zip(names(view, rules), sides, strict=True)
    return "; ".join(f"{name} is {side}" for name, side in pairs) + "."


def spelt_out(entry: Json) -> Json:
    """An entry's event, with a secret move in place of its blank if the reader may know it."""
    event: Json = entry["event"]
    sent = read_submission(entry_of(entry)) if event.get("command", {}) is None else None
    if sent and "move" in sent.body:
        return event | {"data": event["data"] | {"move": sent.body["move"]}}
    return event


def narrate(event: Json, called: Sequence[str]) -> str | None:
    kind, seat, data = event["type"], event["seat"], event["data"]
    who = "" if seat is None else called[seat]
    match kind:
        case "move_played" if not data["move"]:
            return f"{who} cannot move."
        case "move_played" if data["move"] == SEALED_MOVE:
            return f"{who} makes a move."
        case "move_played":
            return f"{who} plays {data['move']}{' (forced)' if data.get('forced') else ''}."
        case "dice_rolled":
            return f"{who + ' rolls' if who else 'The opening roll is'} {_dashed(data['dice'])}."
        case "terms_changed":
            terms = {name: data.get(name, True) for name in ("settings", "clock", "resigning")}
            return (
                f"The host has changed the terms to {json.dumps(terms)}."
                " Until they act, the other players may cancel."
            )
        case "game_ended":
            winner = called[data["winner"]]
            return (
                f"{winner} wins the game ({data['result']}). The score is {_dashed(data['score'])}."
            )
    if kind in _SENTENCES:
        return _SENTENCES[kind].format_map(data | {"who": who, "seat": seat})
    if kind in _SILENT:
        return None
    what = kind.replace("_", " ")
    return f"{who}: {what}." if who else f"{what.capitalize()}."


def clocks(view: MatchView, called: Sequence[str]) -> str | None:
    if (clock := view["clock"]) is None:
        return None
    return "   ".join(
        f"{called[seat]} {ms // 60_000}:{ms // 1000 % 60:02}"
        + (f" + {periods[seat]} periods" if (periods := clock.get("periods_left")) else "")
        for seat, ms in enumerate(clock["remaining_ms"])
        if ms is not None
    )


def result(view: MatchView, called: Sequence[str]) -> str | None:
    if (outcome := view["outcome"]) is None:
        return None
    how = f"{outcome['reason']}{', ' + _dashed(outcome['score']) if outcome['score'] else ''}"
    if view["status"] != "finished":
        return f"The match is {view['status']}: {how}."
    if is_draw(outcome["winners"], outcome["reason"], len(called)):
        return f"Drawn: {how}."
    winners = " and ".join(called[seat] for seat in outcome["winners"])
    return f"Won by {winners}: {how}." if winners else f"No winner: {how}."


def _sides(view: MatchView, rules: AnyRules) -> list[str | None]:
    return [rules.side(view["state"], seat) for seat in range(len(view["seats"]))]


def _dashed(numbers: list[int]) -> str:
    return "-".join(map(str, numbers))

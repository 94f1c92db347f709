"""Seeded games reach the moves that a few turns of a real deal may never offer."""

import re
from pathlib import Path
from random import Random

import orjson

from domain.commands import Move
from tests.support.card_tables import CARD_GAMES, cards_for
from tests.support.tables import Seated
from workers.bots.tables.turns import command as sensible

DRAW_SCENES = Path(__file__).with_name("card_table_scenes.js").read_text()
SETTINGS = {"colour-cards": {"mode": "party", "length": 500}}
RARE = {
    "crazy-eights": {"CARD SUIT"},
    "president": {"give CARD", "give CARD CARD", "CARD CARD"},
    "big-two": {"CARD CARD CARD CARD CARD"},
    "gin-rummy": {"knock CARD", "take"},
    "euchre": {"discard CARD", "call N"},
    "spades": {"bid nil"},
    "cribbage": {"go"},
    "colour-cards": {"CARD SUIT", "CARD swap N", "CARD call", "challenge", "jump_in CARD"},
}


def kind_of(command):
    kind = re.sub(r"\b[0-9A-Z]{2}\b", "CARD", command["move"].replace("bid 1", "bid "))
    kind = re.sub(r"\b[0-9A-Z]\b", "N", kind)
    kind = re.sub(r"spades|hearts|diamonds|clubs|red|yellow|green|blue", "SUIT", kind)
    return kind if command["type"] == "move" else f"{command['type']} {kind}"


def entries_of(events, since=0):
    made = [
        {"event": {"version": since + n, "type": e.name, "seat": e.seat, "data": e.data()}}
        for n, e in enumerate(events, 1)
    ]
    made[-1]["sig"] = "it ends a command"
    return orjson.loads(orjson.dumps(made))


def scenes_of(slug, count):
    """One for each kind of move, and one as the second deal begins, from a game played so far."""
    game, chooser = Seated(slug, count, SETTINGS.get(slug), seed=1), Random(1)
    entries, scenes = entries_of(game.events), {}

    def scene(seat, legal, command):
        return {
            "state": game.view(*range(count)),
            "views": [game.view(), *(game.view(one) for one in range(count))],
            "turn": game.turn,
            "legal": {"moves": list(legal.moves), "decisions": [], "options": list(legal.options)},
            "seat": seat,
            "command": command,
            "move": command["move"],
            "cards": cards_for(command["move"], game.state.hands[seat]),
            "version": len(entries),
        }

    while not game.outcome:
        for seat in (*game.turn, *range(count)):
            legal = game.rules.legal(game.state, seat)
            for command in (*({"type": "move", "move": m} for m in legal.moves), *legal.options):
                if kind_of(command) not in scenes:
                    scenes[kind_of(command)] = scene(seat, legal, command)
        seat, deal = game.turn[0], game.state.deal
        if "dealt again" in scenes and RARE.get(slug, set()) <= scenes.keys():
            break
        # Random discards would never come to a knock.
        shown = game.shown_to_a_bot(seat)
        move = (
            sensible(shown, chooser)["move"]
            if slug == "gin-rummy"
            else chooser.choice(game.moves())
        )
        entries += entries_of(game.send(seat, Move(move=move)), len(entries))
        if game.state.deal > deal:
            first = {"type": "move", "move": game.moves()[0]}
            scenes["dealt again"] = scene(
                game.turn[0], game.rules.legal(game.state, game.turn[0]), first
            )
    assert RARE.get(slug, set()) <= scenes.keys(), slug
    last = [scenes.pop("dealt again")] if "dealt again" in scenes else []
    return game, [*scenes.values(), *last], entries


async def test_every_kind_of_move_is_picked_told_and_covered_as_the_server_would(ann):
    for slug, count in CARD_GAMES.items():
        game, scenes, entries = scenes_of(slug, count)
        views = [scene.pop("views") for scene in scenes]
        settings = game.settings.model_dump(mode="json")
        asked = {
            "slug": slug,
            "settings": settings,
            "count": count,
            "scenes": scenes,
            "entries": entries,
        }

        # As text, since Playwright is slow to pass large objects.
        run = f"async (text) => JSON.stringify(await (\n{DRAW_SCENES}\n)(JSON.parse(text)))"
        drawn = orjson.loads(await ann.page.evaluate(run, orjson.dumps(asked).decode()))

        assert drawn["sent"] == [scene["command"] for scene in scenes], slug
        assert drawn["narrowed"] == views, slug
        assert not re.search("undefined|NaN|null|object", " ".join(drawn["texts"] + drawn["lines"]))
        assert len(drawn["lines"]) >= sum("sig" in entry for entry in entries) - 1, slug
        assert ("Continue" in drawn["reckoning"]) == (game.state.deal > 1), slug
        assert drawn["pictured"] >= 4, slug

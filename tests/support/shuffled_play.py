"""Whole board games at one device, with every option on offer used at random."""

from domain.refusals import Refused
from tests.support.boards import Refereed
from tests.support.playing import Playing

_ENDINGS = ("resign", "abandon", "offer_draw")


def _choices(schema, definitions):
    """Every value that a settings schema allows."""
    if "$ref" in schema:
        return _choices(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    if "anyOf" in schema:
        return [value for part in schema["anyOf"] for value in _choices(part, definitions)]
    if "const" in schema or "enum" in schema:
        return schema.get("enum") or [schema["const"]]
    if schema["type"] == "integer":
        return list(range(schema["minimum"], schema["maximum"] + 1))
    if schema["type"] == "object":
        forms = [{}]
        for name, part in schema["properties"].items():
            forms = [
                form | {name: value} for form in forms for value in _choices(part, definitions)
            ]
        return forms
    return {"boolean": [False, True], "null": [None]}[schema["type"]]


def random_settings(rules, chooser, **fixed):
    schema = rules.settings_form.model_json_schema()
    while True:
        asked = {
            name: chooser.choice(_choices(part, schema.get("$defs")))
            for name, part in schema["properties"].items()
            if chooser.random() < 0.6
        }
        try:
            rules.settle(asked | fixed)
        except Refused:
            continue
        return asked | fixed


def check_random_match(rules, chooser, **fixed):
    """It ends, replays and verifies, and the referee reads its diagrams back."""
    settings = random_settings(rules, chooser, **fixed)
    game = Playing(rules.slug, settings, seats=["me"] * rules.seat_counts[0], seed=chooser.random())
    while game.match.status == "playing":
        legal = game.legal(0)
        options = [option for option in legal.options if option["type"] not in _ENDINGS]
        if options and chooser.random() < 0.1:
            _check_diagram(rules, settings, game)
            game.send(0, **chooser.choice(options))
        else:
            game.send(0, "move", move=chooser.choice(legal.moves))
    assert game.match.status == "finished"
    assert rules.draw(game.view(), 0)
    assert game.replayed() == game.match
    audit = game.verify()
    assert audit.whole
    assert audit.match == game.match


def _check_diagram(rules, settings, game):
    view = game.view()
    if view["opening"] is None:
        settings = {name: settings[name] for name in settings.keys() - {"opening"}}
        settings["size"] = view["grid"]["columns"]
        again = Refereed(rules.slug, start=view["diagram"], **settings)
        assert again.view["diagram"] == view["diagram"]
        assert again.moves == game.legal(0).moves

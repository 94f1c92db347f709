"""Whole board games at one device, with every option on offer used at random."""

from domain.refusals import Refused
from tests.support.boards import Refereed
from tests.support.playing import Playing

_ENDINGS = ("resign", "abandon", "offer_draw")


def _any_value(schema, whole, chooser):
    if "$ref" in schema:
        return _any_value(whole["$defs"][schema["$ref"].rpartition("/")[2]], whole, chooser)
    if "anyOf" in schema:
        return _any_value(chooser.choice(schema["anyOf"]), whole, chooser)
    if "properties" in schema:
        return {
            name: _any_value(part, whole, chooser) for name, part in schema["properties"].items()
        }
    if "minimum" in schema:
        return chooser.randint(schema["minimum"], schema["maximum"])
    plain = {"null": [None], "boolean": [False, True]}.get(schema["type"])
    return chooser.choice(plain or schema.get("enum") or [schema["const"]])


def random_settings(rules, chooser, **fixed):
    """Every setting is drawn from its schema, until they go together."""
    schema = rules.settings_form.model_json_schema()
    while True:
        settings = _any_value(schema, schema, chooser) | fixed
        try:
            rules.settle(settings)
        except Refused as refusal:
            if refusal.code != "bad_settings":
                raise
        else:
            return settings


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

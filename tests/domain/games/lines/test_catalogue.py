"""What each line game offers."""

import pytest

from domain.catalogue import standard_catalogue
from domain.games import lines
from domain.time_controls import DAY_MS
from tests.support.playing import Playing

GO_SIZES, DROP_SIZES = (9, 13, 15, 19), (7, 9, 10)
FIVE, STRANGE, SMALL = "Five in a row", "Strange boards", "Small boards"
# The family, the sizes, the default size, whether the opener is picked, and the most free turns.
TABLE = {
    "gomoku": (FIVE, GO_SIZES, 15, True, 2),
    "tournament-gomoku": (FIVE, GO_SIZES, 15, False, 2),
    "renju": (FIVE, GO_SIZES, 15, False, 2),
    "omok": (FIVE, GO_SIZES, 15, False, 2),
    "caro": (FIVE, GO_SIZES, 15, False, 2),
    "connect6": (FIVE, GO_SIZES, 15, True, 0),
    "misere-five": (FIVE, GO_SIZES, 15, True, 0),
    "hex-five": (FIVE, (7, 9, 11, 13), 11, True, 2),
    "drop-four": ("Drops", DROP_SIZES, 7, True, 1),
    "ring-drop": ("Drops", DROP_SIZES, 7, True, 1),
    "hole-drop": ("Drops", DROP_SIZES, 7, True, 1),
    "hot-drop": ("Drops", DROP_SIZES, 7, True, 1),
    "clear-drop": ("Drops", DROP_SIZES, 7, True, 1),
    "giveaway-drop": ("Drops", DROP_SIZES, 7, True, 0),
    "edge-drop": ("Drops", DROP_SIZES, 7, True, 0),
    "wormhole-drop": ("Drops", DROP_SIZES, 7, True, 1),
    "ninuki-renju": ("Turn and take", GO_SIZES, 15, True, 1),
    "sannuki-renju": ("Turn and take", GO_SIZES, 15, True, 1),
    "toroidal-five": (STRANGE, GO_SIZES, 15, True, 2),
    "obstacle-five": (STRANGE, GO_SIZES, 15, True, 1),
    "scattered-rocks": (STRANGE, (15,), 15, True, 1),
    "rockfall": (STRANGE, (15,), 15, True, 2),
    "tic-tac-toe": (SMALL, (3,), 3, True, 0),
    "wild-tic-tac-toe": (SMALL, (3,), 3, True, 0),
    "notakto": (SMALL, (3,), 3, False, 0),
    "trap-three": (SMALL, (5,), 5, True, 1),
    "square-four": (SMALL, (5,), 5, True, 1),
    "maker-and-breaker": (SMALL, (6,), 6, False, 1),
}
GAMES = [standard_catalogue().game(slug) for slug in TABLE]
"""A later variant states its own switches, in its own test."""
SQUARE_FIVES = {"gomoku", "tournament-gomoku", "renju", "omok", "caro", "connect6", "misere-five"}
CAPTURES = {"ninuki-renju", "sannuki-renju"}
ROCKY = {"obstacle-five", "scattered-rocks", "rockfall"}


def test_the_games_have_their_families_sizes_openers_and_free_turns():
    rows = (rules.game for rules in GAMES)
    found = {r.slug: (r.family, r.sizes, r.size, len(r.openers) == 3, r.free_turns) for r in rows}

    assert found == TABLE


@pytest.fixture(scope="module")
def schemas():
    return {rules.slug: rules.settings_form.model_json_schema() for rules in GAMES}


@pytest.mark.parametrize(
    ("setting", "slugs"),
    [
        ("line", {"gomoku", "toroidal-five", *ROCKY}),
        ("rows", {"drop-four"}),
        ("star_blocks", {*SQUARE_FIVES, *CAPTURES, "toroidal-five"}),
        ("handicap", {*SQUARE_FIVES, *CAPTURES, *ROCKY} - {"misere-five"}),
        ("resizing", SQUARE_FIVES | CAPTURES),
        ("length_limit", {slug for slug in TABLE if TABLE[slug][0] != SMALL}),
    ],
)
def test_a_setting_is_in_the_schema_of_just_the_games_that_offer_it(schemas, setting, slugs):

    assert {slug for slug in schemas if setting in schemas[slug]["properties"]} == slugs


def test_games_that_cannot_be_drawn_have_no_draw_offers():
    never_drawn = {rules.slug for rules in GAMES if not rules.customs.draw_offers}

    assert never_drawn == {"misere-five", "giveaway-drop", "notakto", "maker-and-breaker"}


def test_no_two_games_have_the_same_rules_text():
    assert len({tuple(rules.text().values()) for rules in lines.GAMES}) == len(lines.GAMES)


@pytest.mark.parametrize(
    ("slug", "part", "words"),
    [
        ("renju", "object", "Black wins with exactly 5 in a row, and white with 5 or more"),
        ("renju", "play", "Black may not make an overline, a double four or a double three"),
        ("renju", "house_rules", "taraguchi-10"),
        ("sannuki-renju", "play", "exactly 2 or 3 enemy stones"),
        ("rockfall", "board", "After stone 8, chance puts 20 rocks and 2 hotspots"),
        ("tic-tac-toe", "object", "make 3 in a row"),
        ("caro", "object", "the edge of the board does not"),
        ("gomoku", "board", "15×15, or by choice 9, 13 or 19"),
    ],
)
def test_the_rules_text_follows_the_row(slug, part, words):
    assert words in standard_catalogue().game(slug).text()[part]


def test_only_tic_tac_toe_expires_and_it_takes_seven_idle_days():
    game = Playing("tic-tac-toe")
    game.play("b2")
    game.wait(7 * DAY_MS - 1)
    assert game.timeout() == []

    game.wait(1)
    game.timeout()

    assert game.match.status == "expired"
    assert [rules.slug for rules in GAMES if rules.customs.expires_after_ms] == ["tic-tac-toe"]

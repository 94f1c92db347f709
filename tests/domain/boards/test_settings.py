import pytest

from domain.catalogue import standard_catalogue
from tests.support.boards import Refereed, refusal
from tests.support.playing import Playing, types

HEAD_START = {"colour": "black", "free_turns": 1}


def test_the_schema_shows_what_the_game_offers_with_its_defaults():
    offered = standard_catalogue().game("drop-four").settings_form.model_json_schema()["properties"]

    assert (offered["size"]["enum"], offered["size"]["default"]) == ([7, 9, 10], 7)
    assert offered["opening"]["const"] == "free"
    assert not offered.keys() & {"line", "handicap", "star_blocks", "resizing"}
    assert all(setting["description"] for setting in offered.values())


def test_a_setting_that_the_game_lacks_is_refused_by_name():
    refused = refusal("tic-tac-toe", star_blocks=True)

    assert (refused.code, refused.facts) == ("unknown_field", {"field": "settings.star_blocks"})


@pytest.mark.parametrize(
    ("slug", "settings", "field"),
    [
        ("gomoku", {"size": 14}, "size"),
        ("gomoku", {"size": "15"}, "size"),
        ("gomoku", {"size": 15.0}, "size"),
        ("gomoku", {"size": [15]}, "size"),
        ("gomoku", {"opening": "rif"}, "opening"),
        ("renju", {"opener": "white"}, "opener"),
        ("gomoku", {"head_start": {"colour": "black"}}, "head_start"),
        ("gomoku", {"head_start": HEAD_START | {"free_turns": 3}}, "head_start.free_turns"),
        ("gomoku", {"head_start": HEAD_START, "opening": "pro"}, "opening"),
        ("gomoku", {"head_start": HEAD_START, "seat_swap": True}, "seat_swap"),
        ("gomoku", {"star_blocks": True, "resizing": True}, "resizing"),
        ("drop-four", {"length_limit": "half"}, "length_limit"),
    ],
)
def test_bad_settings_are_refused_with_the_field_at_fault(slug, settings, field):
    refused = refusal(slug, **settings)

    assert (refused.code, refused.facts) == ("bad_settings", {"field": f"settings.{field}"})


def test_seat_0_holds_the_openers_colour_and_moves_first():
    game = Refereed("gomoku", "h8", opener="white")

    assert game.view["colours"] == ["white", "black"]
    assert (game.view["points"]["white"], game.turn) == (["h8"], (1,))


def test_the_lot_for_the_opener_is_drawn_from_the_seed_as_the_match_starts():
    games = [Playing("tic-tac-toe", {"opener": "lot"}, seed=seed) for seed in range(12)]

    for game in games:
        *_, started, drawn = game.events()
        assert types([started, drawn]) == ["match_started", "opener_drawn"]
        assert game.view()["colours"][0] == game.view()["to_move"] == drawn["data"]["colour"]
        assert game.match.turn == [0]
    assert {game.view()["to_move"] for game in games} == {"black", "white"}


@pytest.mark.parametrize("opener", ["white", "lot"])
def test_an_opening_makes_black_the_opener_and_says_so(opener):
    game = Playing("gomoku", {"opener": opener, "opening": "swap"})

    assert game.view()["to_move"] == "black"
    assert game.match.terms.notices == ("Black opens, as always in the swap opening.",)


def test_resigning_has_the_reason_resign():
    game = Playing("gomoku")

    game.send(1, "resign")

    assert (game.match.outcome.winners, game.match.outcome.reason) == ((0,), "resign")


def test_a_draw_can_be_agreed():
    game = Playing("gomoku")
    game.send(0, "offer_draw")

    game.send(1, "accept_draw")

    assert game.match.outcome.reason == "agreement"


@pytest.mark.parametrize(("limit", "plies"), [("half", 40), ("three-quarters", 60)])
def test_a_length_limit_draws_the_game(limit, plies):
    moves = ["forfeit"] * (plies - 1)

    assert Refereed("gomoku", moves, size=9, length_limit=limit).result is None
    assert Refereed("gomoku", [*moves, "a1"], size=9, length_limit=limit).result == ((), "length")


def test_a_win_on_the_last_ply_outranks_the_length_limit():
    moves = ["forfeit"] * 39 + ["e1"]

    game = Refereed("gomoku", moves, "white=a1,b1,c1,d1", size=9, length_limit="half")

    assert game.result == ((1,), "line")


def test_a_number_in_quotes_is_told_so():
    assert "without quotes" in refusal("gomoku", size="15").detail

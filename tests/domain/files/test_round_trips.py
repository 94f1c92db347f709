"""Export, then import, gives the same moves."""

from random import Random

import pytest

from domain.files.formats import likeliest_formats, standard_formats
from domain.refusals import Refused
from tests.support.choosing import play_some, resignations
from tests.support.files import Transcribed, exported, one
from tests.support.playing import Playing

FORMATS = [(slug, each.name) for slug, listed in standard_formats().items() for each in listed]
SMALL = {"go": {"size": 9}}


def moves_of(game):
    return [(event["seat"], event["data"]["move"]) for event in game.events("move_played")]


@pytest.mark.parametrize(("slug", "name"), FORMATS)
def test_a_random_match_comes_back_with_its_moves_and_its_result(slug, name):
    game = play_some(Playing(slug, SMALL.get(slug)), Random(slug), 150)
    if game.match.status == "playing" and name != "txt":
        game.send(game.on_turn, game.match.rules.customs.giving_up)
    text = exported(game, name)

    again = Transcribed(slug, text)

    assert moves_of(again) == moves_of(game)
    assert again.match.outcome == game.match.outcome
    assert again.verify().match == again.match
    assert exported(again, name) == text
    assert name == "txt" or slug in [each.rules.slug for each in likeliest_formats(text)][:2]


@pytest.mark.parametrize("seed", range(12))
def test_a_backgammon_match_comes_back_with_its_cube_and_its_resignations(seed):
    chooser = Random(seed)
    money = {"length": 0, "beavers": True, "auto_doubles": 2}
    game = Playing("backgammon", money if seed % 2 else {"length": 21}, seed=seed)
    while game.match.status == "playing" and game.match.version < 250:
        game.play_one_at_random(chooser)
        if game.match.status == "playing" and chooser.random() < 0.03:
            seat = chooser.randrange(2)
            if offers := resignations(game, seat):
                game.send(seat, **chooser.choice(offers))

    again = Transcribed("backgammon", exported(game))

    assert moves_of(again) == moves_of(game)
    assert again.view()["games"] == game.view()["games"]
    assert again.view()["board"] == game.view()["board"]


@pytest.mark.parametrize(
    ("slug", "settings"),
    [
        ("go", {"size": 9, "head_start": {"colour": "black", "odds": 4}}),
        ("go", {"size": 13, "head_start": {"colour": "white", "free_turns": 2}}),
        ("gomoku", {"opener": "white", "line": 6, "star_blocks": True}),
        ("gomoku", {"opener": "lot", "size": 9, "length_limit": "half"}),
        ("gomoku", {"opening": "swap2"}),
        ("gomoku", {"head_start": {"colour": "black", "free_turns": 2}}),
        ("connect6", {"opener": "white"}),
        ("renju", {"opening": "yamaguchi"}),
        ("checkers", {"opener": "white"}),
        ("russian-draughts", {"head_start": {"colour": "black", "odds": 2}}),
        ("reversi", {"centre": "laid", "opener": "white"}),
        ("reversi", {"head_start": {"colour": "white", "odds": 3}}),
        ("mini-reversi", {"size": 6}),
    ],
    ids=str,
)
def test_unusual_settings_come_back_as_the_same_board_and_players(slug, settings):
    game = play_some(Playing(slug, settings), Random(1), 45)

    again = one(slug, exported(game))

    def by_colour(view, names):
        return dict(zip(view["colours"], names, strict=True))

    assert again.view["diagram"] == game.view()["diagram"]
    assert by_colour(again.view, again.heading.players) == by_colour(
        game.view(), ["player-0", "player-1"]
    )
    assert again.result[1] == (game.match.outcome.reason if game.match.outcome else "unfinished")


def test_a_move_that_was_taken_back_is_not_written():
    game = Playing("gomoku", seats=["me", "me"])
    game.play("h8", "a1")
    game.send(0, "take_back")
    game.play("i9")

    assert [move for _, move in moves_of(Transcribed("gomoku", exported(game)))] == ["h8", "i9"]


def test_a_board_that_was_resized_is_written_at_its_last_size():
    game = Playing("gomoku", {"size": 13, "resizing": True})
    game.play("g7", "a1")
    game.send(0, "offer_resize", size=15)
    game.send(1, "accept_resize")
    game.play("a1")

    assert one("gomoku", exported(game)).view["diagram"] == game.view()["diagram"]


def test_a_turn_that_a_format_cannot_write_is_refused_by_name():
    game = Playing("checkers", {"head_start": {"colour": "black", "free_turns": 1}})
    game.play("11-15")

    with pytest.raises(Refused, match="without a move") as caught:
        exported(game)
    assert caught.value.code == "cannot_export"


@pytest.mark.parametrize("slug", ["backgammon", "chess", "checkers", "go", "reversi"])
def test_names_stay_text(slug):
    names = ['a"] [Result "1-0"] \\', "b]W[aa] {(;: 7\nÜ Ю 李"]
    game = play_some(Playing(slug), Random(2), 6)

    again = one(slug, exported(game, players=names))

    assert again.heading.players == [names[0], names[1].replace("\n", " ")]
    assert (again.match.moves, again.result) == (game.match.moves, ((), "unfinished"))


@pytest.mark.parametrize("slug", ["backgammon", "chess", "checkers", "go", "reversi"])
def test_a_match_that_still_waits_for_a_player_is_written_with_no_moves(slug):
    game = Playing(slug, seats=["me", "open"])

    again = one(slug, exported(game, players=["host", None]))

    assert (again.heading.players, again.match.moves) == (["host", None], 0)

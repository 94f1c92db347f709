import orjson
import pytest

from domain.games.tile_crossword.board import points_for_solving
from domain.runs.puzzle import Effort
from tests.support.playing import Playing

CATS = "place cat 0,0; place topic 2,0 down"


def run(bag="catopicsexq", **settings):
    """The first seven tiles are the hand."""
    solution = [[x, 0, "?a" if tile == "?" else tile] for x, tile in enumerate(bag)]
    return Playing("tile-crossword", settings, puzzle={"bag": bag, "solution": solution})


def table(game):
    return {(t["x"], t["y"]): "?" * t["wild"] + t["letter"] for t in game.view(0)["tiles"]}


def hand(game):
    return "".join(game.view(0)["hand"])


def why(game, move):
    before = game.match
    refusal = game.refused(0, "move", move=move)
    assert game.match == before
    return refusal.facts.get("reason", refusal.code)


def test_a_word_is_written_through_the_tiles_that_are_down():
    game = run()
    game.play("place cat 0,0", "place top 2,0 down")
    assert table(game) == {(0, 0): "c", (1, 0): "a", (2, 0): "t", (2, 1): "o", (2, 2): "p"}
    assert hand(game) == "ic"


@pytest.mark.parametrize(
    ("move", "row"),
    [
        ("move 0,0 3,0", ".atc"),
        ("move 0,0:2,0 1,0", ".cat"),
        ("move 2,5:1,0 2,0", "c.at"),
        ("swap 0,0 1,0", "act."),
        ("lift 1,0", "c.t."),
        ("lift 1,-3:9,3", "c..."),
        ("lift all; place pact 0,0", "pact"),
        ("  LIFT  1 , 0 ;; Place Ó 1,0 ACROSS\n", "cot."),
        ("ｌｉｆｔ　１，０；ｐｌａｃｅ　ｏ　１、０", "cot."),
    ],
)
def test_tiles_move_freely_and_none_is_lost(move, row):
    game = run()
    game.play("place cat 0,0", move)
    assert table(game) == {(x, 0): tile for x, tile in enumerate(row) if tile != "."}
    assert sorted([*hand(game), *table(game).values()]) == sorted("catopic")


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place zoo 0,5", "not_in_hand"),
        ("place pop 0,5", "not_in_hand"),
        ("place ?z 0,5", "not_in_hand"),
        ("place cop 0,0", "square_taken"),
        ("move 0,0 1,0", "square_taken"),
        ("move 7,7 8,8", "square_empty"),
        ("swap 0,0 7,7", "square_empty"),
        ("lift 1,0; lift 1,0", "square_empty"),
        ("name 0,0 b", "not_a_wild"),
        ("place o 60,0", "too_wide"),
        ("place o 0,-60", "too_wide"),
        ("move 0,0:2,0 998,0", "off_the_table"),
        ("draw", "hand_not_empty"),
        ("trade z", "not_in_hand"),
        ("trade o; place s 3,0", "bag_comes_last"),
        ("place c4t 0,5", "not_in_alphabet"),
        ("place o? 0,5", "unreadable_move"),
        ("place \u200b 0,5", "unreadable_move"),
        ("place o 1000,0", "unreadable_move"),
        ("place o 0,5 up", "unreadable_move"),
        ("trade op", "unreadable_move"),
        ("cat", "unreadable_move"),
        (";", "unreadable_move"),
    ],
)
def test_a_refused_move_says_why_and_changes_nothing(move, reason):
    game = run()
    game.play("place cat 0,0")
    assert why(game, move) == reason


def test_a_grid_may_span_sixty_squares():
    game = run()
    game.play("place c -30,-30; place a 29,29")
    assert len(table(game)) == 2


def test_a_draw_needs_an_empty_hand_and_a_sound_grid():
    game = run()
    game.play("place cat 0,0; place opic 0,5")
    assert why(game, "draw") == "not_words"
    assert why(game, "lift all; place tic 0,0; place capo 0,5; draw") == "not_connected"
    game.play(f"lift all; {CATS}")
    assert game.view(0)["can_draw"]

    game.play("draw")

    assert (hand(game), game.view(0)["in_bag"]) == ("s", 3)


def test_a_trade_goes_to_the_back_and_brings_the_next_three_while_there_are_three():
    game = run("catopic" + "sexq?")
    game.play("trade p")
    assert hand(game) == "catoic" + "sex"
    game.play("trade c")
    assert hand(game) == "atoicsex" + "q?p"
    assert not game.view(0)["can_trade"]
    assert why(game, "trade a") == "bag_too_small"


def test_a_wild_keeps_its_name_in_every_word_until_it_is_renamed_or_lifted():
    game = run("ca?opic" + "s")
    game.play("place ca?t 0,0; place top 2,0 down")
    assert [line["word"] for line in game.view(0)["words"]] == ["cat", "top"]
    game.play("name 2,0 m")
    assert [line["word"] for line in game.view(0)["words"]] == ["cam", "mop"]
    game.play("lift 2,0")
    assert hand(game) == "ic?"


def test_the_view_says_which_runs_are_not_words_and_which_tiles_are_loose():
    game = run()
    game.play("place cat 0,0; place tpo 2,0 down; place i 5,5")
    seen = game.view(0)
    assert seen["not_words"] == [{"x": 2, "y": 0, "direction": "down", "letters": "tpo"}]
    assert seen["loose"] == [{"x": 5, "y": 5, "letter": "i", "wild": False}]
    assert not seen["sound"]
    assert "Not words: tpo\nNot joined: 5,5" in game.match.rules.draw(seen, 0)


def test_kana_are_typed_as_they_are_read_and_shown_with_their_credit():
    game = run("かんへきよねん" + "あ", language="ja")
    game.play("place カンペキ 0,0; place きょねん 3,0 down")
    seen = game.view(0)
    assert [line["word"] for line in seen["words"]] == ["かんぺき", "きょねん"]
    assert "EDICT" in seen["attribution"]
    assert why(game, "place ー 9,9") == "no_such_tile"


def test_the_last_tile_solves_it_only_on_a_sound_grid():
    game = run("catopic" + "s", hints=True)
    game.send(0, "hint")
    game.play(f"{CATS}; draw", "place s 1,2")
    assert game.match.status == "playing"
    assert why(game, "draw") == "bag_empty"
    game.wait(30_000)

    game.play("move 1,2 3,0")

    assert (game.match.outcome.reason, game.match.outcome.score) == ("solved", (80 + 70 - 50,))
    assert game.verify().match == game.match


def test_giving_up_earns_nothing_and_shows_the_solution():
    game = Playing("tile-crossword")
    game.send(0, "resign")
    assert game.match.outcome.score == (0,)
    assert len(game.view(0)["solution"]) == 40


@pytest.mark.parametrize(
    ("seconds", "hints", "points"),
    [
        (600, 0, 800),
        (0, 0, 1000),
        (1, 0, 1000),
        (2, 0, 999),
        (9000, 0, 500),
        (600, 3, 650),
        (0, 21, 0),
    ],
)
def test_points_for_fifty_tiles(seconds, hints, points):
    assert points_for_solving(50, Effort(elapsed_ms=seconds * 1000, hints=hints)) == points


def test_help_spells_a_word_in_the_hand_longest_first_and_goes_round():
    game, spelt = run("xvv?oqb" + "sea", hints=True), []
    for _ in range(3):
        game.send(0, "hint")
        spelt.append((game.view(0)["hint"], hand(game)))
    assert spelt == [("box", "boxvv?q"), ("ox", "oxbvv?q"), ("box", "boxvv?q")]
    assert game.view(0)["runs"][0]["hints"] == 3

    game.play("trade q")
    assert "hint" not in game.view(0)
    game.send(0, "hint")
    assert game.view(0)["hint"] == "above"


def test_help_with_nothing_to_spell_is_free_and_help_must_have_been_allowed():
    game = run("qqvv??z" + "a", hints=True)
    assert game.refused(0, "hint").code == "no_word_in_hand"
    assert game.view(0)["runs"][0]["hints"] == 0
    assert run().refused(0, "hint").code == "no_hints"


def test_the_bag_and_solution_are_shown_to_nobody_and_the_table_to_its_player_alone():
    game = run("catopic" + "sexq")
    game.play(CATS)
    assert b"sexq" not in orjson.dumps([game.view(0), game.record(0)])
    assert "solution" not in game.view(0)
    assert not {"hand", "tiles", "words", "solution"} & {*game.view()}
    assert b"topic" not in orjson.dumps(game.record())
    game.send(0, "pause")
    assert not {"hand", "tiles", "words"} & {*game.view(0)}

from unicodedata import normalize

import pytest


def rows(game):
    return [(row["guess"], "".join(row["marks"])) for row in game.view(0)["rows"]]


@pytest.mark.parametrize(
    ("name", "typed", "word"),
    [
        ("en", "TULIP", "tulip"),
        ("en", "  tu lip\n", "tulip"),
        ("en", "ｔｕｌｉｐ", "tulip"),
        ("fr", "Élève", "eleve"),
        ("fr", normalize("NFD", "élève"), "eleve"),
        ("fr", "cœur", "coeur"),
        ("de", "HÄNDE", "hände"),
        ("de", normalize("NFD", "Hände"), "hände"),
        ("ja", "ガッコウ", "がっこう"),
        ("ja", normalize("NFD", "がっこう"), "がっこう"),
        ("ja", "　ケーキ　", "けーき"),
        ("ja", "ｹｰｷ", "けーき"),
    ],
)
def test_a_guess_counts_as_its_clean_spelling(hiding, name, typed, word):
    game = hiding(word, list=name)
    game.play(typed)
    assert rows(game) == [(word, "H" * len(word))]
    assert game.view(0)["words"] == [word]
    assert game.verify().whole


@pytest.mark.parametrize(
    ("typed", "reason", "says"),
    [("rose", "wrong_length", "5 places"), ("zzzzz", "not_in_list", "not in the word list")],
)
def test_a_refused_guess_costs_no_row_and_says_why(hiding, typed, reason, says):
    game = hiding("tulip")
    refusal = game.refused(0, "move", move=typed)
    assert (refusal.code, refusal.facts["reason"]) == ("illegal_move", reason)
    assert says in refusal.detail
    assert rows(game) == []


def test_a_guess_with_a_sharp_s_is_refused(hiding):
    assert "ß" in hiding("hände", list="de").refused(0, "move", move="große").detail


def test_a_guess_may_be_repeated(hiding):
    game = hiding("tulip")
    game.play("stare", "stare")
    assert len(rows(game)) == 2


def test_no_guess_follows_the_end(hiding):
    game = hiding("tulip")
    game.play("tulip")
    assert game.refused(0, "move", move="stare").code == "match_over"


def test_a_secret_that_the_list_has_dropped_can_still_be_guessed(hiding):
    game = hiding("qqqqq")
    game.play("qqqqq")
    assert game.match.outcome.reason == "solved"


def broken(game, guess):
    refusal = game.refused(0, "move", move=guess)
    return refusal.facts["reason"], refusal.detail


def test_strict_keeps_hits_in_place_and_every_copy_that_was_shown(hiding):
    game = hiding("level", strict=True)
    game.play("hello")
    reason, detail = broken(game, "stare")
    assert reason == "breaks_strict"
    assert "place 2 must be e" in detail
    assert "l 2 times" in broken(game, "metal")[1]


def test_strict_lets_a_miss_return_and_a_near_stay_where_it_was(hiding):
    game = hiding("level", strict=True)
    game.play("hello", "hello")
    assert len(rows(game)) == 2


def test_strict_in_kana_wants_only_the_base_of_an_inexact_hit(hiding):
    game = hiding("かばん", list="ja", strict=True)
    game.play("はかま")
    assert "は" in broken(game, "さかな")[1]
    game.play("ばかり")


def test_with_several_words_strict_asks_for_any_one_unfinished_board(hiding):
    game = hiding("tulip", "stare", mode="two-words", strict=True)
    game.play("built", "quilt", "stare")
    assert broken(game, "start")[0] == "breaks_strict"


def test_a_board_stops_once_its_word_is_found(hiding):
    game = hiding("tulip", "stare", mode="two-words")
    game.play("tulip", "built")
    view = game.view(0)
    assert (view["found"], game.match.status) == ([True, False], "playing")
    assert view["rows"][1]["boards"] == [None, list("----N")]
    assert "words" not in view


def test_an_onlooker_sees_marks_but_no_letters(hiding):
    game = hiding("tulip")
    game.play("built")
    assert game.view(1)["rows"] == [{"guess": None, "marks": list("-HNNN")}]


def test_the_share_line_is_squares_alone(hiding):
    game = hiding("tulip", daily=True, strict=True)
    game.play("built", "tulip")
    share = "Scoresheet en-5 #24 2/7*\n⬜🟩🟨🟨🟨\n🟩🟩🟩🟩🟩"
    assert game.view(0)["share"] == game.view(1)["share"] == share


def test_every_view_and_guess_in_kana_carries_the_dictionarys_credit(hiding):
    game = hiding("さくら", list="ja")
    game.play("しかく")
    assert "EDRDG" in game.view(0)["attribution"] or "EDICT" in game.view(0)["attribution"]
    assert game.view(0)["attribution"] in str(game.record(0)[-1])

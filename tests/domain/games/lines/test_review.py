"""The story of a game's threats, and its review under other rules."""

import pytest

from domain.boards.events import BoardResized, TurnPassed
from domain.catalogue import standard_catalogue
from domain.events import MovePlayed
from domain.games.lines.review import compared_with, notes_on
from domain.games.lines.story import Story
from domain.referee import referee

OVERLINE = "e8 a1 f8 a3 g8 a5 i8 a7 j8 a9 h8"
CAPTURE = "h8 i8 a1 j8 k8"


def told(moves, slug="gomoku", start=None, **settings):
    rules = standard_catalogue().game(slug)
    story = Story(referee(rules, settings, start).state)
    for move in moves.split():
        seat = story.play.mover
        event = MovePlayed(seat=seat, move=move)
        if move == "forfeit":
            event = TurnPassed(seat=seat, reason="forfeit")
        elif move.isdecimal():
            event = BoardResized(seat=seat, size=int(move))
        story = story.after(event, rules.evolve(story.play, event))
    return story


def notes(moves, slug="gomoku", **settings):
    found = notes_on(told(moves, slug, **settings))
    return {note.rules: (note.difference, note.stone.ply, note.shape) for note in found}


def test_an_overline_is_forbidden_in_renju_and_wins_nothing_where_five_must_be_exact():
    assert notes(OVERLINE) == {
        "renju": ("forbidden-elsewhere", 11, "overline"),
        "tournament-gomoku": ("would-not-win", 11, None),
        "caro": ("would-not-win", 11, None),
    }


def test_an_overline_that_did_nothing_would_have_won_earlier():
    found = notes(f"{OVERLINE} o1", "tournament-gomoku")

    assert found["gomoku"] == found["omok"] == ("earlier-win", 11, None)
    assert "caro" not in found


def test_only_the_first_difference_is_noted():
    found = notes("f8 a1 g8 a3 h9 a5 h10 a7 h8 a9 i8 c1 k8 c3 j8")

    assert found["renju"] == found["omok"] == ("forbidden-elsewhere", 9, "double-three")


def test_a_stone_that_would_have_captured_is_noted_and_a_real_capture_ends_the_comparison():
    assert set(notes(CAPTURE).values()) == {("capture-elsewhere", 5, None)}
    assert set(notes(CAPTURE)) == {"ninuki-renju", "sannuki-renju"}
    assert notes(f"{CAPTURE} o1 e3 o3 f3 o5 g3 o7 i3 o9 j3 o11 h3", "ninuki-renju") == {}
    assert notes("h8 i8 a1 j8 a3 k8 l8", "ninuki-renju") == {
        "sannuki-renju": ("capture-elsewhere", 7, None)
    }


def test_the_opener_and_lost_turns_are_kept():
    assert "renju" not in notes(OVERLINE, opener="white")
    assert notes(OVERLINE.replace("a3", "forfeit"))["renju"][1] == 11


def test_a_handicap_stays_in_the_real_game():
    handicap = {"colour": "black", "exact_line": True}

    assert notes(OVERLINE, handicap=handicap)["omok"] == ("earlier-win", 11, None)


def test_a_game_with_another_length_of_line_has_nothing_to_be_compared_with():
    assert compared_with(told("h8", line=4)) == []


def test_stones_are_followed_through_a_resizing():
    story = told("h8 a1 i8 a3 j8 a5 k8 19", resizing=True)

    assert [story.point_of(stone) for stone in story.losing_moves] == ["c7"]
    assert notes("h8 i8 a1 j8 19 m10", resizing=True)["ninuki-renju"][:2] == (
        "capture-elsewhere",
        5,
    )


def test_stones_are_followed_when_the_bottom_row_is_cleared():
    story = told("a b c d e f a g", "clear-drop")

    assert [story.point_of(stone) for _, stone in story.backwards()][:3] == [None, "a1", None]


@pytest.mark.parametrize(("reply", "ignored"), [("k8", 0), ("d1", 0), ("o15", 1)])
def test_neither_a_block_nor_a_four_ignores_a_threat(reply, ignored):
    story = told(reply, start="black=h8,i8,j8 white=a1,b1,c1 turn=white")

    assert story.ignored == (0, ignored)


def test_a_winner_can_have_made_a_losing_move():
    story = told("a1 h8 a3 i8 a5 j8 o1 k8 o3 c10 g8 c12 l8")

    assert [(stone.seat, stone.move) for stone in story.losing_moves] == [(0, "o1")]
    assert story.reading.outlook_of(0) != "lost"

import pytest

from domain.bots import Bot
from tests.support.boards import Refereed, board_of, diagram, pictured, refusal, why_illegal
from tests.support.playing import Playing

GRID = board_of("go", size=9).grid
KO = pictured(
    GRID,
    """
    . X O .
    X O . O
    . X O .
    """,
)


def go(moves=(), start=None, **settings):
    return Refereed("go", moves, start, size=9, **settings)


def why_not(moves, start=None):
    return why_illegal("go", moves, start, size=9)


def test_the_columns_skip_i_and_a_refusal_says_so():
    assert Refereed("go").view["grid"]["letters"] == "abcdefghjklmnopqrst"
    assert "other than i" in refusal("go", "i5").detail


@pytest.mark.parametrize(
    ("text", "move"),
    [(" Q 16", "q16"), ("[pd]", "q16"), ("PASS", "pass"), ("[]", "pass"), ("[tt]", "pass")],
)
def test_other_spellings_are_read(text, move):
    assert Refereed("go", [text]).view["last_move"] == move


@pytest.mark.parametrize("text", ["ok", "[pd]", "k1", "a10"])
def test_a_word_or_a_point_off_the_board_is_no_move(text):
    assert refusal("go", text, size=9).code == "unreadable_move"


def test_a_stone_needs_an_empty_point():
    assert why_not("e5 e5") == "point_occupied"


def test_every_group_that_loses_its_last_liberty_is_captured():
    start = pictured(
        GRID,
        """
        X . X X .
        O . O O X
        """,
    )

    game = go("b1", start)

    assert game.view["points"]["white"] == []
    assert game.view["captured"] == {"black": 3, "white": 0}


def test_liberties_are_not_diagonal_and_do_not_go_round_the_edge():
    assert go("b5", "black=a4,a6 white=a5").view["points"]["white"] == []
    assert go("h5", "black=j4,j6 white=j5,a4,a6").view["points"]["white"] == ["a4", "a6"]


@pytest.mark.parametrize("start", ["white=a2,b1", "black=b1 white=a2,b2,c1"])
def test_suicide_is_illegal_whatever_the_size_of_the_group(start):
    assert why_not("a1", start) == "suicide"
    assert "a1" not in go(start=start).moves


def test_a_stone_with_no_liberty_may_capture_or_join_a_group_that_has_one():
    assert "c2" in go(start=KO).moves
    assert "a1" in go(start="black=b1 white=a2,b2").moves


def test_a_ko_cannot_be_retaken_at_once():
    taken = go("c2", KO)

    assert taken.view["ko"] == "b2"
    assert "b2" not in taken.moves
    assert why_not("c2 b2", KO) == "ko"


@pytest.mark.parametrize("between", ["h8 h2", "pass h2", "h8 pass", "forfeit h2"])
def test_any_other_move_or_a_pass_lifts_the_ban(between):
    assert go(f"c2 {between} b2", KO).view["ko"] == "c2"


def test_a_snapback_is_not_a_ko():
    start = diagram(GRID, black=[(1, 0), (1, 1)], white=[(0, 0), (0, 2), (1, 2), (2, 0), (2, 1)])

    game = go("b9 a9", start)

    assert game.view["captured"] == {"black": 1, "white": 3}
    assert game.view["points"]["black"] == []


@pytest.mark.parametrize("black", ["me", {"bot": "go-bot"}], ids=["person", "bot"])
def test_anybody_may_repeat_a_board_by_sending_two_and_returning_one(black, monkeypatch):
    monkeypatch.setattr("domain.bots.BOTS", [Bot("go-bot", "Go Bot", ("Territory and races",))])
    game = Playing("go", {"size": 9}, seats=[black, "open"])
    game.join(1)
    game.play("a2", "b2", "b1", "c2", "e5", "d1")
    before = game.view()["points"]

    game.play("c1", "a1", "b1")

    assert (game.view()["points"], game.view()["to_move"]) == (before, "white")


def test_two_passes_on_an_empty_board_are_a_win_for_white_on_komi():
    game = Refereed("go", "pass pass")

    assert (game.result, game.outcome.score) == (((1,), "territory"), (0, 0))
    assert game.view["komi_half_points"] == 13


def test_a_stone_between_two_passes_keeps_the_game_going():
    game = go("pass e5 pass")

    assert (game.outcome, game.view["passes_in_a_row"]) == (None, 1)


def test_area_is_stones_and_the_regions_that_touch_one_colour():
    start = pictured(
        GRID,
        """
        X X X . O O O
        . . X . O . O
        """,
    )

    game = go("pass pass", start)

    assert game.view["territory"] == {"black": ["a1", "b1"], "white": ["f1"]}
    assert game.view["area"] == {"black": 6, "white": 6}
    assert game.outcome.score == (6, 6)


def test_a_stone_left_standing_is_alive_and_prisoners_score_nothing():
    assert go("pass pass", "black=a2,b2,c2,c1 white=a1").outcome.score == (79, 1)
    assert go("b1 pass pass", "black=a2 white=a1,j9").outcome.score == (3, 1)


@pytest.mark.parametrize(("lead", "winner"), [(6, 1), (7, 0)])
def test_black_needs_a_lead_of_seven(lead, winner):
    black = [f"{letter}5" for letter in GRID.letters[: lead + 1]]

    game = go("pass pass", f"black={','.join(black)} white=e8")

    assert (game.outcome.winners, game.outcome.score) == ((winner,), (lead + 1, 1))


def test_an_endless_cycle_of_kos_is_counted_at_eight_plies_a_point():
    start = "black=a2,b1,b3,a5,b4,b6,c5,a8,b7,b9 white=b2,c1,c3,d2,c4,c6,d5,b8,c7,c9,d8"
    triple_ko = ["c2", "b5", "c8", "b2", "c5", "b8"] * 108

    game = go(triple_ko, start)

    assert go(triple_ko[:-1], start).outcome is None
    assert (game.view["plies"], game.outcome.reason) == (8 * 81, "territory")
    assert game.outcome.score == tuple(game.view["area"].values())


def test_a_diagram_carries_the_ko_and_the_passes():
    taken, passed = go("c2", KO).view["diagram"], go("pass").view["diagram"]

    assert taken.endswith("turn=white ko=b2")
    assert why_not("b2", taken) == "ko"
    assert passed == "black= white= turn=white passes=1"
    assert go("pass", passed).outcome.reason == "territory"
    assert go(start="black=e5 passes=2").outcome.score == (81, 0)


@pytest.mark.parametrize(
    "start",
    [
        "black=a1 white=a2,b1",
        "ko=e5",
        "black=e5 ko=e5",
        "ko=z1",
        "passes=3",
        f"{KO} ko=c2 passes=1",
    ],
)
def test_a_start_that_go_could_not_hold_is_refused(start):
    assert refusal("go", start=start, size=9).code == "bad_start"

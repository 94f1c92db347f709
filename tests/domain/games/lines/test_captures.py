import pytest

from tests.support.boards import Refereed, refusal


def test_a_flanked_pair_is_captured_and_its_points_can_be_played_again():
    game = Refereed("ninuki-renju", "d1", "black=a1 white=b1,c1")

    assert game.view["diagram"] == "black=a1,d1 white= turn=white captured=2,0"
    assert game.view["captured"] == {"black": 2, "white": 0}
    assert {"b1", "c1"} <= set(game.moves)


@pytest.mark.parametrize(
    ("slug", "enemies", "taken"),
    [
        ("ninuki-renju", 1, 0),
        ("ninuki-renju", 3, 0),
        ("sannuki-renju", 1, 0),
        ("sannuki-renju", 2, 2),
        ("sannuki-renju", 3, 3),
        ("sannuki-renju", 4, 0),
    ],
)
def test_only_runs_of_the_right_length_are_captured(slug, enemies, taken):
    start = f"black=a1 white={','.join(f'a{row + 2}' for row in range(enemies))}"

    assert Refereed(slug, f"a{enemies + 2}", start).view["captured"]["black"] == taken


def test_one_stone_captures_in_all_eight_directions_at_once():
    start = (
        "black=e8,k8,h5,h11,e5,k11,e11,k5 white=f8,g8,i8,j8,h6,h7,h9,h10,f6,g7,i9,j10,f10,g9,i7,j6"
    )

    game = Refereed("ninuki-renju", "h8", start)

    assert game.view["points"]["white"] == []
    assert (game.result, game.outcome.score) == (((0,), "captures"), (16, 0))


def test_playing_in_between_two_enemy_stones_is_safe():
    game = Refereed("ninuki-renju", "c1", "black=a1,d1 white=b1 turn=white")

    assert game.view["points"]["white"] == ["b1", "c1"]


def test_neither_the_edge_nor_a_rock_closes_a_capture():
    assert Refereed("ninuki-renju", "c1", "white=a1,b1").view["captured"]["black"] == 0
    game = Refereed("ninuki-renju", "g4", "white=e4,f4", star_blocks=True)
    assert game.view["captured"]["black"] == 0


@pytest.mark.parametrize(
    ("slug", "before", "wins"),
    [
        ("ninuki-renju", 6, False),
        ("ninuki-renju", 8, True),
        ("sannuki-renju", 12, False),
        ("sannuki-renju", 14, True),
    ],
)
def test_reaching_the_tally_wins(slug, before, wins):
    game = Refereed(slug, "d1", f"white=a1 black=b1,c1 turn=white captured=0,{before}")

    assert game.result == (((1,), "captures") if wins else None)


def test_a_line_comes_before_the_tally():
    start = "black=a1,d2,d3,d4,d5 white=b1,c1 captured=8,0"

    assert Refereed("ninuki-renju", "d1", start).result == ((0,), "line")


def test_a_line_wins_even_if_a_pair_could_be_captured_out_of_it():
    assert Refereed("ninuki-renju", "e5", "black=a5,b5,c5,d5,c6 white=c7").result == ((0,), "line")


@pytest.mark.parametrize("tally", ["1", "a,b", "1,2,3", "-1,0", "10,10", "999,0"])
def test_an_impossible_tally_is_refused(tally):
    assert refusal("ninuki-renju", start=f"captured={tally}").code == "bad_start"

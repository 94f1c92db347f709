"""Rocks, hotspots and the fall."""

import pytest

from domain.boards.stones import EMPTY
from tests.support.boards import Refereed, board_of, refusal, why_illegal
from tests.support.playing import Playing, types

GRID = board_of("rockfall").grid


def features(game):
    points = game.view()["points"]
    return {name: points[name] for name in points if name not in ("black", "white")}


def fall(seed=0):
    """The whole layout of a seed, found by playing eight stones where nothing is aimed."""
    board = board_of("rockfall")
    table = Playing("rockfall", seed=seed).match.table(0, {})
    landed = board.due(board.start()._replace(features_due=True), table.chance)
    clear = [name for name in GRID.points if name not in landed.rocks + landed.hotspots]
    return landed, clear[::3]


@pytest.mark.parametrize(
    ("slug", "counts"),
    [
        ("obstacle-five", {"rocks": 6, "hotspots": 2}),
        ("hole-drop", {"rocks": 1}),
        ("hot-drop", {"rocks": 1, "hotspots": 1}),
        ("wormhole-drop", {"mouths": 2}),
    ],
)
def test_features_are_drawn_at_the_start_anywhere_but_the_bottom_row(slug, counts):
    layouts = [features(Playing(slug, {"size": 9}, seed=seed)) for seed in range(60)]

    assert all({name: len(layout[name]) for name in layout} == counts for layout in layouts)
    rows = {point[1:] for layout in layouts for points in layout.values() for point in points}
    assert rows == set("23456789")


def test_scattered_rocks_can_lie_anywhere_but_the_centre():
    layouts = [features(Playing("scattered-rocks", seed=seed)) for seed in range(120)]

    assert {(len(each["rocks"]), len(each["hotspots"])) for each in layouts} == {(12, 2)}
    used = {point for layout in layouts for points in layout.values() for point in points}
    assert set(GRID.points) - used == {"h8"}


def test_the_seed_alone_decides_the_layout():
    one, again, other = (features(Playing("obstacle-five", seed=seed)) for seed in (1, 1, 2))

    assert one == again != other


@pytest.mark.parametrize("feature", ["rocks", "hotspots"])
def test_nothing_is_played_on_a_feature(feature):
    assert why_illegal("obstacle-five", "h8", f"{feature}=h8") == "point_occupied"


def test_no_line_crosses_a_rock():
    assert Refereed("obstacle-five", "f5", "black=a5,b5,d5,e5 rocks=c5").result is None


def test_a_run_can_hold_both_hotspots():
    assert Refereed("obstacle-five", "e5", "black=a5,c5 hotspots=b5,d5").result == ((0,), "line")


def test_one_hotspot_serves_both_colours_at_once():
    start = "black=e8,f8,g8 white=h5,h6,h7 hotspots=h8 turn="

    assert Refereed("obstacle-five", "i8", f"{start}black").result == ((0,), "line")
    assert Refereed("obstacle-five", "h9", f"{start}white").result == ((1,), "line")


def test_a_diagram_holds_no_more_features_than_its_game():
    assert refusal("hole-drop", start="rocks=a2,b2").code == "bad_start"
    assert refusal("hole-drop", start="hotspots=a2").code == "bad_start"
    assert refusal("wormhole-drop", start="mouths=a2").code == "bad_start"
    assert refusal("gomoku", start="rocks=a2").code == "bad_start"


def test_the_fall_is_part_of_the_eighth_stone_and_unknown_until_then():
    landed, clear = fall()
    game = Playing("rockfall")
    game.play(*clear[:7])
    assert features(game) == {}
    assert not any(f'"{rock}"' in str(game.record(0)).replace("'", '"') for rock in landed.rocks)

    events = game.play(clear[7])

    assert types(events) == ["move_played", "features_placed"]
    assert features(game) == {"rocks": list(landed.rocks), "hotspots": list(landed.hotspots)}
    assert (len(landed.rocks), len(landed.hotspots)) == (20, 2)
    assert types(game.play(clear[8])) == ["move_played"]
    assert game.verify(0).match.state == game.match.state


def test_a_rock_or_hotspot_aimed_at_a_stone_is_lost_and_not_drawn_again():
    landed, clear = fall()
    game = Playing("rockfall")

    game.play(landed.rocks[0], landed.hotspots[0], *clear[:6])

    assert features(game) == {"rocks": list(landed.rocks[1:]), "hotspots": [landed.hotspots[1]]}


def test_a_hotspot_that_would_complete_a_line_is_lost_and_its_point_must_still_be_played():
    landed, clear = fall()
    target = GRID.points[landed.hotspots[0]]
    ray = next(ray for ray in (GRID.rays(way)[target] for way in GRID.directions) if len(ray) > 3)
    four = [GRID.names[cell] for cell in ray[:4]]
    elsewhere = [point for point in clear if point not in four][::2]
    game = Playing("rockfall")

    game.play(*(point for pair in zip(four, elsewhere, strict=False) for point in pair))

    assert game.match.status == "playing"
    assert game.match.state.position.cells[target] == EMPTY
    assert features(game)["hotspots"] == [landed.hotspots[1]]
    game.play(landed.hotspots[0])
    assert game.match.outcome.winners == (0,)


def test_passes_and_forfeits_do_not_count_towards_the_eight_stones():
    head_start = {"colour": "black", "free_turns": 2}
    moves = "a1 c1 e1 forfeit g1 i1 k1 m1"

    seven = Refereed("rockfall", moves, head_start=head_start)
    eight = Refereed("rockfall", f"{moves} o1", head_start=head_start)

    assert (seven.view["plies"], "rocks" in seven.view["points"]) == (10, False)
    assert "rocks" in eight.view["points"]


def test_nothing_falls_if_the_eighth_stone_wins():
    game = Refereed("rockfall", "a1 a3 c1 b3 e1 c3 g1 d3", line=4)

    assert game.result == ((1,), "line")
    assert "rocks" not in game.view["points"]


def test_taking_back_the_eighth_stone_lifts_the_fall_and_replaying_it_drops_the_same():
    _, clear = fall()
    game = Playing("rockfall", seats=["me", "me"])
    game.play(*clear[:8])
    fallen = features(game)

    game.send(0, "take_back")
    assert features(game) == {}

    game.play(clear[9])
    assert features(game) == fallen != {}


@pytest.mark.parametrize(
    ("size", "rocks"),
    [
        (9, "c3 c7 g3 g7"),
        (13, "d4 d10 j4 j10"),
        (15, "d4 d12 l4 l12"),
        (19, "d4 d10 d16 j4 j16 p4 p10 p16"),
    ],
)
def test_star_blocks_are_rocks_on_the_star_points_but_the_centre(size, rocks):
    game = Refereed("gomoku", size=size, star_blocks=True)

    assert game.view["points"]["rocks"] == rocks.split()
    assert len(game.moves) == size * size - len(rocks.split())


def test_a_diagram_cannot_put_a_stone_on_a_star_block():
    assert refusal("gomoku", start="black=d4", star_blocks=True).code == "bad_start"

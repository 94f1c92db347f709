"""The boards, the camps and the order of play."""

import pytest

from domain.catalogue import standard_catalogue
from domain.refusals import Refused
from tests.support.boards import Refereed, board_of
from tests.support.playing import Playing

STAR_POINTS = {
    "top": "j14 k14 k15 l14 l15 l16 m14 m15 m16 m17",
    "upper right": "n10 n11 n12 n13 o11 o12 o13 p12 p13 q13",
    "lower right": "j5 k5 k6 l5 l6 l7 m5 m6 m7 m8",
    "bottom": "e1 e2 e3 e4 f2 f3 f4 g3 g4 h4",
    "lower left": "a5 b5 b6 c5 c6 c7 d5 d6 d7 d8",
    "upper left": "e10 e11 e12 e13 f11 f12 f13 g12 g13 h13",
}
OPPOSITE = dict(zip(STAR_POINTS, [*STAR_POINTS][3:] + [*STAR_POINTS][:3], strict=True))


def by_seat(view, field):
    return [view[field][colour] for colour in view["colours"]]


def corner(size, rows, *, bottom=False, right=False):
    grid = board_of("halma", size=size).grid
    return grid.named(
        grid.at(size - 1 - row if bottom else row, size - 1 - column if right else column)
        for row, length in enumerate(rows)
        for column in range(length)
    )


@pytest.mark.parametrize(
    ("slug", "size", "rows"),
    [
        ("halma", 8, (4, 3, 2, 1)),
        ("halma", 10, (4, 4, 3, 2)),
        ("halma", 16, (5, 5, 4, 3, 2)),
        ("halma-party", 16, (5, 5, 4, 3, 2)),
    ],
)
def test_in_halma_for_two_black_races_from_the_top_left_to_whites_corner(slug, size, rows):
    view = Refereed(slug, size=size).view

    camps = [corner(size, rows), corner(size, rows, bottom=True, right=True)]
    assert view["colours"] == ["black", "white"]
    assert (by_seat(view, "points"), by_seat(view, "targets")) == (camps, camps[::-1])


def test_in_halma_for_four_thirteen_pieces_start_in_each_corner_clockwise():
    view = Refereed("halma-party", seats=4).view

    corners = [(False, False), (False, True), (True, True), (True, False)]
    camps = [corner(16, (4, 4, 3, 2), bottom=bottom, right=right) for bottom, right in corners]
    assert (by_seat(view, "points"), by_seat(view, "targets")) == (camps, camps[2:] + camps[:2])


@pytest.mark.parametrize(
    ("slug", "homes"),
    [
        ("chinese-checkers", ["top", "bottom"]),
        ("chinese-checkers-party", ["top", "bottom"]),
        ("chinese-checkers-party", ["top", "lower right", "lower left"]),
        ("chinese-checkers-party", ["upper right", "lower right", "lower left", "upper left"]),
        ("chinese-checkers-party", list(STAR_POINTS)),
    ],
)
def test_on_the_star_each_seat_races_from_its_point_to_the_one_opposite(slug, homes):
    view = Refereed(slug, seats=len(homes)).view

    assert by_seat(view, "points") == [STAR_POINTS[home].split() for home in homes]
    assert by_seat(view, "targets") == [STAR_POINTS[OPPOSITE[home]].split() for home in homes]


def test_distance_is_rows_plus_columns_in_halma_and_steps_on_the_star():
    halma = Refereed("halma", start="black=a16,o3 white=c15").view
    star = Refereed("chinese-checkers", start="black=m17,q13 white=i9").view

    assert halma["distances"] == {"black": 30 + 3, "white": 3}
    assert star["distances"] == {"black": 16 + 12, "white": 8}


@pytest.mark.parametrize(
    ("slug", "seats"),
    [("halma-party", 4), ("chinese-checkers-party", 3), ("chinese-checkers-party", 6)],
)
def test_a_group_plays_in_seat_order_and_is_never_rated(slug, seats):
    game, movers = Playing(slug, seats=seats), []

    for _ in range(seats + 1):
        movers.append(game.on_turn)
        game.play(game.legal(game.on_turn).moves[0])

    assert movers == [*range(seats), 0]
    assert game.match.unrated


@pytest.mark.parametrize(
    ("slug", "seats"), [("halma", 4), ("halma-party", 3), ("chinese-checkers-party", 5)]
)
def test_a_table_that_the_board_has_no_camps_for_is_refused(slug, seats):
    with pytest.raises(Refused, match="seats"):
        Refereed(slug, seats=seats)


def test_when_white_opens_seat_0_starts_from_whites_camp():
    answer = Refereed("chinese-checkers", opener="white")

    assert answer.view["colours"] == ["white", "black"]
    assert {move.split("-")[0] for move in answer.moves} < set(STAR_POINTS["bottom"].split())


def test_the_rules_text_follows_the_row():
    halma, party = (
        " ".join(standard_catalogue().game(slug).text().values())
        for slug in ("halma", "chinese-checkers-party")
    )

    for says in ("10, 13 or 19 pieces", "8 directions", "200 turns each", "no move passes"):
        assert says in halma
    for says in ("With 6 players", "6 directions", "400 turns each", "is skipped", "third player"):
        assert says in party

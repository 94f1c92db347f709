from domain.boards.colours import BLACK, WHITE
from domain.boards.state import Seating


def test_seats_take_the_colours_in_order_starting_from_the_opener():
    assert Seating.of(seats=2, colours=2, opener=WHITE).colours == [WHITE, BLACK]
    assert Seating.of(seats=3, colours=3, opener=0).colours == [0, 1, 2]


def test_partners_take_their_colours_turns_in_rotation():
    seating, movers = Seating.of(seats=4, colours=2, opener=BLACK), []
    for colour in (BLACK, WHITE) * 3:
        movers.append(seating.holders[colour][0])
        seating = seating.after_turn(colour)

    assert movers == [0, 1, 2, 3, 0, 1]
    assert seating.colours == [BLACK, WHITE, BLACK, WHITE]

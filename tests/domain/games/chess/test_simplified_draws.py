import pytest

from domain.referee import referee
from tests.support.chess import CHESS

SHUFFLE = "Ra2 Kd8 Ra1 Ke8 "


def under_both(moves="", fen=None):
    """FIDE's position, and the simplified one."""
    both = ({}, {"draw_rules": "simplified"})
    return [referee(CHESS, settings, fen, moves.split()).state for settings in both]


def test_the_default_is_left_out_of_the_terms():
    assert CHESS.settle({"draw_rules": "fide"})[0].model_dump() == {}


@pytest.mark.parametrize(
    ("moves", "fen", "claim"),
    [
        (SHUFFLE * 4, "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "threefold-repetition"),
        ("Ra2", "4k3/8/8/8/8/8/8/R3K3 w - - 149 90", "fifty-moves"),
    ],
)
def test_a_fifth_repetition_and_75_moves_still_need_a_claim(moves, fen, claim):
    fide, simplified = under_both(moves, fen)

    assert fide.outcome is not None
    assert (simplified.outcome, simplified.claimable_draw) == (None, claim)


def test_fifty_moves_outranks_a_repetition():
    both = under_both(SHUFFLE * 2, "4k3/8/8/8/8/8/8/R3K3 w - - 92 90")

    assert [each.claimable_draw for each in both] == ["threefold-repetition", "fifty-moves"]


def test_any_double_step_makes_a_position_of_its_own():
    both = under_both("e4 e5 " + "Nf3 Nf6 Ng1 Ng8 " * 2)

    assert [each.repetitions for each in both] == [3, 2]


@pytest.mark.parametrize(
    ("pieces", "drawn"),
    [
        ("4k3/8/8/8/8/8/8/4K3", True),
        ("4k3/8/8/8/8/8/8/1N2K3", True),
        ("4k3/8/8/8/8/8/8/2B1K3", True),
        ("4kb2/8/8/8/8/8/8/2B1K3", True),
        ("2b1k3/8/8/8/8/8/8/2B1K3", False),
        ("1n2k3/8/8/8/8/8/8/1N2K3", False),
        ("4k3/8/8/8/8/8/8/B1B1K3", False),
    ],
)
def test_too_little_material_is_at_most_one_piece_a_side(pieces, drawn):
    _, simplified = under_both(fen=f"{pieces} w - - 0 1")

    assert (simplified.outcome is not None) == drawn

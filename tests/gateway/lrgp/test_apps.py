from domain.rules import Outcome
from gateway.lrgp.apps import APPS, Turn
from tests.support.mesh import CHESS


def test_a_rook_that_goes_from_e1_to_g1_has_not_castled():
    turn = Turn(["e1d2", "a7a6", "a1e1", "a6a5", "e1g1"], 0, "ab", None)

    assert APPS[CHESS].write(turn)["m"] == "e1g1"


def test_too_little_material_is_ins():
    turn = Turn(["e1d2"], 0, "ab", Outcome((), "insufficient-material"))

    assert APPS[CHESS].write(turn) == {"m": "e1d2", "n": 0, "x": "draw", "r": "ins"}

import gzip

import pytest

from domain.games.pipes.levels import LEVELS
from scoresheet.levels.__main__ import main
from scoresheet.levels.number_link import LinkMaker
from tests.support.level_proofs import as_steps, link_answers


def test_the_maker_makes_the_released_levels_again_and_then_keeps_them(tmp_path, capsys):
    arguments = ["pipes/5x5", "--out", str(tmp_path)]

    assert main(arguments) == main(arguments) == 0

    (made,) = (tmp_path / "pipes").iterdir()
    assert gzip.decompress(made.read_bytes()) == gzip.decompress(LEVELS.file("5x5").read_bytes())
    assert capsys.readouterr().out.endswith("pipes/5x5: kept\n")


def test_an_unknown_size_is_refused_with_those_that_exist(capsys):
    with pytest.raises(SystemExit):
        main(["pipes/4x4"])

    assert "pipes/5x5" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("size", "twists"), [(10, ()), *((6, twists) for twists in LinkMaker.lessons)], ids=str
)
def test_a_new_board_of_number_link_has_one_answer(size, twists):
    made = LinkMaker(size, size).candidate(twists, "a test", 0)

    assert link_answers(made.board) == [as_steps(made.answer)]
    assert set(twists) <= set(made.twists)

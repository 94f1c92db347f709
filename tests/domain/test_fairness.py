import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats

from domain.fairness import fit, upper_tail


@pytest.mark.parametrize("degrees", [1, 2, 3, 4, 5, 20, 35])
def test_the_tail_is_that_of_scipy(degrees):
    for chi_square in (0, 1e-9, 0.3, 1, 3.841, 11.07, 50, 400, 1200, 1e7):
        expected = stats.chi2.sf(chi_square, degrees)
        assert upper_tail(chi_square, degrees) == pytest.approx(expected, rel=1e-9, abs=1e-300)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 400), st.integers(1, 5)), min_size=2, max_size=6))
def test_a_fit_is_that_of_scipy(outcomes):
    found = fit(*zip(*outcomes, strict=True))

    theirs = stats.chisquare(found.counts, found.expected)
    assert (found.chi_square, found.p_value) == pytest.approx(tuple(theirs), rel=1e-9, abs=1e-300)


def test_doubles_are_expected_one_time_in_six():
    assert fit([10, 50], [1, 5]).p_value == 1
    assert fit([30, 30], [1, 5]).p_value < 1e-10


def test_too_few_rolls_are_marked_and_none_give_no_figure():
    assert [fit([5, rest], [1, 5]).enough for rest in (24, 25)] == [False, True]
    assert (fit([0, 0], [1, 5]).chi_square, fit([0, 0], [1, 5]).p_value) == (None, None)

from itertools import count

import pytest

from projections import pace


@pytest.fixture
def rests(monkeypatch):
    """Each look at the thread's clock finds 2 ms more of work done."""
    taken, ticks = [], count()
    monkeypatch.setattr(pace.time, "thread_time", lambda: next(ticks) * 0.002)
    monkeypatch.setattr(pace.time, "sleep", taken.append)
    return taken


def test_a_fold_rests_in_proportion_to_its_work_while_others_wait(rests):
    with pace.giving_way(lambda: True):
        assert list(pace.paced(range(40))) == list(range(40))

    assert rests == pytest.approx([0.002 * pace.REST_FOR_WORK] * 3)


def test_a_long_stint_earns_no_long_rest(rests, monkeypatch):
    monkeypatch.setattr(pace.time, "thread_time", count().__next__)
    with pace.giving_way(lambda: True):
        pace.give_way()

    assert rests == [pace.LONGEST_REST_S]


def test_a_fold_that_holds_nobody_up_never_rests(rests):
    with pace.giving_way(lambda: False):
        list(pace.paced(range(40)))

    assert rests == []


def test_a_rebuild_on_the_same_thread_afterwards_never_rests(rests):
    with pytest.raises(ZeroDivisionError), pace.giving_way(lambda: True):
        _ = 1 / 0

    list(pace.paced(range(40)))

    assert rests == []

import pytest

from domain.kept_records import KeptRecord
from domain.progress.imported import imported_xp


def worth(*sources):
    sites = [{"site": f"site {number}", **source} for number, source in enumerate(sources)]
    return imported_xp(KeptRecord.model_validate({"name": "someone", "sources": sites}))


def played(kind="ordinary", **tally):
    return {"classes": [{"kind": kind, **tally}]}


@pytest.mark.parametrize("kind", ["ordinary", "regular", "Friendly", "ladder"])
def test_an_ordinary_game_pays_25_and_50_more_for_a_win(kind):
    assert worth(played(kind, won=2, lost=3, drawn=1)) == 6 * 25 + 2 * 50


def test_tournament_games_pay_half_as_much_again_rounded_half_up_once_per_site():
    assert worth(played("tournament", won=1, lost=2)) == 113 + 75
    assert worth({"classes": [{"kind": "tournament", "lost": 1}] * 2}) == 75
    assert worth(*[played("tournament", lost=1)] * 2) == 38 + 38


def test_an_unknown_class_of_play_pays_nothing():
    assert worth(played("simultaneous", won=40)) == 0


@pytest.mark.parametrize(
    ("last_active", "points"),
    [
        ("2001-03-09", 0),
        ("2001-03-10", 1000),
        ("2005-03-09", 4000),
        ("2005-03-10", 5000 + 10_000),
        ("2010-03-10", 10_000 + 10_000 + 25_000),
    ],
)
def test_each_whole_year_pays_1000_with_more_at_five_and_ten(last_active, points):
    dates = {"joined": "2000-03-10", "last_active": last_active}
    assert worth(played(lost=100) | dates) == 2500 + points


def test_years_need_both_dates_and_100_games_on_that_site():
    dates = {"joined": "2000-03-10", "last_active": "2010-03-10"}
    assert worth(played(lost=99) | dates, played(lost=1)) == 2500
    assert [worth(played(lost=100) | {name: day}) for name, day in dates.items()] == [2500, 2500]


def test_every_milestone_reached_pays_per_game_name_summed_across_sites():
    here = {"games": [{"game": "Gomoku", "won": 60, "lost": 50}, {"game": "Go", "won": 9}]}
    there = {"games": [{"game": "gomoku", "won": 40, "drawn": 10}, {"game": "Hex", "won": 1}]}
    assert worth(here, there) == (250 + 2500) + (50 + 150) + 250

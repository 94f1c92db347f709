from domain.catalogue import standard_catalogue
from domain.offering import CatalogueChanged, Offering
from tests.support.chronicle import Chronicle

WORDS = {"hidden-word": "Puzzles", "tile-crossword": "Puzzles"}


def test_six_solves_a_day_pay_and_six_puzzles_played_out():
    story = Chronicle()
    for reason in ("solved", "out-of-guesses", "time") * 7:
        story.run("one", reason=reason)
    story.wait(days=1)
    story.run("one")

    assert story.paid("one", "puzzle_solved") == [25] * 7
    assert story.paid("one", "puzzle_played_out") == [5] * 6
    assert story.tables() == story.tables(batch=7)


def test_a_daily_edition_pays_once_however_often_it_is_solved():
    story = Chronicle()
    for day in ("2027-01-04", "2027-01-04", "2027-01-03"):
        story.run("one", day=day)

    assert story.paid("one", "puzzle_solved") == [25, 25]


def test_giving_up_earns_nothing_but_a_first_play_and_that_only_after_an_entry():
    story = Chronicle()
    story.run("one", reason="resigned", entries=0)
    story.run("one", reason="expired")
    story.run("other", reason="resigned")

    assert story.earned("one") == {}
    assert story.earned("other") == {"first_play": 50, "first_in_family": 150}


def test_a_solve_counts_on_the_boards_of_its_game_and_family_until_it_is_voided():
    story = Chronicle()
    run = story.run("one")
    assert story.totals("one")["game/hidden-word", "all"] == 75
    assert story.totals("one")["family/words", "all"] == 225

    story.void(run)

    assert story.totals("one") == {}


def test_a_run_neither_adds_to_a_win_streak_nor_breaks_it():
    story = Chronicle()
    story.play("one", "other", times=2)
    story.run("one")
    story.run("one", reason="out-of-guesses")
    assert story.paid("one", "win_streak_3") == []

    story.play("one", "other")

    assert story.paid("one", "win_streak_3") == [75]


def test_every_family_and_every_game_include_the_puzzles_but_no_family_of_them_is_won():
    story = Chronicle({"gomoku": "Lines", **WORDS})
    story.play("one", "other")
    story.run("one")
    assert story.earned("one", "every") == {"every_family": 2000}

    story.run("one", game="tile-crossword")

    assert story.earned("one", "every") == {"every_family": 2000, "every_game": 5000}
    assert story.earned("one", "family_won") == {}
    assert "Words" not in Offering(CatalogueChanged.to(standard_catalogue()).games).contests


def test_races_fill_no_house():
    story = Chronicle()
    for _ in range(20):
        story.move(story.start("one", "other", game="hidden-word", edition={"variety": "any"}), 1)
    assert story.paid("one", "full_house") == []

    for _ in range(20):
        story.move(story.start("one", "other"), 1)

    assert story.paid("one", "full_house") == [500]

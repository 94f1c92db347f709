import pytest

from domain.catalogue import standard_catalogue
from domain.games.dice_war.rounds import DiceThrown
from domain.referee import played_on
from domain.refusals import Refused
from domain.tables.events import SeatRetired
from tests.support.tables import Seated


def throw(game, *faces):
    """As if these had come up, a die each. 0 is for a seat that sits out."""
    state = game.state
    thrown = DiceThrown(
        round=state.round, war=state.stake - 1, faces=tuple((n,) if n else () for n in faces)
    )
    game.state = played_on(game.rules, state, [thrown], game.table)


def test_one_move_throws_everybodys_dice_from_the_seed():
    game = Seated("dice-war", 3, {"dice": 2, "sides": 20})
    chance = game.table.chance("throw/1/0")

    _, thrown, _ = game.play("Roll")

    assert thrown.faces == tuple((chance.below(20) + 1, chance.below(20) + 1) for _ in range(3))


def test_the_single_highest_total_wins_one_and_the_next_seat_throws():
    game = Seated("dice-war", 3)

    throw(game, 2, 2, 5)

    assert (game.state.scores, game.turn) == ((0, 0, 1), [1])


def test_on_a_tie_for_highest_only_the_tied_throw_again():
    game = Seated("dice-war", 4)
    throw(game, 1, 6, 3, 6)
    assert (game.turn, game.view()["throwers"]) == ([1], [1, 3])

    _, thrown, _ = game.play("roll")

    assert list(map(len, thrown.faces)) == [0, 1, 0, 1]


def test_each_war_raises_the_stake_by_one_until_it_is_won():
    game = Seated("dice-war", 3)

    for faces in (4, 4, 4), (5, 1, 5), (1, 0, 2):
        throw(game, *faces)

    assert (game.state.scores, game.view()["stake"], game.view()["round"]) == ((0, 0, 3), 1, 2)


def test_a_round_still_tied_after_100_wars_is_void():
    game = Seated("dice-war")
    for _ in range(100):
        throw(game, 3, 3)
    assert (game.state.round, game.state.stake) == (1, 101)

    throw(game, 3, 3)

    assert (game.state.round, game.state.stake, game.state.scores) == (2, 1, (0, 0))


def test_reaching_the_score_or_passing_it_wins():
    game = Seated("dice-war", scores=(9, 9), stake=3)

    throw(game, 1, 2)

    assert (game.outcome.winners, game.outcome.score) == ((1,), (9, 12))


def test_after_the_last_round_those_level_at_the_top_share_the_win():
    game = Seated("dice-war", 3, {"length": 2, "length_in": "rounds"})

    throw(game, 6, 1, 1)
    throw(game, 1, 1, 6)

    assert (game.outcome.winners, game.outcome.reason) == ((0, 2), "rounds")


def test_a_seat_that_has_given_up_throws_no_more():
    game = Seated("dice-war", 3)
    game.state = game.rules.evolve(game.state, SeatRetired(seat=0))

    assert (game.turn, game.play("roll")[1].faces[0]) == ([1], ())


@pytest.mark.parametrize(("seats", "chance"), [(2, "1/6"), (3, "17/72")])
def test_the_chance_of_a_war_with_one_die_each(seats, chance):
    assert Seated("dice-war", seats).view()["chance_of_war"] == chance


@pytest.mark.parametrize(
    ("highest", "name"),
    [
        ({"dice": 10}, "dice"),
        ({"sides": 1000}, "sides"),
        ({"length": 100}, "length"),
        ({"length": 200, "length_in": "rounds"}, "length"),
    ],
)
def test_settings_are_taken_up_to_their_bounds(highest, name):
    rules = standard_catalogue().game("dice-war")
    rules.settle(highest)

    with pytest.raises(Refused) as refusal:
        rules.settle(highest | {name: highest[name] + 1})

    assert refusal.value.code == "bad_settings"

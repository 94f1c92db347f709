from random import Random

from tests.support.sparring import Sparring, bot
from workers.bots.boards.seeing import colour_held, tactics_for
from workers.bots.boards.tactics import Stance


def sees_a_run(game):
    view = game.view()
    tactics = tactics_for(view, Stance(colour_held(view), 1, Random(0)), expert=True)
    return not tactics.in_reach(tactics.root, tactics.root.turn) and tactics.forced(tactics.root)


def test_a_run_of_threats_that_the_specialist_sees_does_win_under_the_referee():
    lengths = []
    for seed in range(4):
        game = Sparring("connect6", {"size": 13}, seed)
        while not sees_a_run(game):
            game.play(game.answer(bot("grade-2")))
        (seat,), began = game.view()["you"], game.view()["moves"]
        sides = [bot("connect6-specialist" if n == seat else "grade-5", 32) for n in range(2)]

        assert list(game.play_on(sides, began + 40).outcome.winners) == [seat]
        lengths.append(game.moves - began)
    assert max(lengths) > 10

import pytest

from domain.games.backgammon.board import BAR
from tests.support.backgammon import playing_from, xgid
from tests.support.bots import answer

pytestmark = pytest.mark.parametrize("bot", ["easy", "medium", "hard"])

WINNER = {2: 2, 1: 2}
GAMMONED = {13: 5, 8: 5, 6: 5}
BACKGAMMONED = {BAR: 2, 24: 3, 6: 10}


def accepts(bot, value, *sides, **position):
    """The bot is in seat 0."""
    game = playing_from(xgid(*sides, **position))
    game.send(1, "offer_resignation", value=value)
    return {"accept_resignation": True, "decline_resignation": False}[answer(bot, game)["type"]]


@pytest.mark.parametrize("turn", [0, 1])
@pytest.mark.parametrize("dice", [None, (2, 1)])
def test_a_bot_declines_a_single_resignation_when_a_gammon_is_likely(bot, turn, dice):
    assert not accepts(bot, "single", WINNER, GAMMONED, turn=turn, dice=dice)
    assert accepts(bot, "gammon", WINNER, GAMMONED, turn=turn, dice=dice)


def test_a_bot_declines_a_gammon_when_a_backgammon_is_likely(bot):
    assert not accepts(bot, "gammon", {3: 2, 2: 2}, BACKGAMMONED)
    assert accepts(bot, "backgammon", {3: 2, 2: 2}, BACKGAMMONED)


def test_a_bot_accepts_a_single_resignation_when_no_gammon_is_in_sight(bot):
    assert accepts(bot, "single")


def test_a_bot_accepts_a_resignation_when_a_larger_result_would_score_no_more(bot):
    assert accepts(bot, "single", WINNER, GAMMONED, score=(6, 0))
    assert accepts(bot, "gammon", {3: 2, 2: 2}, BACKGAMMONED, score=(5, 0))
    assert accepts(bot, "single", WINNER, GAMMONED, length=0)
    assert not accepts(bot, "single", WINNER, GAMMONED, length=0, cube=2, owner=1)


def test_a_loser_with_five_off_can_lose_only_a_single_game_so_the_bot_accepts_one(bot):
    assert accepts(bot, "single", {3: 2, 2: 2}, {BAR: 2, 24: 3, 6: 5})


def test_a_bot_plays_on_while_a_gammon_that_would_lose_the_match_can_still_be_avoided(bot):
    hanging_on = {"zero": {9: 2, 8: 1, 6: 12}, "one": WINNER, "score": (0, 5)}

    assert answer(bot, playing_from(xgid(**hanging_on))) == {"type": "roll"}
    assert answer(bot, playing_from(xgid(**hanging_on, dice=(3, 2))))["type"] == "move"

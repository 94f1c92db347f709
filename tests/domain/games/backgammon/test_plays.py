"""The checker rules, against answers that three other programs agree on."""

import orjson

from domain.games.backgammon.gnubg import position_id, read_position_id
from domain.games.backgammon.plays import plays
from tests.support.corpus import corpus


def published_rolls():
    for line in corpus("backgammon/legal-plays.jsonl").read_bytes().splitlines():
        row = orjson.loads(line)
        yield read_position_id(row["position_id"]), tuple(row["dice"]), row["results"]


def test_every_published_roll_gives_exactly_its_results():
    rolls = list(published_rolls())

    assert len(rolls) == 1100
    for board, dice, results in rolls:
        found = [play.board for play in plays(board, dice)] or [board]
        assert sorted(map(position_id, found)) == sorted(results), (position_id(board), dice)

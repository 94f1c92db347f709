"""The finished record proves that each deal was the one that the seed promised."""

import pytest

from tests.support.audits import fails_at
from tests.support.forging import seal_again, signed_again
from tests.support.playing import Playing
from tests.support.tables import GAMES


def dealt(rules, seed):
    """The record of a game that all but one seat gave up at once, and where its deal is."""
    game = Playing(rules.slug, seed=seed)
    while game.match.outcome is None:
        game.send(len(game.match.retired), "resign")
    assert game.verify().whole
    record = game.record()
    return record, [entry["event"]["type"] for entry in record].index("match_started") + 1


@pytest.mark.parametrize("rules", [r for r in GAMES if r.has_secrets], ids=lambda r: r.slug)
def test_a_record_with_another_seeds_deal_fails_though_the_server_signed_it(rules):
    (record, at), (other, _) = dealt(rules, 0), dealt(rules, 1)
    record[at]["event"]["data"] = other[at]["event"]["data"]
    record[at]["opened"] = other[at]["opened"]
    seal_again(record[at])

    assert fails_at(signed_again(record)) == at + 1

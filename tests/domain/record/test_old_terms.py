"""A record outlives changes to the settings that its game offers."""

import pytest

from scoresheet.record.chain import BrokenRecordError
from tests.support.audits import audit
from tests.support.forging import forged
from tests.support.playing import Playing


def verified(game, changes):
    return audit(forged(game.record(), 1, changes))


def test_a_record_from_before_a_setting_existed_verifies():
    game = Playing("gomoku")

    assert (
        verified(game, {"data.settings.seat_swap": ...}).match.terms.settings
        == game.match.terms.settings
    )


def test_leaving_a_setting_out_does_not_hide_another_value():
    game = Playing("gomoku", {"size": 9})

    with pytest.raises(BrokenRecordError, match="version 1"):
        verified(game, {"data.settings.size": ...})


def test_a_notice_may_have_been_worded_otherwise():
    game = Playing("backgammon", {"length": 4})

    assert verified(game, {"data.notices": ["The length is 3."]}).match.terms.settings.length == 3

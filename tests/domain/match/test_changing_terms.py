import pytest

from domain.match.amending import MAX_CHANGES, terms_are_open
from domain.match.links import link_tokens
from domain.refusals import Stale
from domain.time_controls import DAY_MS, MINUTE_MS
from scoresheet.record.chain import BrokenRecordError, Chain
from scoresheet.record.hashing import hash_json
from tests.support.auction import WITH_AUCTION
from tests.support.choosing import options
from tests.support.playing import SERVER, Playing, types

OWN_LINKS = ("player", "player")
INSTANT = {"kind": "increment", "reserve_ms": 1, "increment_ms": 0}
BY_POST = {"kind": "deadline", "limit_ms": DAY_MS}


def test_a_change_replaces_only_what_it_names():
    game = Playing("gomoku", {"size": 13, "opener": "white"}, clock="blitz")

    assert types(game.send(0, "change_terms", settings={"size": 9})) == ["terms_changed"]

    terms = game.match.terms
    assert (terms.settings.size, terms.settings.opener) == (9, "white")
    assert (terms.clock.reserve_ms, game.match.unrated) == (3 * MINUTE_MS, None)
    assert len(game.legal(0).moves) == 81
    game.play("e5")
    game.send(1, "resign")
    assert game.verify().whole
    assert game.replayed() == game.match


def test_a_change_starts_the_clocks_afresh():
    game = Playing("chess", clock="blitz")
    game.wait(MINUTE_MS)

    (changed,) = game.send(0, "change_terms", clock="rapid")

    assert changed["next"]["remaining_ms"] == [10 * MINUTE_MS] * 2


def test_a_preset_follows_the_settings_that_it_depends_on():
    game = Playing("backgammon", {"length": 1}, seats=["me", "open"])

    game.send(0, "change_terms", settings={"length": 11})

    assert (game.match.terms.clock.reserve_ms, game.match.unrated) == (7 * MINUTE_MS, None)


def test_a_change_can_take_the_rating_away_but_never_gives_it():
    game = Playing("gomoku")

    game.send(0, "change_terms", settings={"head_start": {"colour": "black", "free_turns": 1}})
    assert game.match.unrated == "head start"
    game.send(0, "change_terms", settings={"head_start": None})
    assert game.match.unrated == "friendly"


def test_only_the_host_changes_the_terms():
    assert Playing("chess").refused(1, "change_terms", clock="blitz").code == "not_host"


def test_a_change_to_what_already_stands_records_nothing():
    assert Playing("chess", clock="blitz").send(0, "change_terms", clock="blitz") == []


def test_the_first_move_fixes_the_terms():
    game = Playing("chess")
    game.play("e4")

    assert not terms_are_open(game.match)
    assert game.refused(0, "change_terms", clock="blitz").code == "terms_fixed"


def test_a_deal_fixes_the_terms():
    game = Playing("auction", catalogue=WITH_AUCTION)

    assert game.refused(0, "change_terms", clock="blitz").code == "terms_fixed"


def test_the_first_dice_link_fixes_the_terms_though_the_headers_do_not():
    game = Playing("backgammon", custody=OWN_LINKS)
    game.send(0, "sign")
    game.send(1, "sign")
    assert terms_are_open(game.match)

    game.send(0, "reveal")

    assert game.refused(0, "change_terms", clock="relaxed").code == "terms_fixed"


def test_the_terms_can_be_changed_only_so_often():
    game = Playing("chess")
    for number in range(MAX_CHANGES):
        game.send(0, "change_terms", resigning=bool(number % 2))

    assert game.refused(0, "change_terms", clock="blitz").code == "terms_fixed"


def test_headers_are_signed_again_after_a_change():
    game = Playing("backgammon", custody=OWN_LINKS)
    game.send(0, "sign")
    game.send(1, "sign")

    game.send(0, "change_terms", settings={"length": 1})

    assert game.legal(0).decisions == game.legal(1).decisions == [{"type": "sign"}]
    for number, kind in ((0, "sign"), (1, "sign"), (0, "reveal"), (1, "reveal"), (1, "abandon")):
        game.send(number, kind)
    assert (game.verify().whole, game.verify().rolls) == (True, 1)


def test_a_chain_refuses_a_change_once_a_link_is_out():
    game = Playing("backgammon")
    chain = Chain([SERVER.public_key])
    for entry in game.record():
        chain.extend(entry)
    event = game.events()[-1] | {"type": "terms_changed", "prev": chain.head}
    event["version"] += 1

    with pytest.raises(BrokenRecordError, match="after a dice link"):
        chain.extend({"event": event, "hash": hash_json(event)})


def test_a_seat_that_holds_its_links_cannot_be_moved_to_correspondence():
    game = Playing("chess", custody=("server", "player"))

    assert game.refused(0, "change_terms", clock=BY_POST).code == "custody_needs_live_play"


def test_a_command_or_a_join_decided_before_a_change_is_stale():
    playing, waiting = Playing("chess"), Playing("chess", seats=["me", "open"])
    for game, kind in ((playing, "resign"), (waiting, "join")):
        seen = game.match.version
        game.send(0, "change_terms", clock="blitz")

        assert isinstance(game.refused(1, kind, expect=seen), Stale)


def test_a_seated_opponent_may_leave_at_no_cost_until_they_have_acted():
    leaving, staying = Playing("chess"), Playing("chess")
    for game in (leaving, staying):
        game.send(0, "change_terms", clock="blitz")
        game.play("e4")
        assert ("cancel" in options(game, 0), "cancel" in options(game, 1)) == (False, True)
        assert game.refused(0, "cancel").code == "already_started"

    leaving.send(1, "cancel")
    assert types(staying.play("e5")) == ["terms_accepted", "move_played"]

    assert (leaving.match.status, leaving.verify().whole) == ("aborted", True)
    assert staying.refused(1, "cancel").code == "already_started"


def test_nobody_who_owes_a_link_can_leave_at_no_cost():
    game = Playing("backgammon", custody=OWN_LINKS)
    game.send(0, "change_terms", clock="relaxed")
    for number, kind in ((0, "sign"), (1, "sign"), (0, "reveal")):
        game.send(number, kind)

    assert game.match.duties[1].binding
    assert game.refused(1, "cancel").code == "already_started"


@pytest.mark.parametrize("clock", [INSTANT, BY_POST | {"limit_ms": 1}])
def test_a_host_cannot_win_on_a_clock_that_the_opponent_never_accepted(clock):
    game = Playing("gomoku", seats=["open", "me"])
    game.join(1)
    game.send(0, "change_terms", clock=clock)
    game.wait(5)

    assert game.timeout() or game.send(0, "claim_time")

    assert (game.match.status, game.match.outcome.winners) == ("aborted", ())
    assert game.verify().whole


def test_an_empty_seat_goes_between_open_and_by_link_with_a_new_link_each_time():
    game = Playing("chess", seats=["me", "link"])
    first = link_tokens(game.match)[1]

    game.send(0, "change_terms", open=True)
    assert (link_tokens(game.match), options(game, 1)) == ({}, ["join"])
    game.send(0, "change_terms", open=False)

    assert game.refused(1, "join").code == "seat_reserved"
    assert link_tokens(game.match)[1] != first


def test_a_taken_seat_cannot_be_opened():
    assert Playing("chess").refused(0, "change_terms", open=True).code == "no_empty_seat"


@pytest.mark.parametrize(
    ("slug", "kind"),
    [("chess", "resign"), ("chess", "abandon"), ("backgammon", "offer_resignation")],
)
def test_without_resigning_nobody_can_give_up(slug, kind):
    game = Playing(slug, resigning=False)

    assert not {"resign", "abandon", "offer_resignation"} & set(options(game, 1))
    assert game.refused(1, kind).code == "no_resigning"


def test_a_money_session_can_always_be_left():
    game = Playing("backgammon", {"length": 0}, resigning=False)

    assert "resigning is allowed" in game.match.terms.notices[0]
    assert game.send(0, "abandon")

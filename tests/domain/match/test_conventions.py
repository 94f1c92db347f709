import pytest

from domain.lobby.seeks import terms_key
from domain.lobby.sequels import rematch_of
from domain.match.lapses import next_lapse
from domain.refusals import Refused
from domain.time_controls import DAY_MS
from tests.support.playing import Playing, player_id, types

OFFER = ["me", {"player": player_id(1)}]


def test_the_usual_conventions_leave_no_trace_in_the_terms():
    game = Playing("chess", conventions={"fixed_terms": False})

    assert "conventions" not in game.events("match_created")[0]["data"]
    assert terms_key(game.match) == terms_key(Playing("chess").match)


def test_conventions_part_seeks_and_pass_to_a_rematch():
    game = Playing("chess", conventions={"fixed_terms": True})
    assert game.refused(0, "change_terms", clock="blitz").code == "terms_fixed"
    game.send(0, "resign")

    assert terms_key(game.match) != terms_key(Playing("chess").match)
    assert rematch_of(game.match, player_id(0))["conventions"] == {"fixed_terms": True}


def test_a_guest_who_picks_the_hosts_seat_moves_the_host_with_their_key():
    game = Playing("chess", seats=OFFER, custody=["player"], conventions={"guest_picks_seat": True})

    assert types(game.join(1, seat=0)) == ["seat_taken", "seat_taken", "match_started"]

    game.play("e4", "e5")
    assert [move["by"] for move in game.events("move_played")] == [player_id(1), player_id(0)]
    assert game.refused(0, "resign", signed=False).code == "other_device"
    game.send(0, "resign")
    assert game.replayed().seats == game.match.seats
    assert game.verify().whole


@pytest.mark.parametrize(("picks", "guest", "seat"), [(False, 1, 0), (True, 2, 0), (True, 1, 2)])
def test_nobody_else_takes_the_hosts_seat(picks, guest, seat):
    game = Playing("chess", seats=OFFER, conventions={"guest_picks_seat": picks})

    with pytest.raises(Refused, match="seat"):
        game.join(guest, seat=seat)


def test_offers_can_be_allowed_in_any_game_repeated_and_ended_by_the_offerers_move():
    conventions = {"draw_offers": True, "offers_per_move": 2, "any_move_ends_offer": True}
    game = Playing("hex", conventions=conventions)
    for _ in range(2):
        game.send(0, "offer_draw")
        game.send(1, "decline_draw")
    assert game.refused(0, "offer_draw").code == "already_offered"
    game.send(1, "offer_draw")
    game.play("a1")
    game.send(1, "offer_draw")

    game.play("b1")

    assert game.refused(0, "accept_draw").code == "no_offer"


def test_silence_replaces_the_games_own_expiry_but_not_a_clock():
    conventions = {"silence_ms": 9 * DAY_MS}
    game = Playing("chess", conventions=conventions)

    assert next_lapse(game.match).at == game.now + 9 * DAY_MS + 1
    assert next_lapse(Playing("chess", conventions=conventions, clock="blitz").match).loser == 0


def test_an_opponent_is_told_how_soon_silence_ends_the_match():
    game = Playing("chess", conventions={"silence_ms": DAY_MS})
    assert game.match.terms.notices == (
        "The match expires with no result if nobody acts for 24 hours.",
    )

    game.send(0, "change_terms", clock="blitz")

    assert game.match.terms.notices == ()


@pytest.mark.parametrize("slug", ["backgammon", "pair-go", "go-fish", "dice-war"])
def test_dice_secrets_and_larger_tables_take_no_conventions(slug):
    with pytest.raises(Refused, match="for two seats"):
        Playing(slug, conventions={"fixed_terms": True})

import pytest

from domain.rules import Outcome
from domain.time_controls import DAY_MS
from tests.support.chess import after, playing_from
from tests.support.playing import Playing, types

CLAIM = {"type": "claim_draw"}
THERE_AND_BACK = ["Nf3", "Nf6", "Ng1", "Ng8"]
ONE_MINUTE = {"kind": "increment", "reserve_ms": 60_000, "increment_ms": 0}


def rook_ending(quiet_plies):
    return f"7k/8/8/8/8/8/P7/KR6 w - - {quiet_plies} 90"


@pytest.mark.parametrize(
    ("fen", "moves", "outcome"),
    [
        (None, "f3 e5 g4 Qh4", Outcome((1,), "checkmate")),
        ("7k/8/5K2/8/8/8/8/6Q1 w - - 0 1", "Qg6", Outcome((), "stalemate")),
        ("7k/8/8/8/8/8/1r6/KB6 w - - 0 1", "Kxb2", Outcome((), "insufficient-material")),
        (None, " ".join(THERE_AND_BACK * 4), Outcome((), "fivefold-repetition")),
        (rook_ending(149), "Rb2", Outcome((), "seventy-five-moves")),
    ],
)
def test_these_endings_come_by_themselves(fen, moves, outcome):
    assert after(moves.rpartition(" ")[0], fen).outcome is None
    end = after(moves, fen)

    assert (end.outcome, end.turn) == (outcome, ())


@pytest.mark.parametrize("quiet_plies", [98, 148])
def test_mate_comes_before_the_move_counts(quiet_plies):
    fen = f"3r3k/7p/2Q5/8/2B2PK1/6P1/4P3/5q2 b - - {quiet_plies} 99"

    assert after("Rd4 Qf6#", fen).outcome == Outcome((0,), "checkmate")


@pytest.mark.parametrize("claimant", [0, 1])
def test_either_player_may_claim_a_third_repetition(claimant):
    game = Playing("chess")
    game.play(*THERE_AND_BACK * 2)
    assert CLAIM in game.legal(claimant).options

    assert types(game.send(claimant, "claim_draw")) == ["draw_claimed", "match_ended"]
    assert game.match.outcome == Outcome((), "threefold-repetition")
    assert game.replayed() == game.verify().match == game.match


def test_a_claim_holds_only_while_the_position_is_on_the_board():
    game = Playing("chess")
    game.play(*(THERE_AND_BACK * 2)[:-1])
    assert CLAIM not in game.legal(1).options
    assert game.refused(1, "claim_draw").code == "no_claim"

    game.play("Ng8", "Nc3")

    assert CLAIM not in game.legal(1).options
    assert game.refused(1, "claim_draw").code == "no_claim"


def test_an_en_passant_capture_that_is_illegal_makes_no_position_different():
    pinned = "6k1/1p2p1rp/rP1pR3/2pP1pP1/p1P2P1P/R5K1/8/8 b - - 0 1"

    assert CLAIM in after("h5" + " Rh6 Rh7 Re6 Rg7" * 2, pinned).legal.options


@pytest.mark.parametrize(
    ("fen", "shuffle"),
    [
        ("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "Ke2 Ke7 Ke1 Ke8 "),
        ("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2 Ke7 Rh1 Ke8 "),
    ],
)
def test_a_right_that_has_been_lost_makes_a_position_different(fen, shuffle):
    assert CLAIM not in after(shuffle * 2, fen).legal.options
    assert CLAIM in after(shuffle * 3, fen).legal.options


def test_fifty_quiet_moves_can_be_claimed():
    game = playing_from(rook_ending(99))
    assert game.refused(0, "claim_draw").code == "no_claim"

    game.play("Rb2")
    game.send(0, "claim_draw")

    assert game.match.outcome == Outcome((), "fifty-moves")


def test_a_pawn_move_starts_the_count_again():
    assert CLAIM in after(fen=rook_ending(149)).legal.options
    end = after("a3", rook_ending(149))

    assert (end.outcome, end.legal.options) == (None, [])


def test_a_draw_can_be_agreed():
    game = Playing("chess")
    game.send(0, "offer_draw")
    game.send(1, "accept_draw")

    assert game.match.outcome == Outcome((), "agreement")


def test_resigning_loses_even_out_of_turn_and_against_a_bare_king():
    game = playing_from("6qk/8/8/8/8/8/8/K7 w - - 0 1")
    game.send(1, "resign")

    assert game.match.outcome == Outcome((0,), "resigned")


@pytest.mark.parametrize(
    ("fen", "winners"),
    [
        pytest.param("7k/8/8/8/8/8/P7/K7 w - - 0 1", (), id="a bare king cannot mate"),
        pytest.param("8/8/4k3/8/8/2B5/p7/4K3 b - - 0 1", (0,), id="a bishop can, against a pawn"),
        pytest.param("8/8/4k3/8/8/2N5/q7/4K3 b - - 0 1", (), id="a knight cannot, against a queen"),
        pytest.param(
            "4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - - 0 1", (1,), id="locked pawns are not detected"
        ),
    ],
)
def test_a_flag_loses_unless_the_opponent_lacks_the_material_to_mate(fen, winners):
    game = playing_from(fen, clock=ONE_MINUTE)
    game.wait(60_000)
    game.timeout()

    assert game.match.outcome == Outcome(winners, "time")


def test_with_no_clock_a_game_expires_seven_days_after_its_last_move():
    game = Playing("chess")
    game.wait(6 * DAY_MS)
    game.play("e4")
    game.wait(7 * DAY_MS - 1)
    game.send(1, "offer_draw")
    assert game.timeout() == []

    game.wait(1)
    game.timeout()

    assert game.match.status == "expired"
    assert game.refused(1, "move", move="e5").code == "match_over"

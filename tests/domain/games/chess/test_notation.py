from itertools import product

import pytest

from domain.games.chess.notation import read_move
from domain.referee import referee
from domain.refusals import Refused, Unreadable
from tests.support.chess import CHESS, after
from tests.support.refusals import refusal_of

CASTLES = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1"
PROMOTES = "3r3k/4P3/8/8/8/8/8/K7 w - - 0 1"
EN_PASSANT = "4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2"
TWO_KNIGHTS = "4k3/8/8/8/8/5N2/8/1N2K3 w - - 0 1"
BISHOP_OR_PAWN = "4k3/8/8/8/8/2n5/1P1B4/4K3 w - - 0 1"
BISHOP_ALONE = "4k3/8/8/8/8/2n5/3B4/4K3 w - - 0 1"
PAWN_ALONE = "4k3/8/8/8/8/2n5/1P6/4K3 w - - 0 1"
KINGS_PAWNS = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


def played(text, fen=None):
    return CHESS.view(referee(CHESS, start=fen, moves=[text]).state, [])["last_move"]


@pytest.mark.parametrize(
    ("fen", "move", "spellings"),
    [
        (None, "e2e4", ["e4", "E4", "e2-e4", "E2E4", " e2 e4\n", "e2 - e4", "Pe4", "e4!?"]),
        (None, "g1f3", ["Nf3", "nf3", "NF3", "Ng1-f3", "Ngf3", "N f3", "♘f3", "g1–f3"]),
        (None, "b2b4", ["b4", "B4", "B2B4", "B2b4"]),
        (None, "b1c3", ["B1C3", "B1c3"]),
        (CASTLES, "e1g1", ["O-O", "0-0", "o-o", "OO", "O-O+", "e1h1", "E1-H1", "Ke1g1"]),
        (CASTLES, "e1c1", ["O-O-O", "0-0-0", "o - o - o", "e1a1"]),
        (CASTLES.replace(" w ", " b "), "e8g8", ["O-O", "e8h8"]),
        (PROMOTES, "e7e8q", ["e8=Q", "e8Q", "e8=q+", "E7E8Q", "e8(Q)", "e7-e8=Q"]),
        (PROMOTES, "e7d8b", ["exd8=B", "ed8b", "e7xd8B"]),
        (EN_PASSANT, "e5d6", ["exd6", "exd6 e.p.", "ed6", "e5:d6"]),
        (TWO_KNIGHTS, "b1d2", ["Nbd2", "N1d2", "nbd2", "Nb1d2"]),
        (BISHOP_OR_PAWN, "b2c3", ["bxc3", "B2C3"]),
        (BISHOP_OR_PAWN, "d2c3", ["Bxc3", "Bc3"]),
        (BISHOP_ALONE, "d2c3", ["bxc3", "BXC3"]),
        (PAWN_ALONE, "b2c3", ["Bxc3", "BXC3"]),
        ("4k3/8/8/8/1P6/8/8/4KB2 w - - 0 1", "f1b5", ["bb5", "BB5", "Bb5+"]),
        ("7k/8/8/8/8/8/8/K3R3 w - - 0 1", "e1h1", ["Rh1+"]),
    ],
)
def test_every_common_spelling_is_stored_one_way(fen, move, spellings):
    assert {text: played(text, fen) for text in [move, *spellings]} == dict.fromkeys(
        [move, *spellings], move
    )


@pytest.mark.parametrize(
    "text", ["0000", "--", "Z0", "@@@@", "pass", "e9", "i2i4", "N@f3", "e2" * 9]
)
def test_a_null_move_or_other_text_is_unreadable(text):
    refused = refusal_of(played, text)

    assert isinstance(refused, Unreadable)
    assert refused.code == "unreadable_move"
    assert "e2e4" in refused.detail


@pytest.mark.parametrize(
    ("fen", "text", "reason", "clue"),
    [
        (None, "e2e5", "cannot_reach", "pawn on e2 cannot go to e5"),
        (None, "Nd2", "cannot_reach", "No knight"),
        (None, "e3e4", "no_piece", "no piece on e3"),
        (None, "e7e5", "no_piece", "no piece on e7"),
        (None, "Bg1f3", "no_piece", "no bishop on g1"),
        (None, "Nxf3", "nothing_to_capture", "f3"),
        (None, "e2e4q", "not_a_promotion", "last rank"),
        (None, "O-O", "cannot_castle", "in the way"),
        (KINGS_PAWNS, "b1d3", "cannot_reach", "knight on b1"),
        (CASTLES.replace("KQkq", "Kkq"), "e1c1", "cannot_castle", "queenside: the king or"),
        (CASTLES, "Kh1", "cannot_reach", "No king"),
        ("4k3/4r3/8/8/8/8/8/4K2R w K - 0 1", "O-O", "cannot_castle", "in check"),
        ("4k3/5r2/8/8/8/8/8/4K2R w K - 0 1", "e1h1", "cannot_castle", "attacked"),
        ("4k3/4r3/8/8/8/8/4N3/4K3 w - - 0 1", "Nc3", "king_in_check", "in check"),
        (PROMOTES, "e7e8", "promotion_needed", "e7e8q"),
        (PROMOTES, "exd8", "promotion_needed", "e7d8q"),
        (PROMOTES, "e8=K", "promotion_needed", "q, r, b or n"),
    ],
)
def test_an_illegal_move_is_told_which_rule_it_breaks(fen, text, reason, clue):
    refused = refusal_of(played, text, fen)

    assert (refused.code, refused.facts["reason"]) == ("illegal_move", reason)
    assert clue in refused.detail


@pytest.mark.parametrize(
    ("fen", "text", "candidates", "clue"),
    [
        (TWO_KNIGHTS, "Nd2", ["b1d2", "f3d2"], "Nbd2 or Nfd2"),
        (BISHOP_OR_PAWN, "BXC3", ["b2c3", "d2c3"], "Bxc3 or bxc3"),
        (BISHOP_OR_PAWN, "bc3", ["b2c3", "d2c3"], "Bxc3 or bxc3"),
    ],
)
def test_an_ambiguous_move_is_shown_its_candidates(fen, text, candidates, clue):
    refused = refusal_of(played, text, fen)

    assert (refused.code, refused.facts["candidates"]) == ("ambiguous_move", candidates)
    assert clue in refused.detail


def test_a_pinned_piece_makes_no_move_ambiguous():
    assert played("Nd2", "4k3/8/8/8/8/8/8/rN2KN2 w - - 0 1") == "f1d2"


@pytest.mark.parametrize("fen", [None, CASTLES, PROMOTES, BISHOP_OR_PAWN])
def test_whatever_looks_like_a_move_is_played_legally_or_refused(fen):
    parts = (["", *"KNBPb"], ["", *"bde"], ["", *"127"], ["", "x"], "cdeh", "138", ["", *"qk"])
    board, answers = after(fen=fen).state.board(), set()
    for text in map("".join, product(*parts)):
        try:
            answers.add(read_move(board, text).uci())
        except Refused as refused:
            answers.add(refused.code)

    moves = answers - {"illegal_move", "ambiguous_move"}
    assert moves
    assert moves <= set(after(fen=fen).legal.moves)

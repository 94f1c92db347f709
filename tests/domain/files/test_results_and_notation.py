"""What PGN, PDN, SGF and Othello files declare, and the ways in which they spell it."""

import pytest

from domain.record.sheet import Sheet
from domain.refusals import Refused
from tests.support.files import Transcribed, exported, fault_in, one, read
from tests.support.playing import Playing

REPEATED = "1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8"
BARE_KING = '[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n'
COUNTED = "SZ[9];B[ee];W[];B[])"


@pytest.mark.parametrize(
    ("slug", "text", "winners", "reason"),
    [
        ("chess", "1. e4 1-0", (0,), "resigned"),
        ("chess", '[Result "0-1"]\n1. e4', (1,), "resigned"),
        ("chess", "1.e4 ½-½", (), "agreement"),
        ("chess", f"{REPEATED} 1/2-1/2", (), "threefold-repetition"),
        ("chess", '[Termination "Time forfeit"]\n1. e4 1-0', (0,), "time"),
        ("chess", '[White "Timer"][Termination "Timer won by resignation"] 1-0', (0,), "resigned"),
        ("chess", f'{BARE_KING}[Termination "Time forfeit"]\n0-1', (1,), "time"),
        ("chess", "1. e4 *", (), "unfinished"),
        ("chess", "1. f3 e5 2. g4 Qh4# *", (1,), "checkmate"),
        ("checkers", "1. 11-15 1-0", (0,), "resign"),
        ("international-draughts", "1.32-28 0-2", (1,), "resign"),
        ("international-draughts", "1. 32-28 1-1", (), "agreement"),
        ("go", "(;RE[B+R];B[aa])", (0,), "resign"),
        ("go", "(;RE[W+3.5];B[aa])", (1,), "declared"),
        ("go", "(;RE[Jigo];B[aa])", (), "agreement"),
        ("go", "(;RE[Void];B[aa])", (), "unfinished"),
        ("go", f"(;{COUNTED}", (0,), "territory"),
        ("go", f"(;RE[B+74.5]{COUNTED}", (0,), "territory"),
        ("go", f"(;RE[W+2.5]{COUNTED}", (1,), "declared"),
        ("go", f"(;KM[81.5]{COUNTED}", (1,), "territory"),
        ("pair-go", "(;RE[W+R];B[aa];W[bb])", (1, 3), "resign"),
        ("gomoku", "(;GM[4]RE[W+T];B[hh])", (1,), "time"),
        ("reversi", '[Result "24-40"]\n1. F5', (1,), "declared"),
        ("reversi", "e6f4e3f6g5d6e7f5c5", (0,), "count"),
    ],
)
def test_the_result_that_a_file_declares_is_kept(slug, text, winners, reason):
    game = Transcribed(slug, text)

    assert (game.match.outcome.winners, game.match.outcome.reason) == (winners, reason)
    assert game.verify().whole
    assert one(slug, exported(game)).result == (winners, reason)


@pytest.mark.parametrize(
    ("slug", "text", "line", "code"),
    [
        ("chess", "1. f3 e5\n2. g4 Qh4#\n1-0", 3, "wrong_result"),
        ("chess", '[Result "1-0"]\n\n1. e4 0-1', 3, "wrong_result"),
        ("chess", '[Result "White, I think"]\n1. e4', 1, "unreadable_game"),
        ("chess", "1. f3 e5 2. g4 Qh4#\n3. a3", 2, "match_over"),
        ("chess", "1. Nf3 e5 2. d3 e4\n3. Nd2", 2, "ambiguous_move"),
        ("chess", "1. d4 e6 2. bd2 bb4 3. a3 bc3\n4. nf3 a6 5. bxc3", 2, "ambiguous_move"),
        ("chess", '[Event "a"]\n1. e4 e5\n2. Sf3', 3, "unreadable_game"),
        ("chess", "1. e4\n{oops e5 2. Nf3", 2, "unreadable_game"),
        ("chess", "1. e4\n(1. d4 e5 2. Nf3", 2, "unreadable_game"),
        ("chess", '[Event "a"]\n[Variant "Chess960"]\n1. e4', 2, "wrong_game"),
        ("chess", '[Event "a"]\n[FEN "8/8/8/8/8/8/8/8 w - - 0 1"]\n*', 2, "bad_start"),
        ("chess", '[Event "a"]\n[Site here]\n[Round "1"]\n\n1. e4 *', 2, "unreadable_game"),
        ("checkers", '[GameType "20"]\n1. 32-28', 1, "wrong_game"),
        ("checkers", "1. 11-15 22-18\n2. 9-13", 2, "illegal_move"),
        ("go", "(;GM[4]\n;B[hh])", 1, "wrong_game"),
        ("go", "(;GM[1]\nSZ[21];B[aa])", 2, "bad_settings"),
        ("go", "(;SZ[9]\n;B[ss])", 2, "unreadable_move"),
        ("go", "(;SZ[9];B[aa]\n;B[bb])", 2, "not_your_turn"),
        ("go", "(;SZ[9];B[aa]\n;AW[bb])", 2, "unreadable_game"),
        ("go", "(;SZ[9];B[aa]\n;W[aa])", 2, "illegal_move"),
        ("go", "(;SZ[9]\nC[see [1] here];B[aa])", 2, "unreadable_game"),
        ("reversi", "f5d6\npass c3", 2, "illegal_move"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_with_its_line(slug, text, line, code):
    fault = fault_in(slug, text)

    assert (fault.line, fault.code) == (line, code)


@pytest.mark.parametrize(
    ("slug", "text", "moves"),
    [
        ("chess", "1.e4 e5 ; so far [so good\n% an escape\n2.Nf3!! +- 2...Nc6 (=) *", [4]),
        ("chess", "1 e2-e4 {[%clk 0:03:00]\n[%eval 0.3]} 1... e7e5 (1... c5 {)} (1... e6))", [2]),
        ("chess", "1. e4 e5 2. Nf3\n\n1. d4 d5 2. c4 e6\n1. c4 1-0 1. f4 0-1", [3, 4, 1, 1]),
        ("chess", '[White "a"]\n[Result "1-0"]\n\n[White "b"]\n\n1. e4 *', [0, 1]),
        ("international-draughts", "1. 32 - 28 18-23* 2. 37-32 12-18 3. 41-37 07-12", [6]),
        ("russian-draughts", "1. с3-d4 f6-е5 2. d4хf6", [3]),
        ("go", "(;SZ[19]HA[3];B[dd];B[pp];B[dp];W[pd])(;AB[aa:bc];W[tt])", [1, 1]),
        ("go", "(;SiZe[9];Black[aa];W[];B[];W[bb];B[];W[];B[])", [4]),
        ("connect6", "(;GM[4];B[jj];W[aa];W[bb];B[cc][dd])", [5]),
        ("reversi", "f5d6c3d3c4\nf5f6e6f4\nF5 D6\n", [5, 4, 2]),
        ("reversi", "f5d6c3\nd3c4f4", [6]),
        ("reversi", "d3c3b3b2f5a3a1c1--e3", [9]),
    ],
)
def test_the_main_line_of_each_game_is_found(slug, text, moves):
    assert [game.match.moves for game in read(slug, text)] == moves


def test_quotes_in_a_tag_are_read_whether_or_not_they_are_escaped():
    text = '[White "A \\"B\\" C"]\n[Black "D "E" F"]\n[Site "C:\\games\\"]\n*'

    assert list(one("chess", text).heading.tags.values()) == ['A "B" C', 'D "E" F', "C:\\games\\"]


def test_the_server_cannot_write_a_move_or_a_result_into_a_match_that_is_played_here():
    with pytest.raises(Refused) as caught:
        Playing("chess").server("transcribe", result={"winners": [0], "reason": "declared"})

    assert caught.value.code == "not_imported"


def test_a_declared_result_cannot_overrule_a_mate():
    game = Playing("chess")
    game.sheet = Sheet(game.catalogue, game.sheet.id)
    source = Transcribed("chess", "1. f3 e5 2. g4 *")
    game.sheet.replay(source.entries[:-1])

    with pytest.raises(Refused) as caught:
        game.server("transcribe", seat=1, move="Qh4", result={"winners": [0], "reason": "declared"})

    assert caught.value.code == "wrong_result"

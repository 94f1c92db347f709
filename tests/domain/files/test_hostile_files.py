"""No file makes a reader crash, or work for longer than its size accounts for."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.files.decoding import decoded
from domain.files.formats import likeliest_formats
from domain.files.transcript import MAX_TAG_LENGTH, MAX_TAGS, FaultError
from tests.support.file_samples import SAMPLES
from tests.support.files import Imported, Transcribed, exported, fault_in, one, read

each_format = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)
quickly = settings(max_examples=120, deadline=None, derandomize=True, database=None)

PIECES = st.sampled_from(
    [
        *'[](){};:"\\*?-/.\n\t ١²\x00é',
        *("\n\n", "1.", "0", "99999999999", "1-0", "1/2-1/2", "Wins", "Resigns", "Doubles => 2"),
        *("Takes", "Beavers", "Game 1\n", "0 point match\n", "77:", "66:", "A : 1  B : 2\n"),
        *(
            ";B[]",
            ";W[tt]",
            "AB[aa:zz]",
            "AB[aa:cc]",
            "HA[2]",
            "SZ[0]",
            "PL[W]",
            "KM[x]",
            "RE[B+1]",
        ),
        *("XS[{}]", 'XS[{"size": 1.5}]', '[FEN "W:W1:B2"]\n', '[FEN "8/8 w"]\n', "pass", "--"),
        *('[Settings "[]"]\n', '[Diagram "black=a1"]\n', '; [Automatic doubles "2"]\n'),
        *('; [Forfeit "Player 1: time"]\n', '[Termination "time"]\n'),
    ]
)
EDITS = st.lists(st.tuples(st.integers(0, 700), st.integers(0, 12), PIECES), min_size=1, max_size=4)


def check_every_game_is_good_or_has_a_line(games, data):
    for game in games:
        if isinstance(game, FaultError):
            assert 1 <= game.line <= data.count(b"\n") + data.count(b"\r") + 1
        else:
            assert game.match.outcome is not None


@each_format
@quickly
@given(EDITS)
def test_a_damaged_file_is_imported_or_refused_with_a_line(sample, edits):
    text = sample.text
    for at, length, piece in edits:
        at %= len(text) + 1
        text = text[:at] + piece + text[at + length :]

    games = read(sample.game, text)
    check_every_game_is_good_or_has_a_line(games, text.encode())
    if [type(game) for game in games] == [Imported]:
        game = Transcribed(sample.game, text)
        assert game.verify().whole
        assert one(sample.game, exported(game)).match.moves == game.match.moves


@each_format
@quickly
@given(st.binary(max_size=200) | st.lists(PIECES, max_size=30).map("".join).map(str.encode))
def test_so_is_any_other_file(sample, data):
    check_every_game_is_good_or_has_a_line(read(sample.game, data), data)


@quickly
@given(st.lists(PIECES, max_size=30).map("".join).filter(lambda text: "\x00" not in text))
def test_any_text_is_of_some_known_games_or_of_none(text):
    assert all(each.likelihood(text) for each in likeliest_formats(decoded(text.encode())))


def test_an_sgf_file_may_open_a_variation_at_every_move_but_not_without_end():
    moves = [f"(;{'BW'[n % 2]}[{'abcdefghijklmnopqrs'[n]}{'ac'[n % 2]}]" for n in range(19)]

    assert one("go", f"(;SZ[19]{''.join(moves)}{')' * 20}").match.moves == 19
    assert fault_in("go", "(;" * 1_000_000).code == "too_deep"


def test_variations_without_end_cost_only_their_own_game():
    fault, game = read("chess", f'[Event "a"]\n1. e4 {"(" * 1_000_000}\n[Event "b"]\n1. d4 *')

    assert (fault.line, fault.code, game.match.moves) == (2, "too_deep", 1)


@pytest.mark.parametrize(
    ("slug", "template"),
    [
        ("chess", "1. e4 {%s} e5 *"),
        ("go", "(;SZ[9];B[ee]C[%s];W[cc])"),
        ("backgammon", "; %s\n1 point match\nGame 1\na : 0 b : 0\n1) 65: 24/13 65: 24/13"),
    ],
)
def test_a_huge_comment_is_passed_over(slug, template):
    assert one(slug, template % ("a (long) [story " * 250_000)).match.moves == 2


def test_tags_are_cut_to_their_limits():
    tags = "".join(f'[Tag{number} "{"x" * 5000}"]\n' for number in range(200))

    kept = one("chess", f"{tags}1. e4 *").heading.tags

    assert (len(kept), len(kept["Tag0"])) == (MAX_TAGS, MAX_TAG_LENGTH)


@pytest.mark.parametrize(
    ("slug", "unit"),
    [("go", "(;GM["), ("chess", "words\n"), ("chess", '[a "')],
)
def test_what_only_begins_again_and_again_is_not_read_again_and_again(slug, unit):
    assert fault_in(slug, unit * 200_000).code in ("no_game", "unreadable_game")


def test_a_game_longer_than_any_match_is_refused_unplayed():
    assert fault_in("chess", "Nf3 Nf6 Ng1 Ng8 " * 300_000).code == "too_long"

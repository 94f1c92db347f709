from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis.strategies import text

from domain.games.hidden_word.marking import is_found, mark


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [
        ("abide", "speed", "--N-N"),
        ("those", "geese", "---HH"),
        ("level", "hello", "-HNN-"),
        ("eleve", "level", "NNNN-"),
        ("hände", "hunde", "H-HHH"),
    ],
)
def test_hits_come_first_and_then_nears_use_up_the_stock(secret, guess, marks):
    assert "".join(mark(guess, secret)) == marks


@pytest.mark.parametrize(
    ("secret", "guess", "marks"),
    [
        ("かばん", "はかま", "Nv N -"),
        ("きって", "きつね", "H Hs -"),
        ("さくら", "しかく", "K K N"),
        ("がっこう", "かっこう", "Hv H H H"),
        ("けーき", "こーら", "K H -"),
        ("あつづ", "っづあ", "Nsv Hv N"),
        ("ーんあ", "いーー", "- N -"),
        ("あはば", "ぱいう", "Nv - -"),
    ],
)
def test_kana_match_by_base_and_are_kin_by_row(secret, guess, marks):
    assert " ".join(mark(guess, secret)) == marks


def test_a_word_is_found_only_when_every_place_is_exact():
    assert not is_found(mark("かっこう", "がっこう"))
    assert is_found(mark("がっこう", "がっこう"))


@settings(derandomize=True, max_examples=200, deadline=None)
@given(text("abc", min_size=5, max_size=5), text("abc", min_size=5, max_size=5))
def test_as_many_letters_show_as_the_two_words_share(guess, secret):
    shared = Counter(guess) & Counter(secret)
    marks = mark(guess, secret)
    assert Counter(letter for letter, m in zip(guess, marks, strict=True) if m != "-") == shared

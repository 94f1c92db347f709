import unicodedata

import pytest

from domain.refusals import Refused
from domain.words import kana
from domain.words.spelling import ALPHABETS, clean


@pytest.mark.parametrize(
    ("name", "typed", "word"),
    [
        ("en", "  TuLip\n", "tulip"),
        ("en", "t u\tl\u00a0i\u3000p", "tulip"),
        ("en", "\ufefftu\u200bli\u00adp", "tulip"),
        ("en", "ＴＵＬＩＰ", "tulip"),
        ("en", "naïve", "naive"),
        ("en", "ﬁeld", "field"),
        ("en", "TULİP", "tulip"),
        ("fr", "ÉLÈVE", "eleve"),
        ("fr", "garçon", "garcon"),
        ("fr", "Œuf", "oeuf"),
        ("fr", "nævus", "naevus"),
        ("fr", "capharnaüm", "capharnaum"),
        ("de", "HÄNDE", "hände"),
        ("de", "Öl über", "ölüber"),
        ("de", "Café", "cafe"),
        ("ja", "ガッコウ", "がっこう"),
        ("ja", "ｶﾞｯｺｳ", "がっこう"),
        ("ja", "か゛っこう", "がっこう"),
        ("ja", "ケーキ", "けーき"),
        ("ja", "ｹｰｷ", "けーき"),
        ("ja", "け-き", "けーき"),
        ("ja", "ヴヵヶ", "ゔゕゖ"),
        ("pop", "Pac-Man", "pacman"),
        ("pop", "Beyoncé", "beyonce"),
        ("pop", "D’oh!", "doh"),
    ],
)
def test_a_word_counts_as_the_clean_one_composed_or_not(name, typed, word):
    assert clean(name, typed) == word
    assert clean(name, unicodedata.normalize("NFD", typed)) == word


@pytest.mark.parametrize(
    ("name", "typed", "reason"),
    [
        ("de", "Straße", "sharp_s"),
        ("de", "STRAẞE", "sharp_s"),
        ("en", "straße", "not_in_alphabet"),
        ("en", "tul1p", "not_in_alphabet"),
        ("en", "x-ray", "not_in_alphabet"),
        ("en", "тulip", "not_in_alphabet"),
        ("en", "\ud800", "not_in_alphabet"),
        ("fr", "\x00", "not_in_alphabet"),
        ("ja", "sakura", "not_in_alphabet"),
        ("ja", "学校", "not_in_alphabet"),
        ("ja", "あ゛", "not_in_alphabet"),
        ("pop", "r2d2", "not_in_alphabet"),
        ("fr", "e" + "\u0301" * 200, "wrong_length"),
    ],
    ids=ascii,
)
def test_what_a_list_cannot_spell_is_refused_by_name(name, typed, reason):
    with pytest.raises(Refused) as refusal:
        clean(name, typed)
    assert (refusal.value.code, refusal.value.facts) == ("illegal_move", {"reason": reason})
    assert refusal.value.detail.encode()


@pytest.mark.parametrize("name", ALPHABETS)
def test_an_alphabet_is_clean_already(name):
    assert clean(name, ALPHABETS[name]) == ALPHABETS[name]


@pytest.mark.parametrize(
    ("letter", "base", "small", "voicing", "row"),
    [
        ("ぱ", "は", False, "゜", "はひふへほ"),
        ("ば", "は", False, "゛", "はひふへほ"),
        ("っ", "つ", True, "", "たちつてと"),
        ("ゔ", "う", False, "゛", "あいうえお"),
        ("ゎ", "わ", True, "", "わを"),
        ("ゖ", "け", True, "", "かきくけこ"),
        ("ん", "ん", False, "", "ん"),
        ("ー", "ー", False, "", None),
        ("ä", "ä", False, "", None),
    ],
)
def test_a_kana_is_a_base_a_size_and_a_voicing(letter, base, small, voicing, row):
    assert kana.base(letter) == base
    assert (kana.is_small(letter), kana.voicing(letter), kana.row(letter)) == (small, voicing, row)


def test_kana_agree_with_their_unicode_names_and_no_two_have_the_same_parts():
    for letter in kana.KANA:
        assert kana.is_small(letter) == ("SMALL" in unicodedata.name(letter))
    parts = {(kana.base(k), kana.is_small(k), kana.voicing(k)) for k in kana.KANA}
    assert len(parts) == len(kana.KANA)
    assert {k for k in kana.KANA if kana.row(k) is None} == {*"ーゐゑ"}

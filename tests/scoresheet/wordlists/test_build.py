"""The build, on a small dictionary written here. Only the table of frequencies is a stand-in."""

import gzip

import pytest

from domain.words.editions import Shelf
from domain.words.lists import WordList
from scoresheet.wordlists import edict
from scoresheet.wordlists.__main__ import main
from scoresheet.wordlists.recipes import is_inflected
from scoresheet.wordlists.sources import Sources

DICTIONARY = """\
桜 [さくら] /(n) a flowering tree/(P)/
ケーキ /(n) something baked/(P)/
学校 [がっこう] /(n) where pupils go/(P)/
有難う [ありがとう] /(int) said in thanks/(P)/
猫 [ねこ] /(n) a pet/(P)/
鞄 [かばん] /(n) for carrying things/
間抜け [まぬけ] /(n) (derog) said of a fool/(P)/
汝 [なんじ] /(pn) (arch) an old word for you/(P)/
名古屋 [なごや] /(n) a city, which the block list has/(P)/
ハロー・ワーク /(n) two words/(P)/
"""
TEGAMI = "手紙 [てがみ] /(n) sent by post/(P)/\n"


@pytest.fixture
def build(tmp_path, monkeypatch):
    monkeypatch.setattr(Sources, "frequencies", lambda self, language: {"桜": 1e-4})

    def build(dictionary, *flags, out=tmp_path):
        path = tmp_path / "edict"
        path.write_bytes(dictionary if isinstance(dictionary, bytes) else dictionary.encode())
        return main(["ja", "--edict", str(path), "--out", str(out), *flags])

    return build


def editions(folder):
    return [WordList(edition) for edition in Shelf(folder).editions]


def stored(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.zip")}


def test_readings_go_in_their_tiers(build, tmp_path):
    assert build(DICTIONARY) == 0
    [words] = editions(tmp_path)
    assert words.answers(3) == ("けーき", "さくら")
    assert words.allowed(3) == ("かばん", "けーき", "さくら", "なごや", "なんじ", "まぬけ")
    assert (words.allowed(2), words.allowed(6), words.offensive()) == (("ねこ",), (), ("まぬけ",))


def test_the_same_sources_give_the_same_bytes_and_add_nothing(build, tmp_path):
    (tmp_path / "again").mkdir()
    build(DICTIONARY)
    build(DICTIONARY, out=tmp_path / "again")
    assert build(DICTIONARY) == 0
    assert stored(tmp_path) == stored(tmp_path / "again")


@pytest.mark.parametrize(
    "content",
    [
        DICTIONARY.encode("euc-jp"),
        gzip.compress(DICTIONARY.encode("euc-jp")),
        DICTIONARY.encode("utf-8-sig"),
        DICTIONARY.encode("utf-16"),
        DICTIONARY.replace("\n", " \r\n\r\n").encode(),
        "\n".join(reversed(DICTIONARY.splitlines())).encode(),
    ],
    ids=["euc-jp", "gzip", "bom", "utf-16", "crlf", "reversed"],
)
def test_however_the_dictionary_is_saved_it_is_the_same_edition(build, content):
    build(DICTIONARY)
    assert build(content, "--check") == 0


def test_a_refresh_adds_an_edition_and_edits_none(build, tmp_path, capsys):
    build(DICTIONARY)
    first = stored(tmp_path)
    newer = DICTIONARY.replace("鞄 [かばん]", "鏡 [かがみ]") + TEGAMI

    assert build(newer, "--check") == 1
    assert stored(tmp_path) == first
    assert build(newer) == 0

    assert first.items() < stored(tmp_path).items()
    old, new = editions(tmp_path)
    assert [*map(old.allows, ["かばん", "かがみ", "てがみ"])] == [True, False, False]
    assert [*map(new.allows, ["かばん", "かがみ", "てがみ"])] == [False, True, True]
    assert new.answers(3) == old.answers(3), "nobody has read the new answer"
    assert "left out until --admit: てがみ" in capsys.readouterr().out


def test_an_edition_has_one_hash_whatever_came_before_it(build, tmp_path):
    (tmp_path / "fresh").mkdir()
    for dictionary in (DICTIONARY + TEGAMI, DICTIONARY, DICTIONARY + TEGAMI + "犬 [いぬ] /a pet/"):
        assert build(dictionary, "--admit", "--shrink") == 0
    build(dictionary, out=tmp_path / "fresh")

    third, fresh = Shelf(tmp_path).newest("ja"), Shelf(tmp_path / "fresh").newest("ja")
    assert (third.number, third.manifest["hash"]) == (3, fresh.manifest["hash"])
    assert third.parts() == fresh.parts()
    assert "てがみ" in WordList(third).answers(3)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "Is the dictionary whole?"),
        (DICTIONARY[: DICTIONARY.index("猫")], "from 9 to 4 words"),
        (DICTIONARY + "<html>", "Line 11 of the dictionary is not an entry"),
        (gzip.compress(DICTIONARY.encode())[:-20], "damaged gzip"),
        (b"\x80\x81\xff", "neither EUC-JP nor Unicode"),
    ],
    ids=["empty", "cut-short", "junk", "cut-gzip", "binary"],
)
def test_a_bad_download_is_named_and_changes_nothing(build, tmp_path, capsys, content, complaint):
    build(DICTIONARY)
    before = stored(tmp_path)
    assert build(content) == 2
    assert complaint in capsys.readouterr().err
    assert stored(tmp_path) == before


def test_a_missing_package_is_named(tmp_path, capsys):
    assert main(["en", "--root", str(tmp_path), "--out", str(tmp_path)]) == 2
    assert "of scowl" in capsys.readouterr().err


def test_edict2_gives_each_form_with_its_own_mark():
    line = "手紙(P);手翰(oK) [てがみ(P);しゅかん(手翰;手紙)] /(n) sent by post/(P)/EntL1X/"
    assert [(e.written, e.reading, e.common) for e in edict.entries(line.encode())] == [
        ("手紙", "てがみ", True),
        ("手紙", "しゅかん", False),
        ("手翰", "てがみ", False),
        ("手翰", "しゅかん", False),
    ]


def test_regular_forms_are_told_from_words_that_only_end_like_them():
    words = {"cat", "box", "try", "bake", "stop", "bras", "walk"}
    forms = ["cats", "boxes", "tries", "tried", "baked", "stopped", "walked"]
    assert all(is_inflected(form, words) for form in forms)
    assert not any(is_inflected(word, words) for word in ["brass", "speed", "focus"])

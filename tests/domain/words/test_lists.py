import subprocess
import sys
from importlib.resources import files

import pytest

from domain.refusals import Refused
from domain.words import kana
from domain.words.editions import content_hash
from domain.words.lists import CROSSWORD_LENGTHS, LENGTHS, current_list, list_by_hash, shelf
from domain.words.spelling import ALPHABETS
from scoresheet.wordlists.inputs import NOT_WORDS, OFFENSIVE, block_list, pop_categories

# Records name these. Add a line for each edition released, and never change or remove one.
RELEASED = {
    "f391b8d1ab28012a42fddf306ff37396a63b3000adc5c59fb6845aeff39b1bac": "en",
    "fbafdd3cfe838635a032f2a9c3e3ac1a853cf7fc8d5548ff4c3a7d7a32247390": "fr",
    "52625ce27438fdfd4c0543e95d7d29758234342ad356f44a899a116614349e50": "de",
    "fa457faf4acfb9ed00839b6802bdee9c9c9175de202584003463fcd7c03bee80": "ja",
    "7672b9a979f6e0dedf55f3355e64de95fef1acf78949caef06fefaaa135dce31": "pop",
}
OFFERED = [(name, length) for name in LENGTHS for length in LENGTHS[name]]


@pytest.mark.parametrize("hash", RELEASED, ids=lambda hash: hash[:12])
def test_a_released_edition_is_still_here(hash):
    assert (list_by_hash(hash).name, list_by_hash(hash).hash) == (RELEASED[hash], hash)


@pytest.mark.parametrize("edition", shelf().editions, ids=lambda edition: edition.file.name)
def test_an_edition_holds_what_its_hash_says_and_has_a_notice_beside_it(edition):
    manifest = edition.manifest
    assert content_hash(edition.name, manifest["english"], edition.parts()) == manifest["hash"]
    assert files("domain.words").joinpath(f"data/{edition.name}-NOTICE.txt").is_file()


@pytest.mark.parametrize("hash", ["0" * 64, "", "../x", next(iter(RELEASED))[:12] + "0" * 52])
def test_an_edition_that_this_program_lacks_is_refused_by_name(hash):
    with pytest.raises(Refused) as refusal:
        list_by_hash(hash)
    assert refusal.value.code == "unknown_word_list"


def test_an_unknown_list_is_refused_with_those_that_there_are():
    with pytest.raises(Refused, match="en, fr, de, ja, pop"):
        current_list("es")


@pytest.mark.parametrize(("name", "length"), OFFERED)
def test_tiers_are_nested_ordered_and_clean(name, length):
    words = current_list(name)
    easy, answers, allowed = words.easy(length), words.answers(length), words.allowed(length)
    assert len(easy) >= 100
    assert {*easy} <= {*answers} < {*allowed}
    for tier in (easy, answers, allowed):
        assert tier == tuple(sorted({*tier}))
    assert {*map(len, allowed)} == {length}
    assert {*"".join(allowed)} <= {*ALPHABETS[name]}
    assert all(map(words.allows, (allowed[0], *easy, allowed[-1])))


@pytest.mark.parametrize("word", ["", "zzzzz", "aaaaa", "Tulip", "a" * 99])
def test_what_is_not_listed_is_not_allowed(word):
    assert not current_list("en").allows(word)


@pytest.mark.parametrize(("name", "length"), [row for row in OFFERED if row[0] != "pop"])
def test_the_ranking_goes_by_how_many_easy_words_hold_a_letter(name, length):
    words = current_list(name)
    easy = [{*map(kana.base, word)} for word in words.easy(length)]
    counts = [sum(letter in word for word in easy) for letter in words.ranking(length)]
    assert counts == sorted(counts, reverse=True)
    assert sorted(words.ranking(length)) == sorted({*map(kana.base, ALPHABETS[name])})


@pytest.mark.parametrize("name", ["en", "fr", "de", "ja"])
def test_a_blocked_word_is_never_hidden_but_may_be_guessed(name):
    words, sections = current_list(name), dict(block_list(name))
    assert not any(map(words.allows, sections.pop(NOT_WORDS, ())))
    blocked = set().union(*sections.values())
    assert not [word for word in blocked if not words.allows(word)]
    assert not [word for word in blocked if word in words.answers(len(word))]
    assert sections[OFFENSIVE] <= {*words.offensive()}


def test_german_hides_no_first_name_or_inflected_form_and_lists_no_sharp_s():
    german = current_list("de")
    assert not {"franz", "georg", "heinz", "wurde", "köpfe"} & {*german.answers(5)}
    assert not german.allows("große")


def test_crossword_lists_have_every_length_and_no_symbol_for_a_word():
    english = current_list("en")
    assert all(map(english.allowed, CROSSWORD_LENGTHS))
    assert not any(map(english.allows, ["kb", "lm", "cs", "ts"]))
    assert all(map(english.allows, ["qi", "ox", "we"]))


def test_pop_has_one_tier_with_clues_and_leans_on_english():
    pop, english = current_list("pop"), current_list("en")
    clues = {word: pop.category(word) for n in LENGTHS["pop"] for word in pop.answers(n)}
    assert clues == pop_categories()
    assert all(pop.easy(n) == pop.answers(n) for n in LENGTHS["pop"])
    assert not [word for word, clue in clues.items() if word in clue.lower().split()]
    assert {*pop.allowed(7)} == {*pop.answers(7), *english.allowed(7)}
    assert (pop.category("zeus"), pop.category("tulip")) == ("Greek mythology", None)
    assert [*map(pop.ranking, (3, 5, 7))] == [*map(english.ranking, (4, 5, 6))]


def test_only_japanese_needs_a_credit_on_screen():
    assert [name for name in LENGTHS if current_list(name).attribution] == ["ja"]


def test_importing_opens_no_list():
    program = (
        "import sys\n"
        "sys.addaudithook(lambda event, args: event == 'open' and print(args[0]))\n"
        "import domain.words.cycles, domain.words.lists\n"
        "print('imported')\n"
        "domain.words.lists.current_list('fr')\n"
    )
    run = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    on_import, on_use = run.stdout.split("imported\n")
    assert "words/data" not in on_import
    assert on_use.count("words/data") == 1

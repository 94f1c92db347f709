"""The same game, however its file was saved or typed."""

import gzip
import re
from functools import cache

import pytest

from domain.files.decoding import decoded
from domain.files.formats import likeliest_formats
from tests.support.file_samples import NAMES, PGN, SAMPLES
from tests.support.files import fault_in, one, read

each_format = pytest.mark.parametrize("sample", SAMPLES.values(), ids=SAMPLES)


@cache
def view_of(sample):
    return one(sample.game, sample.text).view


def _to_tabs(run):
    """As `unexpand` does."""
    begins, ends = (at - run.string.rfind("\n", 0, run.start()) - 1 for at in run.span())
    tabs = ends // 8 - begins // 8
    return "\t" * tabs + " " * (ends % 8) if tabs else run[0]


SAVED = {
    "as it is": lambda text: text,
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 with no mark": lambda text: text.encode("utf-16-be"),
    "latin-1": lambda text: text.encode("latin-1"),
    "tabs for spaces": lambda text: text.replace(" ", "\t"),
    "tabs for fours": lambda text: text.replace("    ", "\t"),
    "tabs for stops": lambda text: re.sub(r"  +(?=.)", _to_tabs, text),
    "hard spaces": lambda text: text.replace(" ", "\u00a0"),
    "blank lines": lambda text: "\n\n" + text.replace("\n", "\n\n"),
    "no blank lines": lambda text: text.replace("\n\n", "\n"),
    "indented": lambda text: "".join(f"   {line}  \n" for line in text.splitlines()),
    "a title": lambda text: f"My best games (2024), part 1\n=====\n[draft]\n\n{text}",
    "a footer": lambda text: f"{text}\nSent from my phone\n",
    "colour codes": lambda text: "".join(f"\x1b[32m{line}\x1b[0m\n" for line in text.splitlines()),
    "zeros for padding": lambda text: text.replace("\n", "\0\n"),
    "lower case": str.lower,
    "upper case": str.upper,
    "no last newline": str.rstrip,
}


@each_format
@pytest.mark.parametrize("way", SAVED)
def test_a_file_gives_the_same_game_however_it_was_saved(sample, way):
    saved = SAVED[way](sample.text)

    game = one(sample.game, saved)

    assert (game.match.moves, game.result[0]) == (sample.moves, sample.winners)
    assert game.view == view_of(sample)
    assert [name.title() for name in game.heading.players] == NAMES
    text = decoded(saved) if isinstance(saved, bytes) else decoded(saved.encode())
    assert likeliest_formats(text)[0].rules.slug == sample.game


@each_format
def test_a_name_in_windows_1251_is_read_as_cyrillic(sample):
    text = sample.text.replace(NAMES[0], "Блиндер Б.").replace(NAMES[1], "Коган")

    assert one(sample.game, text.encode("cp1251")).heading.players == ["Блиндер Б.", "Коган"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Ян Ли", "cp1251"),
        ("Åke Öström", "cp1252"),
        ("Hæðý “the Ox”", "cp1252"),
        ("Михаил Ботвинник, чемпион мира", "koi8_r"),
    ],
)
def test_the_encoding_is_told_from_one_name(name, encoding):
    text = f'[White "{name}"]\n\n1. e4 *'

    assert one("chess", text.encode(encoding)).heading.players[0] == name


def test_sgf_may_name_its_encoding_even_one_whose_letters_hold_a_backslash():
    data = "(;CA[Shift_JIS]SZ[9]PB[十段の表]PW[能];B[ee])".encode("shift_jis")

    assert one("go", data).heading.players == ["十段の表", "能"]


def test_files_in_two_encodings_may_be_joined():
    data = PGN.encode("utf-8-sig") + PGN.encode("latin-1") + PGN.encode("utf-8-sig")

    assert [game.heading.players for game in read("chess", data)] == [NAMES] * 3


@each_format
def test_one_bad_game_does_not_lose_the_others(sample):
    lines = sample.text.splitlines()
    spoilt = "\n".join([*lines[:-2], re.sub(r"\d|cg", "9", lines[-2]), lines[-1], ""])

    first, fault, last = read(sample.game, "\n".join([sample.text, spoilt, sample.text]))

    assert fault.line == 2 * len(lines)
    assert first.match.moves == last.match.moves == sample.moves


@each_format
def test_a_game_that_was_cut_short_does_not_lose_the_next(sample):
    for cut in range(1, len(sample.text), 3):
        *_, last = read(sample.game, f"{sample.text[:cut]}\n\n{sample.text}")

        assert (last.match.moves, last.heading.players) == (sample.moves, NAMES), cut


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (gzip.compress(b"1. e4", mtime=0), "gzip"),
        (b"\x89PNG\n\x00\x01\x02" * 9, "not a text"),
        (b" ", "empty"),
    ],
)
def test_what_is_no_game_file_is_called_by_its_name(data, cause):
    assert cause in fault_in("chess", data).detail

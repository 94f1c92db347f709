from collections import Counter
from random import Random

import pytest

from domain.words.cycles import WORDS_A_DAY, DailySequence, draw_cycle, positions_on, words_at
from domain.words.lists import LENGTHS
from domain.words.pools import Pool, first_day, pool_for, pools
from scoresheet.record.chance import Chance

SECRET = bytes([5]) * 32
# By list, length and `from_cycle`. A new pool adds a line. No line ever changes.
PUBLISHED = {
    ("en", 4, 0): "e8b8da85b8a8e8ca1c3556143dc4a89642857f7d7798ee1bc5dcc7c8a5255695",
    ("en", 5, 0): "c291b154bd26d6f8b543320e3481d48356b504ff9a37f3b652004fe92a18fb87",
    ("en", 6, 0): "ec43a273f383b6e4d6b375d47dfde78ea0dbffc193ee4d830581f668e6022b0d",
    ("fr", 4, 0): "cbb43e6a064ddd7ba595064fa78373600a87195eb71d59d320134cf4aca2a6d3",
    ("fr", 5, 0): "1aefa989dd1a982a3a7955d828e29eb06265aa6300927854017fc1f46bea8acc",
    ("fr", 6, 0): "1582494845f65f2c1d5909cc4e870547caddca3f2eeaf222db22735b12ba1943",
    ("de", 4, 0): "c9c4d0dc081eec2833ed13bb2a019ba8d1e1fce622b00ca126c07dbab1187eb8",
    ("de", 5, 0): "25dae98ced7d5614daee1459047eb8095fea590e6c847cc8136c390e2674d62f",
    ("de", 6, 0): "cca54d239dbebd8069f3bb579f8672a1516084c7f3f65a50c481d66b6a909efd",
    ("ja", 3, 0): "bb97080d0c0eb7741a7564212b4f42ef6b6db43317e1b0731819fc8ff24baa87",
    ("ja", 4, 0): "475c1bfd32b2f6cb95cdd228cc9d5223a35b7a985ab52cbec8ba4dae4d09ce3a",
    ("ja", 5, 0): "f6d9706554bd891c267960d925d48360a362b5a90ac60bbe9df0c68475a70c3a",
    ("pop", 3, 0): "daf1614084bcb2a2acc075edec5a18bfa0e482ce6bd8ba2f062b0475dabe2485",
    ("pop", 4, 0): "e3ff5dec3c00f747a8dd5e3d446bffbcc2bf1f3708cb23311025a2aefb1376e7",
    ("pop", 5, 0): "8ef31ba785dc7388751f3be7b0b72b4d0b2756989052886fa7ac0b99130dd2c7",
    ("pop", 6, 0): "f1ee910aec30e43f80f25679cd8ad21e114df809d7873ed7c0c6d5b49cf4d3c8",
    ("pop", 7, 0): "544eef84cddba2e8e42d5d647c444350477c05c1d9fe2d4952759f53156ddc23",
}


def pool(size, from_cycle=0, first=0):
    return Pool(tuple(f"w{n}" for n in range(first, first + size)), from_cycle)


def distances(words):
    """For each repeat, its position and how far back the word was last played."""
    last = {}
    for position, word in enumerate(words):
        if word in last:
            yield position, position - last[word]
        last[word] = position


def test_every_offered_length_has_a_pool_and_no_published_pool_has_changed():
    found = {}
    for name, lengths in LENGTHS.items():
        for length in lengths:
            starts = [each.from_cycle for each in pools(name, length)]
            assert starts[:1] == [0], f"{name} has no pool at length {length}"
            assert starts == sorted({*starts})
            for each in pools(name, length):
                assert each.gap >= max(WORDS_A_DAY.values())
                found[name, length, each.from_cycle] = each.hash
    assert found == PUBLISHED


def test_the_order_of_a_release_never_changes():
    assert words_at(SECRET, "en", 5, "classic", range(3)) == ["bring", "shaft", "tempo"]
    assert words_at(SECRET, "pop", 3, "four-words", range(1000, 1004)) == [
        "bmw",
        "sia",
        "snl",
        "nes",
    ]


@pytest.mark.parametrize(("size", "smallest"), [(100, 50), (365, 182), (366, 365), (900, 365)])
def test_the_smallest_distance_over_six_cycles_is_the_gap(size, smallest):
    # In a large pool a repeat at exactly the gap is rare, so a few installations are looked at.
    sequences = (DailySequence(bytes([n]), "test", (pool(size),), 1) for n in range(4))
    seen = [far for sequence in sequences for _, far in distances(sequence.at(range(6 * size)))]
    assert min(seen) == smallest


@pytest.mark.parametrize("seed", range(40))
def test_the_seam_rule_holds_across_cycles_and_changes_of_pool(seed):
    chooser, published, from_cycle = Random(seed), [], 0
    for _ in range(3):
        size = chooser.choice([8, 9, 30, 101, 364, 365, 366, 367, 500])
        # Pools overlap in part, so words are added, dropped, and brought back again.
        published.append(pool(size, from_cycle, first=chooser.randrange(12)))
        from_cycle += chooser.randint(1, 2)
    published, (mode, pace) = tuple(published), chooser.choice([*WORDS_A_DAY.items()])
    sequence = DailySequence(chooser.randbytes(32), "test", published, pace)

    words, gaps = [], []
    for cycle in range((from_cycle + 1) * pace):
        used = pool_for(published, cycle // pace)
        played = sequence.at(range(len(words), len(words) + len(used.words)))
        assert sorted(played) == sorted(used.words)
        words += played
        gaps += [365 if len(played) > 365 else len(played) // 2] * len(played)

    assert not [at for at, far in distances(words) if far < gaps[at]]
    for day in range(len(words) // pace):
        assert len({*sequence.at(positions_on(day, mode))}) == pace


@pytest.mark.parametrize(("mode", "pace"), WORDS_A_DAY.items())
def test_a_new_pool_takes_over_on_the_same_day_in_every_mode_and_changes_no_earlier_one(mode, pace):
    old, new = pool(25), pool(40, from_cycle=3, first=100)
    before = DailySequence(SECRET, "test", (old,), pace)
    after = DailySequence(SECRET, "test", (old, new), pace)

    assert first_day((old, new), 3) == 75
    assert after.at(range(75 * pace)) == before.at(range(75 * pace))
    assert {*after.at(positions_on(75, mode))} <= {*new.words}


def test_a_position_is_drawn_evenly_from_the_words_not_held_back():
    eight = pool(8)
    cycles = (draw_cycle(eight, eight.words, Chance(SECRET, str(n))) for n in range(2000))
    firsts = Counter(cycle[0] for cycle in cycles)
    # The gap is 4, so the fourth from the end is free at once and the three after it are not.
    assert sorted(firsts) == ["w0", "w1", "w2", "w3", "w4"]
    assert all(340 < count < 460 for count in firsts.values())


def test_each_installation_and_mode_has_a_sequence_of_its_own():
    keys = [(secret, mode) for secret in (SECRET, bytes(32)) for mode in WORDS_A_DAY]
    orders = {tuple(words_at(secret, "de", 4, mode, range(8))) for secret, mode in keys}
    assert len(orders) == len(keys)


def test_a_word_does_not_depend_on_what_was_asked_before():
    straight = DailySequence(SECRET, "test", (pool(9),), 1).at(range(100))
    jumping = DailySequence(SECRET, "test", (pool(9),), 1)
    assert [jumping.at(range(n, n + 1))[0] for n in (99, 0, 50)] == [
        straight[n] for n in (99, 0, 50)
    ]


@pytest.mark.parametrize(
    ("length", "mode", "positions"),
    [(5, "classic", range(-1, 1)), (5, "dodge", range(1)), (7, "classic", range(1))],
)
def test_there_is_no_word_before_the_launch_in_dodge_or_without_a_pool(length, mode, positions):
    with pytest.raises(ValueError, match="no daily word"):
        words_at(SECRET, "en", length, mode, positions)

import pytest

from domain.progress.levels import level_of, next_level_is_near, to_next_level

TOTALS = {
    2: 50,
    11: 2950,
    21: 11_245,
    31: 24_495,
    41: 43_420,
    51: 71_870,
    61: 117_045,
    71: 192_745,
    81: 326_645,
    91: 575_995,
    100: 999_999,
}


def test_level_one_is_free():
    assert (level_of(0), to_next_level(0)) == (1, 50)


@pytest.mark.parametrize(("level", "total"), TOTALS.items())
def test_a_level_begins_at_its_total(level, total):
    assert (level_of(total - 1), level_of(total)) == (level - 1, level)


def test_there_is_no_level_after_the_hundredth():
    assert (level_of(10**9), to_next_level(999_999)) == (100, None)
    assert not next_level_is_near(999_999)


def test_the_next_level_is_mentioned_at_75_xp_or_less():
    assert next_level_is_near(2950 - 75)
    assert not next_level_is_near(2950 - 76)

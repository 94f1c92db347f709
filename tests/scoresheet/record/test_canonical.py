import pytest
import rfc8785
from hypothesis import example, given, settings
from hypothesis import strategies as st

from scoresheet.record.canonical import NotRecordableError, canonical, check_recordable

SAFE = 2**53 - 1
ASCII = "".join(map(chr, range(128)))
RECORDABLE = st.recursive(
    st.none() | st.booleans() | st.integers(-SAFE, SAFE) | st.text(),
    lambda values: st.lists(values) | st.dictionaries(st.text(ASCII), values),
    max_leaves=12,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(RECORDABLE)
@example({key: key for key in reversed(ASCII)})
@example(["\x80\u2028\u2029\ufeff\uffff\U0001f3b2", SAFE, -SAFE, (), {"": {}}])
def test_a_recordable_value_is_spelt_as_rfc_8785_spells_it(value):
    check_recordable(value)

    assert canonical(value) == rfc8785.dumps(value)


@pytest.mark.parametrize("value", [6.5, 1.0, SAFE + 1, -SAFE - 1, b"x", {1}, {"é": 1}, {1: 1}])
def test_a_value_with_no_single_spelling_is_not_recordable_at_any_depth(value):
    with pytest.raises(NotRecordableError):
        check_recordable({"data": [{"deep": value}]})


def test_the_fault_is_named_by_its_path():
    with pytest.raises(NotRecordableError, match=r"settings\.komi"):
        check_recordable({"settings": {"komi": 6.5}})
